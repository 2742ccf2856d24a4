import { equals } from '../operations/compare.js';
import { Float } from '../numbers/float.js';
import { hashKey } from './hash.js';
import { isInt } from '../numbers/int.js';
import type { Thread } from '../thread.js';
import { isPlainlySame, Tuple } from '../values/tuple.js';
import { EmlObject, type Value } from '../values/value.js';

const MIN_CAPACITY = 8;
/** How many neighbours of a slot are tried before jumping elsewhere. */
const NEIGHBOURS = 9;
const BYTES_PER_SLOT = 24;
/** About how many parts of a nested key are looked at before assuming that it depends on the seed. */
const INSPECTION_BUDGET = 1 << 20;

/** What a removed key leaves for its hash. No int hashes to it. */
const TOMBSTONE = -1;

type Lows = (number | undefined)[];
type Highs = Lows | undefined;
type Keys = (Value | undefined)[] | undefined;

/**
 * The storage of a set. A program sees the order of the slots, so probing, growth and the reuse of removed
 * slots are all CPython's. A hash is passed as its `low` and `high` 32 bits; see hash.ts.
 */
export abstract class SetTable extends EmlObject {
  count = 0;
  /**
   * The lower half of each slot's hash, or a hole for a slot that was never used. It is a plain array, as a typed
   * one takes longer to make than most sets take to fill.
   */
  private lows: Lows = new Array<number>(MIN_CAPACITY);
  /** Absent while every key is a small int, and so its own hash. */
  private keys: Keys = undefined;
  /** Absent, or a hole, where the upper half just repeats the sign of the lower, as for small ints and strs. */
  private highs: Highs = undefined;
  /** Whether the hash seed had a say in the order. A key leaves its mark on the order even once removed. */
  isSeeded = false;
  /** Slots with a key or a tombstone. */
  private filled = 0;
  /** No key comes before this slot, which keeps "take the first" loops linear. */
  private firstSlot = MIN_CAPACITY;

  /** A new, empty set of the same type. */
  abstract blank(): SetTable;

  get capacity(): number {
    return this.lows.length;
  }

  /** Gives `undefined` for a slot with no key. */
  keyAt(slot: number): Value | undefined {
    return keyIn(this.keys, this.lows, slot);
  }

  add(thread: Thread, key: Value): void {
    const low = hashKey(thread, key, 'set element');
    this.insert(thread, key, low, thread.hashHigh);
  }

  /** The slot of a key, or a negative number. */
  slotOf(thread: Thread, key: Value): number {
    const low = hashKey(thread, key, 'set element');
    return this.find(thread, key, low, thread.hashHigh);
  }

  /** The slot of a key. For an absent one, the complement of the unused slot at which the search ended. */
  find(thread: Thread, key: Value, low: number, high: number): number {
    const { lows } = this;
    const mask = lows.length - 1;
    for (let start = low & mask, jumps = 1; ; start = jump(start, low, high, jumps++) & mask) {
      for (let slot = start, last = endOfRun(start, mask); slot <= last; slot++) {
        const stored = lows[slot];
        if (stored === undefined) return ~slot;
        if (stored !== low) continue;
        if (this.keys === undefined && typeof key === 'number' && key === low) return slot;
        const candidate = highAt(this.highs, slot, low) === high ? this.keyAt(slot) : undefined;
        if (candidate === undefined) continue;
        if (isPlainlySame(candidate, key)) return slot;
        thread.step();
        const matches = equals(thread, candidate, key);
        // An `__eq__` can change the table that is being searched.
        if (lows !== this.lows || this.keyAt(slot) !== candidate) return this.find(thread, key, low, high);
        if (matches) return slot;
      }
    }
  }

  insert(thread: Thread, key: Value, low: number, high: number): void {
    const unused = ~this.find(thread, key, low, high);
    if (unused < 0) return;
    thread.checkSize(this.count + 1);
    if (typeof key !== 'number') this.isSeeded ||= dependsOnSeed(key, INSPECTION_BUDGET);
    const slot = this.filled > this.count ? this.lastVacancy(unused, low, high) : unused;
    this.occupy(slot, key, low, high);
    if (slot !== unused) return;
    this.filled++;
    if (this.isCrowdedBy(0)) this.regrow(thread);
  }

