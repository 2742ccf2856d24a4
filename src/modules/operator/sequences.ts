/** The functions of `operator` that have no operator of their own. */
import { endingAt, Instance } from '../../runtime/classes/instance.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { pythonHasAttribute } from '../../runtime/operations/attributes.js';
import { equals } from '../../runtime/operations/compare.js';
import { lengthOf, toIndex, toSize } from '../../runtime/operations/convert.js';
import { attemptIterator, forEach } from '../../runtime/operations/iterate.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { isStr } from '../../runtime/values/text.js';
import { typeName } from '../../runtime/values/type.js';
import { isObject, type Value, type ValueIterator } from '../../runtime/values/value.js';
import { isInteger, plainInt } from '../../library/numbers/int.js';
import { callMethod } from '../general.js';

export function concat(thread: Thread, left: Value, right: Value, inPlace: boolean): Value {
  if (isObject(left) && left.concat) return left.concat(thread, right, inPlace);
  const adds = isStr(left) || (left instanceof Instance && isSequence(left) && isSequence(right));
  if (!adds) throw typeError(`'${typeName(left)}' object can't be concatenated`);
  return binary(thread, '+', left, right, inPlace);
}

function isSequence(value: Value): boolean {
  if (value instanceof Instance) return value.special('__getitem__') !== undefined;
  return isStr(value) || (isObject(value) && value.concat !== undefined);
}

function searched(thread: Thread, iterable: Value): ValueIterator {
  const iterator = attemptIterator(thread, iterable);
  if (!iterator) throw typeError(`argument of type '${typeName(iterable)}' is not iterable`);
  return iterator;
}

export function countOf(thread: Thread, iterable: Value, wanted: Value): number {
  let count = 0;
  forEach(thread, searched(thread, iterable), (item) => void (count += Number(equals(thread, item, wanted))));
  return count;
}

export function indexOf(thread: Thread, iterable: Value, wanted: Value): number {
  let position = -1;
  const isWanted = (item: Value): boolean => {
    position++;
    return equals(thread, item, wanted);
  };
  if (forEach(thread, searched(thread, iterable), isWanted)) return position;
  throw valueError('sequence.index(x): x not in sequence');
}

export function lengthHint(this: Thread, subject: Value, fallback: Value = 0): Value {
  const estimate = toIndex(this, fallback);
  toSize(this, estimate);
  const length = endingAt(exceptionTypes.TypeError, this, () => lengthOf(this, subject));
  if (length !== undefined) return length;
  const hint = endingAt(exceptionTypes.TypeError, this, () => ownHint(this, subject));
  if (hint === undefined || hint === notImplemented) return estimate;
  if (!isInteger(hint)) throw typeError(`__length_hint__ must be an integer, not ${typeName(hint)}`);
  if (toSize(this, hint) < 0) throw valueError('__length_hint__() should return >= 0');
  return plainInt(hint);
}

function ownHint(thread: Thread, subject: Value): Value | undefined {
  const name = '__length_hint__';
  if (subject instanceof Instance) return subject.callSpecial(thread, name);
  return pythonHasAttribute(thread, subject, name) ? callMethod(thread, subject, name) : undefined;
}
