import { equals } from '../operations/compare.js';
import { memoryError } from '../errors.js';
import { hashKey, scramble } from './hash.js';
import type { Thread } from '../thread.js';
import { isPlainlySame, isTupleKey } from '../values/tuple.js';
import { noValues } from '../values/value-arrays.js';
import { EmlObject, isObject, isSameAtOnce, type Value } from '../values/value.js';

const MIN_CAPACITY = 8;
/** Up to this capacity a scan of the hashes beats an index, and most dicts never need one. */
const SCANNED_CAPACITY = 16;
/** A rebuild makes the capacity at least this many times the count. */
const GROWTH = 3;
/** A larger index is a typed array, which is half the size but slow to make. */
const MAX_PLAIN_INDEX = 512;
/** The cells with room to grow until the next rebuild, and the index. */
const REBUILD_BYTES_PER_ENTRY = 128;
const COPY_BYTES_PER_ENTRY = 48;
/** V8 could not grow the cells any further. */
const MAX_POSITIONS = 29_000_000;

/** The cells of one entry lie side by side, so that a lookup waits for memory once. */
const CELLS = 3;
const KEY = 1;
const VALUE = 2;

/**
 * By open addressing, with 0 for an unused slot. The bits of the mask hold a position plus one, and the bits above
 * them are those of the entry's hash. A slot may point at a gap or past the end.
 */
type Index = Int32Array | number[];

/**
 * The storage of a dict: entries in insertion order, and an index into them. A removed entry leaves a gap until
 * the table is rebuilt. It is rebuilt when CPython's would be, as a loop that changes the dict can tell.
 */
export abstract class HashTable extends EmlObject {
  count = 0;
  /** No entry comes before this position, which keeps "take the oldest" loops linear. */
  firstPosition = 0;
  /** After the last entry or gap. */
  endPosition = 0;
  /** The hash, the key and the value of each entry. A gap has no key. */
  private cells: (Value | undefined)[] = noValues();
  private index: Index | undefined = undefined;
  /** The length of the index, if there is one. */
  private capacity = MIN_CAPACITY;
  private insertionsLeft = usableOf(MIN_CAPACITY);
  /** A program often looks a key up and then uses it, so the last that was found without asking is remembered. */
  private lastKey: Value | undefined = undefined;
  private lastPosition = 0;
  /**
   * Whether it has only ever had a few keys, all short strs, and been asked for no other. Comparing those costs less
   * than hashing one, so their hashes are left out until it is no record.
   */
  private isRecord = true;

  /** Gives `undefined` for a gap, and past the end. */
  keyAt(position: number): Value | undefined {
    return position < this.endPosition ? this.cells[position * CELLS + KEY] : undefined;
  }

  valueAt(position: number): Value {
    return this.cells[position * CELLS + VALUE] as Value;
  }

  private hashAt(position: number): number {
    return this.cells[position * CELLS] as number;
  }

  get(thread: Thread, key: Value): Value | undefined {
    const position = this.positionOf(thread, key);
    return position < 0 ? undefined : this.valueAt(position);
  }

  set(thread: Thread, key: Value, value: Value): void {
    if (typeof key === 'string' && this.isRecord) this.putAt(thread, this.scanFor(key), key, 0, value);
    else if (isSameAtOnce(key, this.lastKey)) this.cells[this.lastPosition * CELLS + VALUE] = value;
    else this.put(thread, key, tableHash(thread, key), value);
  }

  /** Sets every entry of another table. As in CPython, no key is hashed again, and a plain copy compares none. */
  merge(thread: Thread, other: HashTable): this {
    const isCopy = this.count === 0 && other.count === other.endPosition;
    if (isCopy && other.isSnug) return this.becomeCopyOf(thread, other);
    for (let position = other.firstPosition; position < other.endPosition; position++) {
      const key = other.keyAt(position);
      if (key === undefined) continue;
      thread.step();
      const value = other.valueAt(position);
      if (other.isRecord && !(isCopy && this.isRecord)) this.set(thread, key, value);
      else if (isCopy) this.insert(thread, key, other.hashAt(position), value);
      else this.put(thread, key, other.hashAt(position), value);
    }
    return this;
  }

