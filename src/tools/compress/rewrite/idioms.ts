/** EML's own ways to say what Python says: `^0`, `[a:b]` and `Σ`. Each projects to what it replaces. */
import { docstringOf } from '../../../evaluate/docstring.js';
import type { Context } from '../program.js';
import type { Block, Call, Class, Compare, Expression, Node, Statement } from '../tree.js';
import { isName, plainText, rewrite } from '../walk.js';
import { canRepeat } from './assignments.js';
import { Build } from './build.js';

export function useIdioms(body: Block, context: Context): Block {
  return rewrite(body, (node): Node | undefined => {
    switch (node.kind) {
      case 'Evaluate':
        return node.value.kind === 'Call' ? output(node, node.value, context) : undefined;
      case 'Call':
        return range(node, context) ?? summation(node, context);
      case 'Compare':
        return node.operators.some(isMembership) ? unchain(node, context) : undefined;
      case 'Class':
        return plainClass(node, context);
      default:
        return undefined;
    }
  });
}

/** `...` as a statement. */
export function dropEllipses(body: Block): Block {
  return rewrite(body, (node) => {
    const isEllipsis =
      node.kind === 'Evaluate' && node.value.kind === 'Constant' && node.value.text === '...';
    return isEllipsis ? { kind: 'Word', span: node.span, word: 'pass' } : undefined;
  });
}

export function callsBuiltin({ callee }: Call, name: string, { module }: Context): boolean {
  return isName(callee, name) && module.leavesAlone(name);
}

export function isPositional({ kind }: Expression): boolean {
  return kind !== 'Keyword' && kind !== 'Starred';
}

function isMembership(operator: string): boolean {
  return operator.endsWith('in');
}

function output({ span }: Statement, call: Call, context: Context): Statement | undefined {
  const { args } = call;
  const [value, end] = args;
  if (!isName(call.callee, 'print') || args.length === 0 || args.length > 2 || !isPositional(value))
    return undefined;
  // A rebound `print` gets a warning where it is called by `^0`.
  if (args.length === 1)
    return callsBuiltin(call, 'print', context) ? { kind: 'Output', span, value } : undefined;
  return end.kind === 'Keyword' && end.label.name === 'end'
    ? { kind: 'Output', span, value, end: end.value }
    : undefined;
}

function range(call: Call, context: Context): Expression | undefined {
  return callsBuiltin(call, 'range', context) ? asRange(call, false) : undefined;
}

/** `[a:n - 1 - 1]` is exact, but is written only where nothing else will do. */
function asRange(call: Call, isNeeded: boolean): Expression | undefined {
  const { args, span } = call;
  if (!isName(call.callee, 'range') || ![1, 2].includes(args.length) || !args.every(isPositional))
    return undefined;
  if (args.some(isFloatLiteral)) return undefined;
  const build = new Build(call);
  const stop = args[args.length - 1];
  const first = args.length === 2 ? args[0] : build.integer(0);
  const literal = integerValue(stop);
  if (literal !== undefined)
    return { kind: 'Range', span, first, last: new Build(stop).integer(literal - 1n) };
  const augend = without('+', stop);
  // The projection would fold these, and they need not be ints.
  const wouldFold = augend && (without('-', augend) !== undefined || isFloatLiteral(augend));
  if (augend && !wouldFold) return { kind: 'Range', span, first, last: augend };
  if (!isNeeded && stop.kind === 'Binary' && stop.right.kind === 'Number' && '+-'.includes(stop.operator))
    return undefined;
  const after = new Build({ span: { start: stop.span.end, end: stop.span.end } });
  return { kind: 'Range', span, first, last: after.join('-', stop, after.integer(1)) };
}

/** The `x` of `x + 1` or `x - 1`. */
function without(operator: string, node: Expression): Expression | undefined {
  const isStep =
    node.kind === 'Binary' &&
    node.operator === operator &&
    node.right.kind === 'Number' &&
    integerValue(node.right) === 1n;
  return isStep ? node.left : undefined;
}

function integerValue(node: Expression): bigint | undefined {
  if (node.kind === 'Number') return isFloatLiteral(node) ? undefined : BigInt(node.text.replaceAll('_', ''));
  const magnitude = node.kind === 'Unary' && node.operator === '-' ? integerValue(node.operand) : undefined;
  return magnitude && -magnitude;
}

function isFloatLiteral(node: Expression): boolean {
  if (node.kind === 'Unary') return isFloatLiteral(node.operand);
  return node.kind === 'Number' && /^[\d_]*[.ej]/i.test(node.text);
}

/** `Σ` uses whatever `sum` and `range` name, so it is the same even in a program that rebinds them. */
function summation(call: Call, context: Context): Expression | undefined {
  const [items] = call.args;
  if (!isName(call.callee, 'sum') || call.args.length !== 1 || items.kind !== 'Comprehension')
    return undefined;
  const [clause] = items.clauses;
  if (items.makes !== 'Generator' || items.clauses.length > 1 || clause.kind !== 'ForClause')
    return undefined;
  const { target } = clause;
  const isOwnRange =
    clause.iterable.kind === 'Call' &&
    (clause.iterable.args.length === 2 || context.module.leavesAlone('range'));
  const iterable =
    clause.iterable.kind === 'Call' && isOwnRange ? asRange(clause.iterable, true) : clause.iterable;
  if (target.kind !== 'Name' || iterable?.kind !== 'Range') return undefined;
  return { kind: 'Sum', span: call.span, element: items.element, target, iterable };
}

/** A chain as its links, joined by `and`. An operand of two links is evaluated once. */
export function unchain(node: Compare, context: Context): Expression | undefined {
  const { operators, operands } = node;
  if (operators.length === 1) return undefined;
  const build = new Build(node);
  let left = operands[0];
  const links = operators.map((operator, index) => {
    const operand = operands[index + 1];
    const target =
      canRepeat(operand, context) || index === operators.length - 1
        ? undefined
        : build.name(context.program.freshName('middle'));
    const link = build.compare(
      left,
      operator,
      target ? { kind: 'Walrus', span: operand.span, target, value: operand } : operand,
    );
    left = { ...(target ?? operand) };
    return link;
  });
  return { ...build.join('and', ...links), parenthesized: node.parenthesized };
}

/** Drops `object` as the base. The docstring may be written as an assignment, which Python would not dedent. */
function plainClass(node: Class, { module, program }: Context): Class {
  const isPlain = node.bases.length === 1 && isName(node.bases[0], 'object') && module.leavesAlone('object');
  const [first, ...rest] = node.body.statements;
  const written = first?.kind === 'Evaluate' ? plainText(first.value) : undefined;
  const result = isPlain ? { ...node, bases: [] } : node;
  if (
    first?.kind !== 'Evaluate' ||
    written === undefined ||
    !program.mentions('__doc__', '__dict__', 'vars', 'getattr')
  )
    return result;
  const { span } = first;
  const text = docstringOf([
    { kind: 'ExpressionStatement', span, expression: { kind: 'String', span, value: written } },
  ]);
  const value: Expression = { kind: 'Text', span, parts: [text ?? written], isLong: true };
  return { ...result, body: { ...node.body, statements: [{ ...first, value }, ...rest] } };
}
