// The mark on the line that a fault points at. It follows its line through edits, and goes when that line is edited.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** The start of the line to mark, or null for none. */
export const markFault = StateEffect.define<number | null>();

const mark = Decoration.line({ class: 'cm-fault' });

export const faultMark = StateField.define<number | null>({
  create: () => null,
  update(at, { effects, changes, startState, newDoc }) {
    for (const effect of effects) if (effect.is(markFault)) return effect.value;
    if (at === null || changes.empty) return at;
    const line = newDoc.lineAt(changes.mapPos(at, 1));
    return line.text === startState.doc.lineAt(at).text ? line.from : null;
  },
  provide: (field) =>
    EditorView.decorations.from(field, (at) => (at === null ? Decoration.none : Decoration.set(mark.range(at)))),
});
