/** What the special methods of built-in types do, in terms of the runtime's general operations. */
import { call } from '../../runtime/calls/call.js';
import { bound, isDataDescriptor } from '../../runtime/classes/descriptors.js';
import { BINARY_METHODS, COMPARISON_METHODS, UNARY_METHODS } from '../../runtime/classes/special-names.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported, type Halt } from '../../runtime/halt.js';
import { arithmetic } from '../../runtime/numbers/arithmetic.js';
import { Float } from '../../runtime/numbers/float.js';
import { isInt } from '../../runtime/numbers/int.js';
import { compare } from '../../runtime/operations/compare.js';
import { isTruthy, lengthOf, toIndex } from '../../runtime/operations/convert.js';
import { contains, deleteItem, getItem, setItem } from '../../runtime/operations/items.js';
import { iterate } from '../../runtime/operations/iterate.js';
import { binary, unary } from '../../runtime/operations/operators.js';
import { repr, str } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { stopIterationOf } from '../../runtime/values/generator.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { isStr, makeStr } from '../../runtime/values/text.js';
import { Type, typeName, typeOf } from '../../runtime/values/type.js';
import {
  isObject,
  type BinaryOperator,
  type ComparisonOperator,
  type None,
  type Value,
} from '../../runtime/values/value.js';
import { strArgument } from './arguments.js';
import { observeHash } from './identity.js';

export type SlotFunction = (thread: Thread, self: Value, ...args: Value[]) => Value;
/** `count` leaves out `self`. Without one, any number of arguments will do. */
export type Slot = readonly [run: SlotFunction, count?: number];

type Form = 'forward' | 'reflected' | 'inPlace';

/** For what a later part of the library implements. */
export function callBuiltin(thread: Thread, name: string, args: Value[]): Value {
  return call(thread, thread.library.builtins.get(name) as Value, args);
}

function viaBuiltin(name: string): SlotFunction {
  return (thread, ...args) => callBuiltin(thread, name, args);
}

export function unsupportedCall(self: Value, name: string): Halt {
  return unsupported(`this call of '${name}' on a '${typeName(self)}'`);
}

export function entriesOf<Key extends string, Item>(record: Readonly<Record<Key, Item>>): [Key, Item][] {
  return Object.entries(record) as [Key, Item][];
}

/** An int deals with ints alone, a float with ints and floats, and a str with strs. */
function dealsWith(self: Value, other: Value): boolean {
  if (isStr(self)) return isStr(other);
  return isInt(other) || typeof other === 'boolean' || (self instanceof Float && other instanceof Float);
}

function isNumber(value: Value): boolean {
  return isInt(value) || typeof value === 'boolean' || value instanceof Float;
}

function isSequence(value: Value): boolean {
  return isStr(value) || (isObject(value) && value.concat !== undefined);
}

/** What `object` answers: it knows only that a value equals itself. */
export function compareIdentity(operator: ComparisonOperator, self: Value, other: Value): Value {
  return self === other && (operator === '==' || operator === '!=') ? operator === '==' : notImplemented;
}

function comparison(operator: ComparisonOperator): SlotFunction {
  return (thread, self, other) => {
    if (isNumber(self) || isStr(self))
      return dealsWith(self, other) ? compare(thread, operator, self, other) : notImplemented;
    return (
      (isObject(self) ? self.compare?.(thread, operator, other) : undefined) ??
      compareIdentity(operator, self, other)
    );
  };
}

function operation(operator: BinaryOperator, form: Form): SlotFunction {
  return (thread, self, other) => {
    if (isNumber(self)) {
      if (!dealsWith(self, other)) return notImplemented;
      const [left, right] = form === 'reflected' ? [other, self] : [self, other];
      return arithmetic(thread, operator, left, right) as Value;
    }
    const inPlace = form === 'inPlace';
    if (isSequence(self) && operator === '*')
      return binary(thread, '*', self, toIndex(thread, other), inPlace);
    const result = askObject(thread, self, operator, other, form);
    if (result !== undefined) return result;
    // The general operation is the same only if it cannot turn to a method of the other operand.
    const mayAnswer = isObject(other) && other.binary !== undefined;
    if (isSequence(self) && operator === '+' && !mayAnswer) return binary(thread, '+', self, other, inPlace);
    throw unsupportedCall(self, BINARY_METHODS[operator][form]);
  };
}

