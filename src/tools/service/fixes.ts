/** What mends a diagnostic. A fix does what the hint says, so the two cannot disagree. */
import { SHIPPED_NAMES } from '../../extensions/shipped.js';
import { suggestedBy } from '../../resolve/spelling.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import { parse } from '../../syntax/parse.js';
import { Source, type Span } from '../../syntax/source.js';
import { contains } from '../analysis/spans.js';
import type { Document } from './document.js';

export type Fix = { readonly title: string } & (
  { readonly span: Span; readonly text: string } | { readonly extension: string }
);

export function fixesFor(document: Document, diagnostic: Diagnostic): Fix[] {
  const { code, span, hint = '' } = diagnostic;
  const fixes: Fix[] = code === 'W_COMPARISON_STATEMENT' ? assignment(document, span) : [];
  const name = suggestedBy(hint);
  if (name !== undefined) fixes.push({ title: `Change to '${name}'`, span, text: name });
  const extension = /turn on the '([\w-]+)' extension/i.exec(hint)?.[1];
  if (extension !== undefined && SHIPPED_NAMES.includes(extension))
    fixes.push({ title: `Turn on the '${extension}' extension`, extension });
  return fixes;
}

/** `x = 5` becomes `5 => x`, and `f(x) = 5`, which cannot be assigned, is left alone. */
function assignment(document: Document, target: Span): Fix[] {
  const statement = document.asWritten.all('ExpressionStatement').find(({ span }) => contains(span, target));
  if (!statement) return [];
  const { span } = statement;
  const value = document.textOf({ start: target.end, end: span.end }).replace(/^\s*=\s*/, '');
  const text = `${value} => ${document.textOf(target)}`;
  const { program, diagnostics } = parse(new Source('', text), { grammar: document.grammar });
  const isChained = /^[\w.]+\s*=(?!=|>)/.test(value);
  if (diagnostics.length > 0 || program.body[0].kind !== 'Assign' || isChained) return [];
  return [{ title: `Assign to '${document.textOf(target)}' with =>`, span, text }];
}
