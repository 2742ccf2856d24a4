/** The special methods of `object`. They pass over those of the instance's class, which is what they are for. */
import {
  changeAttribute,
  getAttribute,
  noSuchAttribute,
  pythonHasAttribute,
} from '../../runtime/operations/attributes.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { typeError } from '../../runtime/errors.js';
import { hashIdentity } from '../../runtime/tables/hash.js';
import { Instance } from '../../runtime/classes/instance.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { defaultRepr, repr, str } from '../../runtime/operations/repr.js';
import { COMPARISON_METHODS } from '../../runtime/classes/special-names.js';
import { makeStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Type, typeName } from '../../runtime/values/type.js';
import { isObject, type EmlObject, type None, type Value } from '../../runtime/values/value.js';
import { readAttribute, writeAttribute } from '../../runtime/classes/instance-attributes.js';
import { attributeName, strArgument } from './arguments.js';
import { asText, compareIdentity, entriesOf, unsupportedCall, type Slot } from './slots.js';

function withIdentity(self: Value, name: string): EmlObject {
  if (!isObject(self)) throw unsupportedCall(self, name);
  return self;
}

function getAttributeDirectly(thread: Thread, self: Value, name: Value): Value {
  if (self instanceof Type) throw unsupportedCall(self, '__getattribute__');
  const text = attributeName(thread, name);
  if (!(self instanceof Instance)) return getAttribute(thread, self, text);
  const own = readAttribute(thread, self, text);
  if (own !== undefined) return own;
  if (pythonHasAttribute(thread, self, text)) return getAttribute(thread, self, text);
  throw noSuchAttribute(self, text);
}

function changeAttributeDirectly(thread: Thread, self: Value, name: Value, value?: Value): None {
  if (self instanceof Type) {
    throw typeError(`can't apply this ${value === undefined ? '__delattr__' : '__setattr__'} to type object`);
  }
  const text = attributeName(thread, name);
  if (!(self instanceof Instance)) changeAttribute(thread, self, text, value);
  else if (!writeAttribute(thread, self, text, value)) throw noSuchAttribute(self, text);
  return null;
}

function initialize(_thread: Thread, self: Value, ...args: Value[]): None {
  if (args.length === 0) return null;
  if (!(self instanceof Instance)) throw unsupportedCall(self, '__init__');
  const { specials } = self.userClass;
  if (specials.init === undefined && specials.new !== undefined) return null;
  const owner = specials.init === undefined ? typeName(self) : 'object';
  throw typeError(`${owner}.__init__() takes exactly one argument (the instance to initialize)`);
}

function format(thread: Thread, self: Value, spec: Value): Value {
  if (strArgument(spec, '__format__() argument') === '') return makeStr(str(thread, self));
  throw typeError(`unsupported format string passed to ${typeName(self)}.__format__`);
}

function reprByIdentity(thread: Thread, self: Value): string {
  return defaultRepr(thread, withIdentity(self, '__repr__'));
}

function hashByIdentity(thread: Thread, self: Value): number {
  thread.observedHashOrder = true;
  return hashIdentity(thread, withIdentity(self, '__hash__')) >>> 0;
}

/** The opposite of the class's own `__eq__`. */
function differs(thread: Thread, self: Value, other: Value): Value {
  if (!(self instanceof Instance)) throw unsupportedCall(self, '__ne__');
  const equal = self.callSpecial(thread, '__eq__', other);
  if (equal === undefined) return compareIdentity('!=', self, other);
  return equal === notImplemented ? equal : !isTruthy(thread, equal);
}

export const objectSlots: Readonly<Record<string, Slot>> = {
  ...Object.fromEntries(
    entriesOf(COMPARISON_METHODS).map(([operator, name]): [string, Slot] => [
      name,
      [(_thread, self, other) => compareIdentity(operator, self, other), 1],
    ]),
  ),
  __delattr__: [changeAttributeDirectly, 1],
  __format__: [format, 1],
  __getattribute__: [getAttributeDirectly, 1],
  __hash__: [hashByIdentity, 0],
  __init__: [initialize],
  __ne__: [differs, 1],
  __repr__: [asText(reprByIdentity), 0],
  __setattr__: [changeAttributeDirectly, 2],
  __str__: [asText(repr), 0],
};