function askObject(
  thread: Thread,
  self: Value,
  operator: BinaryOperator,
  other: Value,
  form: Form,
): Value | undefined {
  if (!isObject(self)) return undefined;
  if (form === 'inPlace') return self.inPlace?.(thread, operator, other);
  return self.binary?.(thread, operator, other, form === 'reflected');
}

function format(thread: Thread, self: Value, spec: Value): Value {
  strArgument(spec, '__format__() argument');
  return callBuiltin(thread, 'format', [self, spec]);
}

export function asText(show: (thread: Thread, value: Value) => string): SlotFunction {
  return (thread, self) => makeStr(show(thread, self));
}

function invoke(thread: Thread, self: Value, ...args: Value[]): Value {
  return call(thread, self, args);
}

function iterator(thread: Thread, self: Value): Value {
  return iterate(thread, self).asValue();
}

function next(thread: Thread, self: Value): Value {
  const item = iterate(thread, self).next();
  if (item === undefined) throw stopIterationOf(self);
  return item;
}

function lengthHint(thread: Thread, self: Value): Value {
  const count = iterate(thread, self).countLeft?.(thread);
  if (count === undefined) throw unsupportedCall(self, '__length_hint__');
  return count;
}

function assignItem(thread: Thread, self: Value, key: Value, item: Value): None {
  setItem(thread, self, key, item);
  return null;
}

function removeItem(thread: Thread, self: Value, key: Value): None {
  deleteItem(thread, self, key);
  return null;
}

function readDescriptor(thread: Thread, self: Value, ...args: Value[]): Value {
  const [instance = null, owner = null] = args;
  if (args.length < 1 || args.length > 2 || !(owner === null || owner instanceof Type))
    throw unsupportedCall(self, '__get__');
  if (instance === null && owner === null) throw typeError('__get__(None, None) is invalid');
  return bound(thread, self, instance ?? undefined, owner ?? typeOf(instance));
}

function writeDescriptor(thread: Thread, self: Value, instance: Value, value?: Value): None {
  if (!isDataDescriptor(self)) throw unsupportedCall(self, value === undefined ? '__delete__' : '__set__');
  self.writeFor(thread, instance, value);
  return null;
}

function operatorSlots(): Record<string, Slot> {
  const slots: Record<string, Slot> = {};
  for (const [operator, name] of entriesOf(COMPARISON_METHODS)) slots[name] = [comparison(operator), 1];
  for (const [operator, name] of entriesOf(UNARY_METHODS)) {
    slots[name] = [(thread, self) => unary(thread, operator, self), 0];
  }
  for (const [operator, methods] of entriesOf(BINARY_METHODS)) {
    for (const [form, name] of entriesOf(methods)) slots[name] = [operation(operator, form), 1];
  }
  return slots;
}

export const builtinSlots: Readonly<Record<string, Slot>> = {
  ...operatorSlots(),
  __bool__: [isTruthy, 0],
  __call__: [invoke],
  __contains__: [contains, 1],
  __delete__: [writeDescriptor, 1],
  __delitem__: [removeItem, 1],
  __float__: [viaBuiltin('float'), 0],
  __format__: [format, 1],
  __get__: [readDescriptor],
  __getitem__: [getItem, 1],
  __hash__: [observeHash, 0],
  __index__: [toIndex, 0],
  __int__: [viaBuiltin('int'), 0],
  __iter__: [iterator, 0],
  __len__: [lengthOf, 0],
  __length_hint__: [lengthHint, 0],
  __next__: [next, 0],
  __repr__: [asText(repr), 0],
  __reversed__: [viaBuiltin('reversed'), 0],
  __round__: [viaBuiltin('round')],
  __set__: [writeDescriptor, 2],
  __setitem__: [assignItem, 2],
  __str__: [asText(str), 0],
};
