/** The shortcuts for comparisons. As for arithmetic, each has a closure of its own. */
import { buildCompare, buildMembership } from '../../evaluate/comparisons.js';
import { buildTruth } from '../../evaluate/conditions.js';
import type { Node, Operand, Test } from '../../evaluate/nodes.js';
import { Instance } from '../../runtime/classes/instance.js';
import { COMPARISON_METHODS } from '../../runtime/classes/special-names.js';
import { Float } from '../../runtime/numbers/float.js';
import { compareOnceDeclined } from '../../runtime/operations/compare.js';
import { contains } from '../../runtime/operations/items.js';
import { Dict } from '../../runtime/values/dict.js';
import { List } from '../../runtime/values/list.js';
import { EmlSet } from '../../runtime/values/set.js';
import { isObject, type ComparisonOperator, type Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { isDict } from '../guards.js';
import type { SampledBuilder } from '../sampled-builder.js';
import { reading, sampled } from './operators.js';
import { specialShortcut } from './special-methods.js';

/** Builds a node that leaves to `general` whatever is not its one case. */
type Shortcut = <Result>(
  left: Operand,
  right: Operand,
  general: (a: Value, b: Value) => Result,
  operator: ComparisonOperator,
) => Node<Result | boolean>;

/** For each operator, whether it holds when the left operand is less, equal and greater. */
const OUTCOMES: Readonly<Record<ComparisonOperator, readonly [boolean, boolean, boolean]>> = {
  '<': [true, false, false],
  '<=': [true, true, false],
  '==': [false, true, false],
  '!=': [true, false, true],
  '>=': [false, true, true],
  '>': [false, false, true],
};

const compareInts: Shortcut = (left, right, general, operator) => {
  const [whenLess, whenEqual, whenGreater] = OUTCOMES[operator];
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    if (typeof a !== 'number' || typeof b !== 'number') return general(a, b);
    return a < b ? whenLess : a === b ? whenEqual : whenGreater;
  };
};

/** The float of a float or a small int. NaN for anything else, which sends a true NaN the general way too. */
function floatOf(value: Value): number {
  return typeof value === 'number' ? value : value instanceof Float ? value.value : NaN;
}

const compareFloats: Shortcut = (left, right, general, operator) => {
  const [whenLess, whenEqual, whenGreater] = OUTCOMES[operator];
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    const x = floatOf(a);
    const y = floatOf(b);
    return x < y ? whenLess : x > y ? whenGreater : x === y ? whenEqual : general(a, b);
  };
};

const orderShortStrs: Shortcut = (left, right, general, operator) => {
  const [whenLess, whenEqual, whenGreater] = OUTCOMES[operator];
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    if (typeof a !== 'string' || typeof b !== 'string') return general(a, b);
    return a === b ? whenEqual : a < b ? whenLess : whenGreater;
  };
};

const equateShortStrs: Shortcut = (left, right, general, operator) => {
  const whenEqual = operator === '==';
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    return typeof a === 'string' && typeof b === 'string' ? (a === b) === whenEqual : general(a, b);
  };
};

const equateWithNone: Shortcut = (left, right, general, operator) => {
  const whenEqual = operator === '==';
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    if (b !== null) return general(a, b);
    if (a === null) return whenEqual;
    return !isObject(a) || (a instanceof Instance && a.userClass.comparesByIdentity)
      ? !whenEqual
      : general(a, b);
  };
};

/** The shortcut for operands like these samples, if there is one. */
function comparisonShortcut(
  operator: ComparisonOperator,
  a: Value | undefined,
  b: Value | undefined,
): Shortcut | undefined {
  const isEquality = operator === '==' || operator === '!=';
  if (typeof a === 'number' && typeof b === 'number') return compareInts;
  if (typeof a === 'string' && typeof b === 'string') return isEquality ? equateShortStrs : orderShortStrs;
  if (b === null) return isEquality ? equateWithNone : undefined;
  return isNumber(a) && isNumber(b) ? compareFloats : undefined;
}

