/** The builtin `sum`. */
import { typeError } from '../../runtime/errors.js';
import { iterate } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { ByteString } from '../../runtime/values/byte-string.js';
import { isStr } from '../../runtime/values/text.js';
import type { Value } from '../../runtime/values/value.js';
import { Total } from './total.js';

export function sum(this: Thread, iterable: Value, start: Value = 0): Value {
  const items = iterate(this, iterable);
  if (isStr(start)) throw typeError("sum() can't sum strings [use ''.join(seq) instead]");
  if (start instanceof ByteString) throw typeError("sum() can't sum bytes [use b''.join(seq) instead]");
  const total = new Total(start);
  for (let item = items.next(); item !== undefined; item = items.next()) {
    this.step();
    total.add(this, item);
  }
  return total.value();
}