  /** Whether it has entries, and no smaller table would hold them. */
  private get isSnug(): boolean {
    return this.count > (this.capacity === MIN_CAPACITY ? 0 : usableOf(this.capacity / 2));
  }

  /** For a table with no entries, and another with no gaps. */
  private becomeCopyOf(thread: Thread, other: HashTable): this {
    thread.reserve(other.count, COPY_BYTES_PER_ENTRY);
    this.cells = other.cells.slice();
    this.index = other.index?.slice();
    this.capacity = other.capacity;
    this.insertionsLeft = other.insertionsLeft;
    this.isRecord = other.isRecord;
    this.firstPosition = 0;
    this.count = this.endPosition = other.count;
    return this;
  }

  /** Returns the value that was removed. */
  delete(thread: Thread, key: Value): Value | undefined {
    const position = this.positionOf(thread, key);
    return position < 0 ? undefined : this.removeAt(position);
  }

  /** Gives -1 for a key that is absent. */
  protected positionOf(thread: Thread, key: Value): number {
    if (typeof key === 'string' && this.isRecord) return this.scanFor(key);
    return isSameAtOnce(key, this.lastKey)
      ? this.lastPosition
      : this.find(thread, key, tableHash(thread, key));
  }

  /** Makes an entry the newest, without asking its key anything. */
  protected reinsert(thread: Thread, position: number): void {
    this.insert(thread, this.keyAt(position) as Value, this.hashAt(position), this.removeAt(position));
  }

  /** Removes the newest entry. */
  popEntry(): [Value, Value] | undefined {
    if (this.count === 0) return undefined;
    let position = this.endPosition - 1;
    while (this.keyAt(position) === undefined) position--;
    const entry: [Value, Value] = [this.keyAt(position) as Value, this.removeAt(position)];
    this.endPosition = position;
    this.cells.length = position * CELLS;
    this.firstPosition = Math.min(this.firstPosition, position);
    return entry;
  }

  clear(): void {
    this.firstPosition = this.endPosition;
    this.count = 0;
    this.rebuild();
  }

  /** It tolerates changes to the table, but does not report them. */
  *entries(): Generator<[Value, Value]> {
    for (let position = this.firstPosition; position < this.endPosition; position++) {
      const key = this.keyAt(position);
      if (key !== undefined) yield [key, this.valueAt(position)];
    }
  }

  private scanFor(key: string): number {
    const { cells, endPosition } = this;
    for (let position = 0; position < endPosition; position++) {
      const candidate = cells[position * CELLS + KEY];
      if (typeof candidate === 'string' && candidate === key) return position;
    }
    return -1;
  }

  private endRecord(thread: Thread): void {
    this.isRecord = false;
    for (let position = this.firstPosition; position < this.endPosition; position++) {
      const key = this.keyAt(position);
      if (key !== undefined) this.cells[position * CELLS] = tableHash(thread, key);
    }
  }

  private find(thread: Thread, key: Value, hash: number): number {
    if (this.isRecord) this.endRecord(thread);
    const { cells, index } = this;
    const isIndexed = index !== undefined;
    const mask = isIndexed ? this.capacity - 1 : -1;
    let hasAsked = false;
    for (let slot = isIndexed ? hash & mask : 0; ; slot = (slot + 1) & mask) {
      const link = isIndexed ? index[slot] : slot < this.endPosition ? slot + 1 : 0;
      if (link === 0) return -1;
      if (((link ^ hash) & ~mask) !== 0) continue;
      const position = (link & mask) - 1;
      const candidate = this.keyAt(position);
      if (candidate === undefined || this.hashAt(position) !== hash) continue;
      if (isPlainlySame(candidate, key)) return hasAsked ? position : this.remember(key, position);
      thread.step();
      hasAsked = true;
      const matches = equals(thread, candidate, key);
      // An `__eq__` can change the table that is being searched.
      if (cells !== this.cells || index !== this.index || this.keyAt(position) !== candidate)
        return this.find(thread, key, hash);
      if (matches) return position;
    }
  }