function isNumber(value: Value | undefined): boolean {
  return typeof value === 'number' || value instanceof Float;
}

type Search = typeof contains;

const inDict: Search = (thread, container, item) =>
  isDict(container) ? container.contains(thread, item) : contains(thread, container, item);

const inSet: Search = (thread, container, item) =>
  container instanceof EmlSet ? container.contains(thread, item) : contains(thread, container, item);

const inShortStr: Search = (thread, container, item) =>
  typeof container === 'string' && typeof item === 'string'
    ? container.includes(item)
    : contains(thread, container, item);

export function buildHotMembership(builder: SampledBuilder, node: ast.Membership): Test {
  const sample = builder.sampleOf(node.container);
  if (typeof sample === 'string') return buildMembership(builder, node, inShortStr);
  return buildMembership(
    builder,
    node,
    sample instanceof Dict ? inDict : sample instanceof EmlSet ? inSet : contains,
  );
}

/** The test of an expression that has given a list, or something whose class has no say in its truth. */
export function buildHotTruth(builder: SampledBuilder, node: ast.Expression): Test | undefined {
  const sample = builder.sampleOf(node);
  if (!(sample instanceof List) && !(sample instanceof Instance) && sample !== null) return undefined;
  if (node.kind === 'Conditional') return undefined;
  const operand = builder.expression(node);
  const general = buildTruth(builder, node);
  return (frame) => {
    const value = operand.read(frame);
    if (value === null) return false;
    if (value instanceof List) return value.items.length > 0;
    return (value instanceof Instance && value.userClass.isAlwaysTrue) || general(value);
  };
}

export function buildHotComparison<Result>(
  builder: SampledBuilder,
  node: ast.Comparison,
  finish: (value: Value) => Result,
): Node<Result | boolean> {
  const { thread } = builder;
  const { operator } = node;
  const left = sampled(builder, node.left);
  const right = sampled(builder, node.right);
  const general = buildCompare(builder, node, finish);
  const special =
    left.sample instanceof Instance &&
    specialShortcut(thread, left.sample, left.operand, right.operand, {
      site: builder.site(node),
      method: COMPARISON_METHODS[operator],
      general,
      finish,
      onceDeclined: (a, b) => compareOnceDeclined(thread, operator, a, b),
    });
  const shortcut = comparisonShortcut(operator, left.sample, right.sample);
  return (
    special ||
    (shortcut?.(left.operand, right.operand, general, operator) ??
      reading(general, left.operand, right.operand))
  );
}

/** `x is None` and `x is not None` */
export function buildHotIdentity(builder: SampledBuilder, node: ast.Identity): Test | undefined {
  if (node.right.kind !== 'Constant' || node.right.value !== null) return undefined;
  const operand = builder.expression(node.left);
  const whenNone = node.operator === 'is';
  return (frame) => (operand.read(frame) === null) === whenNone;
}

/** `a <= b < c` and its like, on small ints. */
export function buildHotChain(builder: SampledBuilder, node: ast.ComparisonChain): Test | undefined {
  if (node.rest.length !== 2 || typeof builder.sampleOf(node.rest[0].operand) !== 'number') return undefined;
  const [first, second] = node.rest.map(({ operator }) => operator);
  if ((first !== '<' && first !== '<=') || (second !== '<' && second !== '<=')) return undefined;
  const low = builder.expression(node.first);
  const [middle, high] = node.rest.map(({ operand }) => builder.expression(operand));
  const truth = buildTruth(builder, node);
  const ascends = (operator: '<' | '<='): ((a: Value, b: Value) => boolean) => {
    const general = buildCompare(builder, { operator, span: node.span }, truth);
    return (a, b) =>
      typeof a !== 'number' || typeof b !== 'number' ? general(a, b) : operator === '<' ? a < b : a <= b;
  };
  const [isAbove, isBelow] = [ascends(first), ascends(second)];
  return (frame) => {
    const a = low.read(frame);
    const b = middle.read(frame);
    return isAbove(a, b) && isBelow(b, high.read(frame));
  };
}
