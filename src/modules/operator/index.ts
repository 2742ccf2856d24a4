/** The module `operator`. */
import { functions, type Entry, type Native } from '../../runtime/calls/builtin.js';
import { callWithKeywords } from '../../runtime/calls/call.js';
import { inC } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { expected } from '../../runtime/calls/arity.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { compare } from '../../runtime/operations/compare.js';
import { isTruthy, toIndex } from '../../runtime/operations/convert.js';
import { isIdentical } from '../../runtime/operations/identity.js';
import { contains, deleteItem, getItem, setItem } from '../../runtime/operations/items.js';
import { binary, unary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { typeName, typeOf } from '../../runtime/values/type.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import type { LibraryModule } from '../library-module.js';
import { getterTables } from './getters.js';
import { concat, countOf, indexOf, lengthHint } from './sequences.js';

const ARITHMETIC = {
  add: '+',
  and_: '&',
  floordiv: '//',
  lshift: '<<',
  mod: '%',
  mul: '*',
  or_: '|',
  pow: '**',
  rshift: '>>',
  sub: '-',
  truediv: '/',
  xor: '^',
} as const;
const COMPARISONS = { eq: '==', ge: '>=', gt: '>', le: '<=', lt: '<', ne: '!=' } as const;
const UNARY = { abs: 'abs', inv: '~', invert: '~', neg: '-', pos: '+' } as const;

/** An entry for an operation that takes the thread and then a fixed number of operands. */
function entry(operation: (thread: Thread, a: Value, b: Value, c: Value) => Value | void): Entry<Native> {
  function run(this: Thread, a: Value, b: Value, c: Value): Value {
    return operation(this, a, b, c) ?? null;
  }
  return [run, operation.length - 1];
}

/** No built-in type but numpy's has `@`, so it needs no general operation. */
function matmul(thread: Thread, left: Value, right: Value, inPlace: boolean): Value {
  if ([left, right].some((operand) => typeName(operand) === 'numpy.ndarray'))
    throw unsupported("'@' on a matrix");
  const ask = (self: Value, name: string, other: Value): Value | undefined => {
    const result = isObject(self) ? self.callSpecial?.(thread, name, other) : undefined;
    return result === notImplemented ? undefined : result;
  };
  let result = inPlace ? ask(left, '__imatmul__', right) : undefined;
  if (result === undefined) result = ask(left, '__matmul__', right);
  if (result === undefined && typeOf(left) !== typeOf(right)) result = ask(right, '__rmatmul__', left);
  if (result !== undefined) return result;
  const operands = `'${typeName(left)}' and '${typeName(right)}'`;
  throw typeError(`unsupported operand type(s) for ${inPlace ? '@=' : '@'}: ${operands}`);
}

function call(this: Thread, callee: Value, args: Value[], keywords: Keywords): Value {
  return callWithKeywords(this, callee, args, keywords);
}

function entries(): Record<string, Entry<Native>> {
  const table: Record<string, Entry<Native>> = {
    call: inC(call, 'obj, /, *args, **keywords', { wording: expected }),
    concat: entry((thread, a, b) => concat(thread, a, b, false)),
    contains: entry(contains),
    countOf: entry(countOf),
    delitem: entry(deleteItem),
    getitem: entry(getItem),
    iconcat: entry((thread, a, b) => concat(thread, a, b, true)),
    imatmul: entry((thread, a, b) => matmul(thread, a, b, true)),
    index: entry(toIndex),
    indexOf: entry(indexOf),
    is_: entry(isIdentical),
    is_none: [(a) => a === null, 1],
    is_not: entry((thread, a, b) => !isIdentical(thread, a, b)),
    is_not_none: [(a) => a !== null, 1],
    length_hint: [lengthHint, 1, 2],
    matmul: entry((thread, a, b) => matmul(thread, a, b, false)),
    not_: entry((thread, a) => !isTruthy(thread, a)),
    setitem: entry(setItem),
    truth: entry(isTruthy),
  };
  for (const [name, operator] of Object.entries(ARITHMETIC)) {
    table[name] = entry((thread, a, b) => binary(thread, operator, a, b));
    table[`i${name.replace('_', '')}`] = entry((thread, a, b) => binary(thread, operator, a, b, true));
  }
  for (const [name, operator] of Object.entries(COMPARISONS))
    table[name] = entry((thread, a, b) => compare(thread, operator, a, b));
  for (const [name, operator] of Object.entries(UNARY))
    table[name] = entry((thread, a) => unary(thread, operator, a));
  return table;
}

const setUp: ModuleFactory = (thread) => {
  const members: Record<string, Value> = functions(entries(), '_operator');
  for (const [name, member] of Object.entries(members)) {
    const special = `__${name.replace(/_$/, '')}__`;
    if (thread.library.python.hasMember('operator', special)) members[special] = member;
  }
  for (const { type } of getterTables) members[type.shortName] = type;
  return members;
};

export const operatorModule: LibraryModule = { setUp, tables: getterTables };
