import { equals } from './compare.js';
import { hashKey, scramble } from './hash.js';
import type { Thread } from './thread.js';
import { isPlainlySame, Tuple } from './tuple.js';
import { noValues } from './value-arrays.js';
import { EmlObject, isObject, type Value } from './value.js';

const MIN_CAPACITY = 8;
/** Up to this capacity a scan of the hashes beats an index, and most dicts never need one. */
const SCANNED_CAPACITY = 16;
/** A larger index is a typed array, which is half the size but slow to make. */
const MAX_PLAIN_INDEX = 512;
/** Three arrays with room to grow, and the index. */
const REBUILD_BYTES_PER_ENTRY = 64;

type Index = Int32Array | number[];

/**
 * The storage of a dict: entries in insertion order, and an index into them. A removed entry leaves a gap until
 * the table is rebuilt. It is rebuilt when CPython's would be, as a loop that changes the dict can tell.
 */
export abstract class HashTable extends EmlObject {
  /** `undefined` marks a gap. */
  keys: (Value | undefined)[] = noValues();
  values: Value[] = noValues();
  count = 0;
  /** No entry comes before this position, which keeps "take the oldest" loops linear. */
  firstPosition = 0;
  private hashes: number[] = [];
  /** Positions plus one, by open addressing. A slot may point at a gap or past the end. */
  private index: Index | undefined = undefined;
  private insertionsLeft = usableOf(MIN_CAPACITY);

  /** A program often looks a key up and then uses it, so the last that was found without asking is remembered. */
  private lastKey: Value | undefined = undefined;
  private lastPosition = 0;

  get(thread: Thread, key: Value): Value | undefined {
    const position =
      key === this.lastKey ? this.lastPosition : this.find(thread, key, tableHash(thread, key));
    return position < 0 ? undefined : this.values[position];
  }

  set(thread: Thread, key: Value, value: Value): void {
    if (key === this.lastKey) this.values[this.lastPosition] = value;
    else this.put(thread, key, tableHash(thread, key), value);
  }

  /** Sets every entry of another table. As in CPython, no key is hashed again. */
  merge(thread: Thread, other: HashTable): this {
    for (let position = other.firstPosition; position < other.keys.length; position++) {
      const key = other.keys[position];
      if (key === undefined) continue;
      thread.step();
      this.put(thread, key, other.hashes[position], other.values[position]);
    }
    return this;
  }

  private put(thread: Thread, key: Value, hash: number, value: Value): void {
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
    this.firstPosition = this.keys.length;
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
    let hasAsked = false;
    for (let slot = index ? hash & mask : 0; ; slot = (slot + 1) & mask) {
      const position = index ? index[slot] - 1 : slot < keys.length ? slot : -1;
      if (position < 0) return -1;
      if (position >= hashes.length || hashes[position] !== hash) continue;
      const candidate = keys[position];
      if (candidate === undefined) continue;
      if (isPlainlySame(candidate, key)) return hasAsked ? position : this.remember(key, position);
      thread.step();
      hasAsked = true;
      const matches = equals(thread, candidate, key);
      // An `__eq__` can change the table that is being searched.
      if (keys !== this.keys || index !== this.index || keys[position] !== candidate)
        return this.find(thread, key, hash);
      if (matches) return position;
    }
  }

  /** Not a key whose `__hash__` the program would see called again. */
  private remember(key: Value, position: number): number {
    if (isObject(key) && !(key instanceof Tuple)) return position;
    this.lastKey = key;
    return (this.lastPosition = position);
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
    this.keys[position] = this.lastKey = undefined;
    this.values[position] = null;
    this.count--;
    while (this.firstPosition < this.keys.length && this.keys[this.firstPosition] === undefined)
      this.firstPosition++;
    return value;
  }

  /** Closes the gaps, and makes room for at least as many entries again. */
  private rebuild(): void {
    this.lastKey = undefined;
    if (this.count < this.keys.length) this.closeGaps();
    this.firstPosition = 0;
    let capacity = MIN_CAPACITY;
    while (capacity < this.count * 3) capacity *= 2;
    this.insertionsLeft = usableOf(capacity) - this.count;
    const index = capacity > SCANNED_CAPACITY ? emptyIndex(capacity) : undefined;
    const { hashes } = this;
    if (index)
      for (let position = 0; position < hashes.length; position++) link(index, hashes[position], position);
    this.index = index;
  }

  private closeGaps(): void {
    const { keys, values, hashes } = this;
    this.keys = noValues();
    this.values = noValues();
    this.hashes = [];
    for (let position = this.firstPosition; position < keys.length; position++) {
      if (keys[position] === undefined) continue;
      this.keys.push(keys[position]);
      this.values.push(values[position]);
      this.hashes.push(hashes[position]);
    }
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

function link(index: Index, hash: number, position: number): void {
  const mask = index.length - 1;
  let slot = hash & mask;
  while (index[slot] !== 0) slot = (slot + 1) & mask;
  index[slot] = position + 1;
}
