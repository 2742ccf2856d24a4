import { equals } from './compare.js';
import { hashKey, scramble } from './hash.js';
import type { Thread } from './thread.js';
import { EmlObject, type Value } from './value.js';

const MIN_CAPACITY = 8;
/** Up to this capacity a scan of the hashes beats an index, and most dicts never need one. */
const SCANNED_CAPACITY = 16;
/** Three arrays with room to grow, and the index. */
const REBUILD_BYTES_PER_ENTRY = 64;

/**
 * The storage of a dict: entries in insertion order, and an index into them. A removed entry leaves a gap until
 * the table is rebuilt. It is rebuilt when CPython's would be, as a loop that changes the dict can tell.
 */
export abstract class HashTable extends EmlObject {
  /** `undefined` marks a gap. */
  keys: (Value | undefined)[] = [];
  values: Value[] = [];
  count = 0;
  /** No entry comes before this position, which keeps "take the oldest" loops linear. */
  firstPosition = 0;
  private hashes: number[] = [];
  /** Positions plus one, by open addressing. A slot may point at a gap or past the end. */
  private index: Int32Array | undefined = undefined;
  private insertionsLeft = usableOf(MIN_CAPACITY);

  get(thread: Thread, key: Value): Value | undefined {
    const position = this.find(thread, key, tableHash(thread, key));
    return position < 0 ? undefined : this.values[position];
  }

  set(thread: Thread, key: Value, value: Value): void {
    const hash = tableHash(thread, key);
    const position = this.find(thread, key, hash);
    if (position >= 0) this.values[position] = value;
    else this.insert(thread, key, hash, value);
  }

  /** Returns the value that was removed. */
  delete(thread: Thread, key: Value): Value | undefined {
    const position = this.find(thread, key, tableHash(thread, key));
    return position < 0 ? undefined : this.removeAt(position);
  }

  /** Removes the newest entry. */
  popEntry(): [Value, Value] | undefined {
    if (this.count === 0) return undefined;
    let position = this.keys.length - 1;
    while (this.keys[position] === undefined) position--;
    const entry: [Value, Value] = [this.keys[position] as Value, this.removeAt(position)];
    this.keys.length = this.values.length = this.hashes.length = position;
    this.firstPosition = Math.min(this.firstPosition, position);
    return entry;
  }

  clear(): void {
    this.keys = [];
    this.count = 0;
    this.rebuild();
  }

  /** It tolerates changes to the table, but does not report them. */
  *entries(): Generator<[Value, Value]> {
    for (let position = this.firstPosition; position < this.keys.length; position++) {
      const key = this.keys[position];
      if (key !== undefined) yield [key, this.values[position]];
    }
  }

  private find(thread: Thread, key: Value, hash: number): number {
    const { keys, hashes, index } = this;
    const mask = index ? index.length - 1 : -1;
    for (
      let slot = index ? hash & mask : 0;
      index ? index[slot] !== 0 : slot < keys.length;
      slot = (slot + 1) & mask
    ) {
      const position = index ? index[slot] - 1 : slot;
      if (hashes[position] !== hash) continue;
      const candidate = keys[position];
      if (candidate === key) return position;
      if (candidate === undefined) continue;
      thread.step();
      const matches = equals(thread, candidate, key);
      // An `__eq__` can change the table that is being searched.
      if (keys !== this.keys || keys[position] !== candidate) return this.find(thread, key, hash);
      if (matches) return position;
    }
    return -1;
  }

  private insert(thread: Thread, key: Value, hash: number, value: Value): void {
    thread.growTo(this.count + 1);
    if (this.insertionsLeft === 0) {
      thread.reserve(this.count, REBUILD_BYTES_PER_ENTRY);
      this.rebuild();
    }
    if (this.index) link(this.index, hash, this.keys.length);
    this.keys.push(key);
    this.values.push(value);
    this.hashes.push(hash);
    this.count++;
    this.insertionsLeft--;
  }

  private removeAt(position: number): Value {
    const value = this.values[position];
    this.keys[position] = undefined;
    this.values[position] = null;
    this.count--;
    while (this.firstPosition < this.keys.length && this.keys[this.firstPosition] === undefined)
      this.firstPosition++;
    return value;
  }

  /** Closes the gaps, and makes room for at least as many entries again. */
  private rebuild(): void {
    const { keys } = this;
    const isLive = (_: unknown, position: number): boolean => keys[position] !== undefined;
    this.keys = keys.filter(isLive);
    this.values = this.values.filter(isLive);
    this.hashes = this.hashes.filter(isLive);
    this.firstPosition = 0;
    let capacity = MIN_CAPACITY;
    while (capacity < this.count * 3) capacity *= 2;
    this.insertionsLeft = usableOf(capacity) - this.count;
    const index = capacity > SCANNED_CAPACITY ? new Int32Array(capacity) : undefined;
    if (index) this.hashes.forEach((hash, position) => link(index, hash, position));
    this.index = index;
  }
}

function usableOf(capacity: number): number {
  return Math.floor((capacity * 2) / 3);
}

/** Python's hash folded to 32 well-mixed bits, as linear probing needs. */
function tableHash(thread: Thread, key: Value): number {
  const low = hashKey(thread, key, 'dict key');
  return scramble(low ^ Math.imul(thread.hashHigh, 0x9e3779b1));
}

function link(index: Int32Array, hash: number, position: number): void {
  const mask = index.length - 1;
  let slot = hash & mask;
  while (index[slot] !== 0) slot = (slot + 1) & mask;
  index[slot] = position + 1;
}
