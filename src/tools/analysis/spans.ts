/** Where the names are written that the tree holds as plain text. */
import type * as ast from '../../syntax/ast.js';
import { moduleNameOf } from '../../syntax/forms.js';
import type { Source, Span } from '../../syntax/source.js';

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The part after the dot. */
export function attributeSpan({ name, span }: ast.Attribute): Span {
  return { start: Math.max(span.start, span.end - name.length), end: span.end };
}

export interface ImportSpans {
  /** The module's whole name, and each of the words between its dots. */
  readonly module: Span;
  readonly words: readonly Span[];
  /** For each name that `from` takes, where that name is, which with an `as` is not where its variable is. */
  readonly names: readonly Span[];
}

/** An import that an extension built has no such words, and all of its parts are then the whole of it. */
export function importSpans({ text }: Source, node: ast.Import | ast.FromImport): ImportSpans {
  const { start, end } = node.span;
  const all = Array.from(text.slice(start, end).matchAll(/#.*|[\w\u2080-\u2089]+/g))
    .filter(([word]) => !word.startsWith('#'))
    .map(({ 0: word, index }) => ({ start: start + index, end: start + index + word.length }));
  // In `import a, b` each module has a node of its own.
  const first = node.kind === 'Import' ? all.findIndex((word) => word.start === node.module.span.start) : 1;
  const words = moduleNameOf(node)
    .split('.')
    .map((_, index) => (first < 0 ? node.span : (all.at(first + index) ?? node.span)));
  const names = (node.kind === 'FromImport' ? node.names : []).map(({ variable: { span } }) => {
    const at = all.findIndex((word) => word.start === span.start);
    const isAlias = at >= 2 && text.slice(all[at - 1].start, all[at - 1].end) === 'as';
    return isAlias ? all[at - 2] : span;
  });
  return { module: { start: words[0].start, end: words[words.length - 1].end }, words, names };
}
