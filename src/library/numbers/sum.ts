/** The builtin `sum`. */
import { ByteString } from '../../runtime/values/byte-string.js';
import { fitsMachineWord } from '../../runtime/operations/convert.js';
import { typeError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { addInts, intToFloat, isInt } from '../../runtime/numbers/int.js';
import { iterate } from '../../runtime/operations/iterate.js';
import { binary } from '../../runtime/operations/operators.js';
import { isStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value, ValueIterator } from '../../runtime/values/value.js';
import { isInteger, plainInt } from './int.js';

/**
 * The total goes through three stages and never back: machine integers, floats, and then anything. Only the
 * second compensates for rounding, so where each stage ends decides the last digit.
 */
export function sum(this: Thread, iterable: Value, start: Value = 0): Value {
  const items = iterate(this, iterable);
  if (isStr(start)) throw typeError("sum() can't sum strings [use ''.join(seq) instead]");
  if (start instanceof ByteString) throw typeError("sum() can't sum bytes [use b''.join(seq) instead]");
  return isInt(start) && fitsMachineWord(start) ? sumInts(this, items, start) : sumFloats(this, items, start);
}

function sumInts(thread: Thread, items: ValueIterator, start: Int): Value {
  let total = start;
  for (let item = items.next(); item !== undefined; item = items.next()) {
    thread.step();
    if (!isInteger(item)) return sumFloats(thread, items, binary(thread, '+', total, item));
    const term = plainInt(item);
    total = addInts(total, term);
    if (!fitsMachineWord(term) || !fitsMachineWord(total)) return sumAny(thread, items, total);
  }
  return total;
}

/** Neumaier's summation, in which `lost` collects what each addition rounds away. */
function sumFloats(thread: Thread, items: ValueIterator, start: Value): Value {
  if (!(start instanceof Float)) return sumAny(thread, items, start);
  let total = start.value;
  let lost = 0;
  let item = items.next();
  for (; item instanceof Float || isInteger(item); item = items.next()) {
    thread.step();
    const term = item instanceof Float ? item.value : intToFloat(plainInt(item));
    const next = total + term;
    lost += Math.abs(total) >= Math.abs(term) ? total - next + term : term - next + total;
    total = next;
  }
  const result = new Float(lost !== 0 && Number.isFinite(lost) ? total + lost : total);
  return item === undefined ? result : sumAny(thread, items, binary(thread, '+', result, item));
}

function sumAny(thread: Thread, items: ValueIterator, start: Value): Value {
  let total = start;
  for (let item = items.next(); item !== undefined; item = items.next()) {
    thread.step();
    total = binary(thread, '+', total, item);
  }
  return total;
}
