/** What the editor and the read-only views share. */
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** The colours are the style sheet's, so they follow light and dark. */
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: tags.controlOperator, color: 'var(--arrow)', fontWeight: 'bold' },
  { tag: tags.string, color: 'var(--string)' },
  { tag: [tags.number, tags.atom], color: 'var(--number)' },
  { tag: [tags.definition(tags.variableName), tags.meta], color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', color: 'var(--text)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'var(--code-font)', fontVariantLigatures: 'none' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 12px' },
  '.cm-gutters': { background: 'var(--surface)', color: 'var(--muted)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0 4px' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter': { background: 'var(--hover)' },
  // CodeMirror's own underline and marks are data: images, which the page's policy forbids.
  '.cm-lint-marker': { content: 'normal', width: '8px', height: '8px', margin: '6px 0', borderRadius: '50%' },
  '.cm-lint-marker-error': { background: 'var(--error)' },
  '.cm-lint-marker-warning': { background: 'var(--warning)', borderRadius: '0' },
  '.cm-gutter-lint': { width: '14px' },
  '.cm-lintRange': { backgroundImage: 'none', textUnderlineOffset: '3px', textDecorationSkipInk: 'none' },
  '.cm-lintRange-error': { textDecoration: 'underline wavy var(--error)' },
  '.cm-lintRange-warning': { textDecoration: 'underline wavy var(--warning)' },
  '.cm-tooltip': { background: 'var(--surface)', border: '1px solid var(--border)', maxWidth: '90vw' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-diagnosticAction': { background: 'var(--accent)', color: 'var(--on-accent)', margin: '4px 8px 0 0' },
  '.hint': { display: 'block', color: 'var(--muted)' },
  '.about': { display: 'grid', gap: '4px', padding: '6px 10px', maxWidth: '60ch', whiteSpace: 'pre-wrap' },
  '.about code': { font: 'var(--code-font)' },
});

export function codeAppearance(label: string): Extension {
  return [
    theme,
    syntaxHighlighting(colours),
    highlightSpecialChars(),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

/** In a shadow root CodeMirror adopts its styles and writes no `<style>`, which the page's policy forbids. */
export function mountView(host: HTMLElement): EditorView {
  const root = host.attachShadow({ mode: 'open' });
  return new EditorView({ parent: root, root });
}