  /** Not a key whose `__hash__` the program would see called again. */
  private remember(key: Value, position: number): number {
    if (isObject(key) && !isTupleKey(key)) return position;
    this.lastKey = key;
    return (this.lastPosition = position);
  }

  private put(thread: Thread, key: Value, hash: number, value: Value): void {
    this.putAt(thread, this.find(thread, key, hash), key, hash, value);
  }

  private putAt(thread: Thread, position: number, key: Value, hash: number, value: Value): void {
    if (position >= 0) this.cells[position * CELLS + VALUE] = value;
    else this.insert(thread, key, hash, value);
  }

  /** `hash` counts for nothing if the key is a short str and this is a record. */
  private insert(thread: Thread, key: Value, hash: number, value: Value): void {
    thread.growTo(this.count + 1);
    if (
      this.isRecord &&
      (typeof key !== 'string' || (this.count * GROWTH > SCANNED_CAPACITY && this.insertionsLeft === 0))
    ) {
      this.endRecord(thread);
      if (typeof key === 'string') return this.insert(thread, key, tableHash(thread, key), value);
    }
    if (this.insertionsLeft === 0) {
      thread.reserve(this.count, REBUILD_BYTES_PER_ENTRY);
      this.rebuild();
    }
    if (this.endPosition === MAX_POSITIONS) throw memoryError();
    if (this.index !== undefined) link(this.index, this.capacity - 1, hash, this.endPosition);
    this.cells.push(hash, key, value);
    this.endPosition++;
    this.count++;
    this.insertionsLeft--;
  }

  protected removeAt(position: number): Value {
    const value = this.valueAt(position);
    this.cells[position * CELLS + KEY] = this.cells[position * CELLS + VALUE] = this.lastKey = undefined;
    this.count--;
    while (this.firstPosition < this.endPosition && this.keyAt(this.firstPosition) === undefined)
      this.firstPosition++;
    return value;
  }

  /** Closes the gaps, and makes room for at least as many entries again. */
  private rebuild(): void {
    this.lastKey = undefined;
    if (this.count < this.endPosition) this.closeGaps();
    let capacity = MIN_CAPACITY;
    while (capacity < this.count * GROWTH) capacity *= 2;
    this.capacity = capacity;
    this.insertionsLeft = usableOf(capacity) - this.count;
    const index = capacity > SCANNED_CAPACITY ? emptyIndex(capacity) : undefined;
    if (index)
      for (let position = 0; position < this.count; position++)
        link(index, capacity - 1, this.hashAt(position), position);
    this.index = index;
  }

  private closeGaps(): void {
    const cells = noValues();
    for (let position = this.firstPosition; position < this.endPosition; position++) {
      const key = this.keyAt(position);
      if (key !== undefined) cells.push(this.hashAt(position), key, this.valueAt(position));
    }
    this.cells = cells;
    this.firstPosition = 0;
    this.endPosition = this.count;
  }
}

function emptyIndex(capacity: number): Index {
  return capacity > MAX_PLAIN_INDEX ? new Int32Array(capacity) : new Array<number>(capacity).fill(0);
}

function usableOf(capacity: number): number {
  return Math.floor((capacity * 2) / 3);
}

/** Python's hash folded to 32 well-mixed bits, as linear probing needs. */
function tableHash(thread: Thread, key: Value): number {
  const low = hashKey(thread, key, 'dict key');
  return scramble(low ^ Math.imul(thread.hashHigh, 0x9e3779b1));
}

function link(index: Index, mask: number, hash: number, position: number): void {
  let slot = hash & mask;
  while (index[slot] !== 0) slot = (slot + 1) & mask;
  index[slot] = (hash & ~mask) | (position + 1);
}
