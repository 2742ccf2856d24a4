import { ByteString } from '../../../runtime/values/byte-string.js';
import { compareNumbers } from '../../../runtime/operations/compare.js';
import { asIndex } from '../../../runtime/operations/convert.js';
import { typeError, valueError } from '../../../runtime/errors.js';
import { unsupported } from '../../../runtime/halt.js';
import { hash } from '../../../runtime/tables/hash.js';
import { ClosureIterator } from '../../../runtime/operations/iterate.js';
import { quote } from '../../../runtime/operations/repr.js';
import { positionOf, Slice, unitsAt } from '../../../runtime/values/slice.js';
import { compareStrs, makeStr } from '../../../runtime/values/text.js';
import { reserveRepeated } from '../../../runtime/values/str.js';
import type { Thread } from '../../../runtime/thread.js';
import { Type, typeName } from '../../../runtime/values/type.js';
import type {
  BinaryOperator,
  ComparisonOperator,
  Value,
  ValueIterator,
} from '../../../runtime/values/value.js';
import { escapeNonAscii } from '../code-points.js';
import { firstOccurrence } from '../../../runtime/values/occurrences.js';

const iteratorType = new Type('bytes_iterator');

export class Bytes extends ByteString {
  override repr(thread: Thread): string {
    thread.charge(this.data.length);
    return `b${escapeNonAscii(thread, quote(this.data))}`;
  }

  override size(): number {
    return this.data.length;
  }

  override hash(thread: Thread): number {
    return hash(thread, makeStr(this.data));
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Bytes)) return undefined;
    thread.charge(Math.min(this.data.length, other.data.length));
    return compareNumbers(operator, compareStrs(this.data, other.data), 0);
  }

  override binary(_thread: Thread, operator: BinaryOperator, _other: Value, reflected: boolean): undefined {
    if (operator === '%' && !reflected) throw unsupported("formatting bytes with '%'");
    return undefined;
  }

  override concat(thread: Thread, other: Value): Bytes {
    if (!(other instanceof Bytes)) throw typeError(`can't concat ${typeName(other)} to bytes`);
    thread.reserveText(this.data.length + other.data.length);
    return new Bytes(this.data + other.data);
  }

  override repeat(thread: Thread, count: number): Bytes {
    reserveRepeated(thread, this.data.length, count, 'bytes are');
    return this.data === '' ? this : new Bytes(this.data.repeat(count));
  }

  override getItem(thread: Thread, key: Value): Value {
    const { data } = this;
    if (key instanceof Slice) return new Bytes(unitsAt(thread, data, key.within(thread, data.length)));
    const index = asIndex(thread, key);
    if (index === undefined) throw typeError(`byte indices must be integers or slices, not ${typeName(key)}`);
    return data.charCodeAt(positionOf(index, data.length, 'index'));
  }

  override contains(thread: Thread, item: Value): boolean {
    return firstOccurrence(thread, this.data, soughtData(thread, item), 0) >= 0;
  }

  override iterate(): ValueIterator {
    const { data } = this;
    let index = 0;
    return new ClosureIterator(iteratorType, () =>
      index < data.length ? data.charCodeAt(index++) : undefined,
    );
  }
}

function soughtData(thread: Thread, item: Value): string {
  if (item instanceof Bytes) return item.data;
  const byte = asIndex(thread, item);
  if (byte === undefined) throw typeError(`a bytes-like object is required, not '${typeName(item)}'`);
  if (byte < 0 || byte > 0xff) throw valueError('byte must be in range(0, 256)');
  return String.fromCharCode(Number(byte));
}

export function hexOf(byte: number): string {
  return byte.toString(16).padStart(2, '0');
}
