import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { type Command, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { computed } from '@preact/signals';
import { MAX_SCRIPT_LENGTH } from '../../../shared/solitaire/scripts/module.ts';
import { completeMembers } from './code-completion.ts';
import { codeLook } from './code-look.ts';
import { faultMark, markFault } from './code-mark.ts';
import { codeWords } from './code-words.ts';
import { wrapping } from './code-wrap.ts';
import type { Pointer } from './desk.ts';

export interface CodeSite {
  edited(source: string): void;
  /** An edit was refused, as it would have made the script too long. */
  overflowed(): void;
}

/** CodeMirror, in a shadow root: there it styles itself with adopted sheets, which the page's policy allows. */
export class CodeView {
  readonly #view: EditorView;
  #source: string;

  constructor(parent: HTMLElement, source: string, site: CodeSite, life: AbortSignal) {
    const host = parent.appendChild(document.createElement('div'));
    const root = host.attachShadow({ mode: 'open' });
    const words = new Compartment();
    this.#source = source;
    this.#view = new EditorView({
      root,
      parent: root,
      doc: source,
      extensions: [
        [lineNumbers(), highlightActiveLine(), wrapping, codeLook, faultMark],
        [history(), indentOnInput(), bracketMatching(), closeBrackets(), search({ top: true })],
        [javascript(), javascriptLanguage.data.of({ autocomplete: completeMembers }), autocompletion({ icons: false })],
        tabToIndent(),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
        words.of([]),
        EditorState.transactionFilter.of((change) => {
          if (change.newDoc.length <= Math.max(MAX_SCRIPT_LENGTH, change.startState.doc.length)) return change;
          site.overflowed();
          return [];
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          this.#source = state.doc.toString();
          site.edited(this.#source);
        }),
      ],
    });
    const stopWording = computed(codeWords).subscribe((now) =>
      this.#view.dispatch({ effects: words.reconfigure(now) }),
    );
    life.addEventListener('abort', () => {
      stopWording();
      this.#view.destroy();
      // CodeMirror keeps a range in the last root that it measured, which must not lead back to the scene.
      host.remove();
    });
  }

  focus(): void {
    this.#view.focus();
  }

  /** Takes in a text that was edited elsewhere. */
  replace(source: string): void {
    if (source === this.#source) return;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: source }, filter: false });
  }

  point(pointer: Pointer | null): void {
    const view = this.#view;
    if (!pointer) {
      view.dispatch({ effects: markFault.of(null) });
      return;
    }
    const { from, to } = view.state.doc.line(Math.min(pointer.line, view.state.doc.lines));
    const anchor = Math.min(to, from + (pointer.column ?? Infinity) - 1);
    view.dispatch({
      effects: [markFault.of(from), EditorView.scrollIntoView(from, { y: 'center' })],
      selection: pointer.enter ? { anchor } : undefined,
    });
    if (pointer.enter) view.focus();
  }
}

/** Tab indents only for someone who has typed or clicked here, and until Escape. Otherwise it moves the focus on. */
function tabToIndent(): Extension {
  let writing = false;
  const ifWriting =
    (command: Command): Command =>
    (view) =>
      writing && command(view);
  return [
    EditorView.domEventObservers({
      keydown({ key }) {
        if (key !== 'Tab' && key !== 'Shift') writing = key !== 'Escape';
      },
      click() {
        writing = true;
      },
      blur() {
        writing = false;
      },
    }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      { key: 'Tab', run: ifWriting(indentMore), shift: ifWriting(indentLess) },
    ]),
  ];
}