  /** The last tombstone that a search passed on its way to `unused`, or else that slot. */
  private lastVacancy(unused: number, low: number, high: number): number {
    const { keys, lows } = this;
    const mask = lows.length - 1;
    let vacancy = unused;
    for (let start = low & mask, jumps = 1; ; start = jump(start, low, high, jumps++) & mask) {
      const last = endOfRun(start, mask);
      const isFinal = unused >= start && unused <= last;
      let slot = isFinal ? unused - 1 : last;
      while (slot >= start && keyIn(keys, lows, slot) !== undefined) slot--;
      if (slot >= start) vacancy = slot;
      if (isFinal) return vacancy;
    }
  }

  /** Declines a negative slot, which is how a search says that it failed. */
  removeAt(slot: number): boolean {
    if (slot < 0) return false;
    this.lows[slot] = TOMBSTONE;
    if (this.keys !== undefined) this.keys[slot] = undefined;
    this.count--;
    return true;
  }

  /** The first slot with a key from this one on, or -1. */
  nextSlot(thread: Thread, from: number): number {
    const { keys, lows, firstSlot } = this;
    const start = Math.max(from, firstSlot);
    let slot = start;
    while (slot < lows.length && keyIn(keys, lows, slot) === undefined) slot++;
    if (start === firstSlot) this.firstSlot = slot;
    thread.charge(slot - start);
    return slot < lows.length ? slot : -1;
  }

  /** Visits each key with its hash. It stops early, and returns true, once `visit` returns true. */
  some(thread: Thread, visit: (key: Value, low: number, high: number) => boolean | void): boolean {
    const start = this.nextSlot(thread, 0);
    if (start < 0) return false;
    let slot = start;
    let isStopped = false;
    for (; slot < this.capacity && !isStopped; slot++) {
      const key = this.keyAt(slot);
      if (key === undefined) continue;
      const low = this.lows[slot] as number;
      thread.step();
      isStopped = visit(key, low, highAt(this.highs, slot, low)) === true;
    }
    thread.charge(slot - start);
    return isStopped;
  }

  /** Adds the keys of another set. */
  merge(thread: Thread, other: SetTable): this {
    if (other === this || other.count === 0) return this;
    this.makeRoom(thread, other.count);
    this.isSeeded ||= other.isSeeded;
    if (this.filled > 0) {
      other.some(thread, (key, low, high) => this.insert(thread, key, low, high));
    } else if (this.capacity === other.capacity && other.filled === other.count) {
      thread.charge(other.capacity);
      this.takeOver(other);
      this.keys = other.keys?.slice();
      this.lows = other.lows.slice();
      this.highs = other.highs?.slice();
    } else {
      this.fillFrom(thread, other.keys, other.lows, other.highs);
    }
    return this;
  }

  /** Grows once, ahead of adding this many keys. */
  makeRoom(thread: Thread, extra: number): void {
    if (this.isCrowdedBy(extra)) this.resize(thread, (this.count + extra) * 2);
  }

  /** Rebuilds the table if over a quarter of it is tombstones. */
  sweep(thread: Thread): void {
    if (this.filled - this.count > (this.capacity - 1) >> 2) this.regrow(thread);
  }

  /** Takes the contents of a set that will not be used again. */
  takeOver(other: SetTable): void {
    this.keys = other.keys;
    this.lows = other.lows;
    this.highs = other.highs;
    this.count = other.count;
    this.filled = other.filled;
    this.firstSlot = other.firstSlot;
    this.isSeeded = other.isSeeded;
  }

  clear(): void {
    this.takeOver(this.blank());
  }

  private isCrowdedBy(extra: number): boolean {
    return (this.filled + extra) * 5 >= (this.capacity - 1) * 3;
  }

  private regrow(thread: Thread): void {
    this.resize(thread, this.count * (this.count > 50_000 ? 2 : 4));
  }

