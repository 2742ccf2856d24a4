import { ungrouped, type Block } from '../syntax/ast.js';

const TAB_SIZE = 8;

/** `__doc__`: the string that opens a body, with its indentation removed as CPython's compiler removes it. */
export function docstringOf(body: Block): string | undefined {
  const opening = body.at(0);
  const literal = opening?.kind === 'ExpressionStatement' ? ungrouped(opening.expression) : undefined;
  if (literal?.kind !== 'String') return undefined;
  const [first, ...rest] = literal.value.split('\n').map(expandTabs);
  const indents = rest.map((line) => line.search(/[^ ]/)).filter((indent) => indent >= 0);
  const margin = indents.reduce((least, indent) => Math.min(least, indent), indents.at(0) ?? 0);
  return [first.replace(/^ +/, ''), ...rest.map((line) => line.slice(margin))].join('\n');
}

function expandTabs(line: string): string {
  return line
    .split('\t')
    .reduce((done, next) => done + ' '.repeat(TAB_SIZE - (done.length % TAB_SIZE)) + next);
}
