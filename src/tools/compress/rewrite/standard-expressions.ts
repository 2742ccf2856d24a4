/** Standard EML's longer ways to say what an extension says. What has none stays, and is refused when it is written. */
import type { Context } from '../program.js';
import type { Binary, Block, Call, Compare, Comprehension, Expression, Field, TextPart } from '../tree.js';
import { isName, rewrite } from '../walk.js';
import { Build } from './build.js';
import { callsBuiltin, unchain } from './idioms.js';
import { isEvidentNumber } from './numbers.js';

const CONVERSIONS: Readonly<Record<string, string>> = { r: 'repr', s: 'str', a: 'ascii' };

export function standardExpressions(body: Block, context: Context): Block {
  const unchained = rewrite(body, (node) => (node.kind === 'Compare' ? unchain(node, context) : undefined));
  return rewrite(unchained, (node) => {
    const build = new Build(node);
    switch (node.kind) {
      case 'Binary':
        return operation(node, context);
      case 'Compare':
        return comparison(node, context);
      case 'Unary':
        if (node.operator !== '-' || isSignable(node.operand) || !isEvidentNumber(node.operand, context))
          return undefined;
        return build.join('*', build.integer(-1), node.operand);
      case 'Text':
        return node.parts.some((part) => typeof part !== 'string')
          ? concatenation(node.parts, build, context)
          : undefined;
      case 'Comprehension':
        return oneCondition(node);
      case 'Call':
        return eagerArgument(node, context);
      default:
        return undefined;
    }
  });
}

/** Whether EML can write it after `^`. */
export function isExponent(node: Expression): boolean {
  return node.kind === 'Number' && Number(node.text.replaceAll('_', '')) !== 0;
}

/** Whether standard EML can put a sign before it. */
export function isSignable(node: Expression): boolean {
  if (node.kind !== 'Binary') return node.kind === 'Number';
  return (
    node.operator === '**' && !node.parenthesized && node.left.kind === 'Number' && isExponent(node.right)
  );
}

function operation(node: Binary, { module, program }: Context): Expression | undefined {
  const { operator, left, right } = node;
  const build = new Build(node);
  if (operator === '**' && !isExponent(right) && module.leavesAlone('pow'))
    return build.call('pow', left, right);
  if (operator !== '//' || !module.leavesAlone('divmod') || program.mentions('array', 'transpose'))
    return undefined;
  if (program.mentions('__floordiv__', '__rfloordiv__', '__divmod__', '__rdivmod__', 'timedelta'))
    return undefined;
  return build.item(build.call('divmod', left, right), build.integer(0));
}

function comparison(node: Compare, { module }: Context): Expression | undefined {
  const [operator] = node.operators;
  const [left, right] = node.operands;
  const build = new Build(node);
  if (operator === 'not in') return build.not({ ...build.compare(left, 'in', right), parenthesized: true });
  // Nothing else can ever have the id of `None`, `True` or `False`.
  if (!operator.startsWith('is') || right.kind !== 'Constant' || !module.leavesAlone('id')) return undefined;
  return build.compare(build.call('id', left), operator === 'is' ? '==' : '!=', build.call('id', right));
}

function concatenation(parts: readonly TextPart[], build: Build, context: Context): Expression | undefined {
  const pieces = parts.map((part) =>
    typeof part === 'string' ? build.text(part) : formatted(part, context),
  );
  if (!pieces.every((piece) => piece !== undefined)) return undefined;
  return pieces.length > 0 ? build.join('+', ...pieces) : build.text('');
}

function formatted(field: Field, context: Context): Expression | undefined {
  const { module, program } = context;
  const build = new Build(field);
  const call = (name: string, ...args: Expression[]): Expression | undefined =>
    module.leavesAlone(name) ? build.call(name, ...args) : undefined;
  const value = field.conversion ? call(CONVERSIONS[field.conversion], field.value) : field.value;
  if (!value || (field.conversion && !field.spec)) return value;
  if (!field.spec)
    return (program.mentions('__format__') ? undefined : call('str', value)) ?? call('format', value);
  const spec = concatenation(field.spec, build, context);
  return spec && call('format', value, spec);
}

function oneCondition(node: Comprehension): Expression | undefined {
  const [loop, ...rest] = node.clauses;
  const tests = rest.flatMap((clause) => (clause.kind === 'IfClause' ? [clause.test] : []));
  if (tests.length < 2 || tests.length < rest.length) return undefined;
  const { span } = rest[0];
  return {
    ...node,
    clauses: [loop, { kind: 'IfClause', span, test: new Build({ span }).join('and', ...tests) }],
  };
}

/** A list does as well as a generator for what takes every item before it does anything else. */
function eagerArgument(node: Call, context: Context): Expression | undefined {
  const [items] = node.args;
  if (node.args.length !== 1 || items.kind !== 'Comprehension' || items.makes !== 'Generator')
    return undefined;
  const { callee } = node;
  const isJoin = callee.kind === 'Attribute' && callee.object.kind === 'Text' && callee.label.name === 'join';
  const isEager = ['list', 'tuple', 'sorted', 'sum'].some((name) => callsBuiltin(node, name, context));
  const mayDiffer = context.program.mentions(
    'next',
    'StopIteration',
    ...(isName(callee, 'sum') ? ['__add__', '__radd__'] : []),
  );
  return (isJoin || isEager) && !mayDiffer ? { ...node, args: [{ ...items, makes: 'List' }] } : undefined;
}