  /** To the smallest capacity above `floor`. */
  private resize(thread: Thread, floor: number): void {
    const { keys, lows, highs } = this;
    let capacity = MIN_CAPACITY;
    while (capacity <= floor) capacity *= 2;
    if (capacity === MIN_CAPACITY && lows.length === capacity && this.filled === this.count) return;
    thread.reserve(Math.min(capacity, thread.limits.valueSize), BYTES_PER_SLOT);
    this.lows = new Array<number>(capacity);
    this.keys = this.highs = undefined;
    this.fillFrom(thread, keys, lows, highs);
  }

  /** For a table with no slot in use, and keys that are known to differ. */
  private fillFrom(thread: Thread, keys: Keys, lows: Lows, highs: Highs): void {
    if (keys) this.keys ??= emptySlots(this.capacity);
    if (highs) this.highs ??= new Array<number>(this.capacity);
    const { keys: ownKeys, lows: ownLows, highs: ownHighs } = this;
    const mask = ownLows.length - 1;
    let count = 0;
    for (let from = 0; from < lows.length; from++) {
      const key = keyIn(keys, lows, from);
      if (key === undefined) continue;
      const low = lows[from] as number;
      const high = highAt(highs, from, low);
      const slot = ownLows[low & mask] === undefined ? low & mask : unusedSlot(ownLows, low, high);
      ownLows[slot] = low;
      if (ownKeys !== undefined) ownKeys[slot] = key;
      if (ownHighs !== undefined) ownHighs[slot] = high;
      count++;
    }
    this.filled = this.count = count;
    this.firstSlot = 0;
    thread.charge(lows.length);
  }

  private occupy(slot: number, key: Value, low: number, high: number): void {
    if (this.keys !== undefined || typeof key !== 'number' || key !== low)
      (this.keys ??= this.spellOutKeys())[slot] = key;
    this.lows[slot] = low;
    if (high !== low >> 31) this.highs ??= new Array<number>(this.capacity);
    if (this.highs !== undefined) this.highs[slot] = high;
    this.count++;
    this.firstSlot = Math.min(slot, this.firstSlot);
  }

  private spellOutKeys(): (Value | undefined)[] {
    const keys = emptySlots(this.capacity);
    if (this.count > 0) for (let slot = 0; slot < keys.length; slot++) keys[slot] = this.keyAt(slot);
    return keys;
  }
}

function keyIn(keys: Keys, lows: Lows, slot: number): Value | undefined {
  if (keys !== undefined) return keys[slot];
  const low = lows[slot];
  return low === undefined || low === TOMBSTONE ? undefined : low;
}

function highAt(highs: Highs, slot: number, low: number): number {
  return highs === undefined ? low >> 31 : (highs[slot] ?? low >> 31);
}

function emptySlots(capacity: number): (Value | undefined)[] {
  const slots = new Array<Value | undefined>(capacity);
  // V8 would take it for an array of ints until the first removal, and then discard the code that assumed so.
  slots[0] = undefined;
  return slots;
}

function unusedSlot(lows: Lows, low: number, high: number): number {
  const mask = lows.length - 1;
  for (let start = low & mask, jumps = 1; ; start = jump(start, low, high, jumps++) & mask) {
    for (let slot = start, last = endOfRun(start, mask); slot <= last; slot++)
      if (lows[slot] === undefined) return slot;
  }
}

/** The last slot that is tried before a jump. */
function endOfRun(start: number, mask: number): number {
  return start + NEIGHBOURS <= mask ? start + NEIGHBOURS : start;
}

/** Each jump brings in the hash shifted right by five more bits. */
function jump(slot: number, low: number, high: number, jumps: number): number {
  const shift = 5 * jumps;
  const bits = shift < 32 ? (low >>> shift) | (high << (32 - shift)) : shift < 64 ? high >>> (shift - 32) : 0;
  return (Math.imul(slot, 5) + 1 + bits) | 0;
}

function dependsOnSeed(key: Value, budget: number): boolean {
  if (isInt(key) || typeof key === 'boolean' || key === null) return false;
  if (key instanceof Float) return Number.isNaN(key.value);
  if (key instanceof SetTable) return key.isSeeded;
  if (!(key instanceof Tuple) || key.length > budget) return true;
  const share = Math.floor(budget / (key.length + 1));
  for (let index = 0; index < key.length; index++) {
    const item = key.at(index);
    if (typeof item !== 'number' && dependsOnSeed(item, share)) return true;
  }
  return false;
}
