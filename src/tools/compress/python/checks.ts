/** Rules of Python's grammar that Lezer does not enforce. Each check gives back what it was given. */
import type { Source } from '../../../syntax/source.js';
import type { Expression, Parameter } from '../tree.js';
import { invalid, type Syntax } from './syntax.js';

export function checkTarget(target: Expression): Expression {
  if (target.kind !== 'Tuple' && target.kind !== 'List') return checkSingleTarget(target);
  if (target.items.filter(({ kind }) => kind === 'Starred').length > 1)
    invalid(target, 'multiple starred expressions in assignment');
  for (const item of target.items) checkTarget(item.kind === 'Starred' ? item.value : item);
  return target;
}

export function checkSingleTarget(target: Expression): Expression {
  const isTarget = ['Name', 'Attribute', 'Subscript'].includes(target.kind);
  return isTarget ? target : invalid(target, 'this cannot be assigned to or deleted');
}

export function checkArguments(args: Expression[]): Expression[] {
  const keywords = new Set<string>();
  for (const argument of args) {
    const stars = argument.kind === 'Starred' ? argument.stars : '';
    if (argument.kind === 'Keyword') {
      if (keywords.has(argument.label.name)) invalid(argument, 'keyword argument repeated');
      keywords.add(argument.label.name);
    } else if (stars === '**') {
      keywords.add(stars);
    } else if (stars ? keywords.has('**') : keywords.size > 0) {
      invalid(argument, 'positional argument follows keyword argument');
    }
  }
  return args;
}

export function checkParameters(parameters: Parameter[]): Parameter[] {
  // One letter each: plain, with a default, `/`, a bare `*`, `*args` and `**kwargs`.
  const letters = parameters.map(({ prefix, name, fallback }) => {
    if (prefix === '') return fallback ? 'd' : 'p';
    return prefix === '**' ? 'k' : prefix === '*' && name ? 'a' : prefix;
  });
  const isInOrder = /^(?:p+\/p*d*|p*d+\/d*|p*d*)(?:a[pd]*|\*[pd]+)?k?$/.test(letters.join(''));
  return isInOrder
    ? parameters
    : invalid(parameters[parameters.length - 1], 'the parameters are in the wrong order');
}

/** The white space before a node that starts a line. */
export function indentOf(source: Source, { span }: Syntax): string | undefined {
  const before = source.text.slice(source.text.lastIndexOf('\n', span.start - 1) + 1, span.start);
  return /^[ \t\f]*$/.test(before) ? before.slice(before.lastIndexOf('\f') + 1) : undefined;
}

function columnsOf(indent: string): number {
  return [...indent].reduce((column, space) => (space === '\t' ? column + 8 - (column % 8) : column + 1), 0);
}

const MIXED = 'inconsistent use of tabs and spaces in indentation';

/** Lezer passes over indentation that opens no block. As in Python, the width of a tab must not matter. */
export function checkAligned(source: Source, nodes: readonly Syntax[], expected: string): void {
  for (const node of nodes) {
    const indent = indentOf(source, node) ?? expected;
    if (columnsOf(indent) !== columnsOf(expected)) invalid(node, 'this indentation matches no open block');
    if (indent.length !== expected.length) invalid(node, MIXED);
  }
}

export function checkIndented(source: Source, heading: Syntax, body: readonly Syntax[]): void {
  const indent = indentOf(source, body[0]);
  if (indent === undefined) return;
  if (indent.length <= (indentOf(source, heading)?.length ?? -1)) invalid(body[0], MIXED);
  checkAligned(source, body, indent);
}
