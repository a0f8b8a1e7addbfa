import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** In characters: how far the rest of a wrapped line hangs in from its start, and from the margin at most. */
const HANG = { by: 2, most: 12 };

const hangs = Array.from({ length: HANG.most + 1 }, (_, hang) => [
  `.cm-line.cm-hang-${hang}`,
  { paddingLeft: `calc(${hang}ch + 6px)`, textIndent: `-${hang}ch` },
]);

const hanging = (indent: number): Decoration =>
  Decoration.line({ class: `cm-hang-${Math.min(indent + HANG.by, HANG.most)}` });

/** Long lines wrap, and keep their indentation, so that the shape of the code survives a narrow screen. */
export const wrapping = [
  EditorView.lineWrapping,
  EditorView.theme(Object.fromEntries(hangs)),
  EditorView.decorations.of(({ state: { doc }, viewport }) => {
    const lines = new RangeSetBuilder<Decoration>();
    for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
      const { from, text } = doc.lineAt(at);
      lines.add(from, from, hanging(text.search(/[^ ]|$/)));
    }
    return lines.finish();
  }),
];
