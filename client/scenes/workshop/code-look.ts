// The editor in the parlour's colours. Each has a contrast of 4.5 or more on white, on the active line and on a fault.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--red-lip)' },
  { tag: [tags.string, tags.regexp], color: '#13703b' },
  { tag: [tags.number, tags.bool, tags.null], color: '#8a4b00' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: '#1559b7' },
  { tag: tags.definition(tags.propertyName), color: '#5b3a94' },
  { tag: tags.comment, color: 'var(--soft)', fontStyle: 'italic' },
]);

const frame = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.5', overscrollBehavior: 'contain' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { background: 'var(--cream)', color: 'var(--soft)', borderColor: 'var(--paper-lip)' },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: '#f6c2541f' },
  '.cm-line.cm-fault, &.cm-focused .cm-line.cm-fault': {
    background: 'var(--red-wash)',
    boxShadow: 'inset 4px 0 0 var(--red)',
  },
  '&.cm-focused .cm-matchingBracket': { background: '#f6c25488' },
  '.cm-searchMatch': { background: '#f6c25466' },
  '.cm-searchMatch-selected': { background: 'var(--gold)' },
  '.cm-panels': { background: 'var(--cream)', color: 'var(--ink)', font: '1.125rem var(--font)' },
  '.cm-button, .cm-textfield': {
    border: '1.5px solid var(--field-edge)',
    borderRadius: '8px',
    background: 'white',
    fontFamily: 'inherit',
  },
  '.cm-tooltip': {
    overflow: 'hidden',
    border: '2px solid var(--ink)',
    borderRadius: '10px',
    background: 'var(--paper)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--font-code)', maxWidth: 'min(32rem, 92vw)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 8px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--gold)', color: 'var(--ink)' },
  '.cm-completionDetail': { marginLeft: '1em', font: 'var(--text-caption) var(--font)' },
});

export const codeLook = [frame, syntaxHighlighting(colours)];
