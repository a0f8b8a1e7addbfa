import { EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { text } from '../../text/index.ts';

/** The editor's name and CodeMirror's own words, in the page's language. Reactive. */
export function codeWords(): Extension {
  const { workshop, codeMirror } = text();
  return [
    EditorView.contentAttributes.of({ 'aria-label': workshop.editor.script, tabindex: '0' }),
    EditorState.phrases.of(codeMirror),
  ];
}
