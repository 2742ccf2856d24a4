import { compareItems } from '../operations/compare.js';
import { asIndex, fitsMachineWord } from '../operations/convert.js';
import { indexError, typeError, valueError } from '../errors.js';
import { joinReprs } from '../operations/repr.js';
import type { Thread } from '../thread.js';
import { hashItems } from '../tables/tuple-hash.js';
import { addInts, chargeInt } from '../numbers/int.js';
import { Type } from './type.js';
import { EmlObject, type ComparisonOperator, type Int, type Value } from './value.js';
import { fromCodes } from './text.js';

export const sliceType = new Type('slice');

const MAX_STEP = 2 ** 40;

/** The positions that a slice picks from one sequence: `count` of them, from `start`, and `step` apart. */
export interface Stride {
  readonly start: number;
  readonly step: number;
  readonly count: number;
}

/** The integers of a slice, with `undefined` for a bound that is `None`. */
export interface SliceNumbers {
  readonly start: Int | undefined;
  readonly stop: Int | undefined;
  readonly step: Int;
}

export class Slice extends EmlObject {
  constructor(
    readonly start: Value,
    readonly stop: Value,
    readonly step: Value = null,
  ) {
    super();
  }

  get type(): Type {
    return sliceType;
  }

  private get parts(): Value[] {
    return [this.start, this.stop, this.step];
  }

  /** This can run the program's code, so read the sequence's length after it. */
  numbers(thread: Thread): SliceNumbers {
    const step = sliceBound(thread, this.step) ?? 1;
    if (step === 0) throw valueError('slice step cannot be zero');
    return { start: sliceBound(thread, this.start), stop: sliceBound(thread, this.stop), step };
  }

  /** For a sequence whose length cannot change. */
  within(thread: Thread, length: number): Stride {
    return strideOf(this.numbers(thread), length);
  }

  /** `slice.indices`, for a length of any size. */
  indices(thread: Thread, length: Int): [start: Int, stop: Int, step: Int] {
    const { start, stop, step } = this.numbers(thread);
    chargeInt(thread, length);
    const [lowest, highest] = step > 0 ? [0, length] : [-1, addInts(length, -1)];
    const place = (bound: Int | undefined, whenNone: Int): Int => {
      if (bound === undefined) return whenNone;
      chargeInt(thread, bound);
      const position = bound < 0 ? addInts(bound, length) : bound;
      return position < lowest ? lowest : position > highest ? highest : position;
    };
    return [place(start, step > 0 ? lowest : highest), place(stop, step > 0 ? highest : lowest), step];
  }

  override repr(thread: Thread): string {
    return `slice(${joinReprs(thread, this.parts)})`;
  }

  override hash(thread: Thread): number {
    return hashItems(thread, this.parts, false);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    return other instanceof Slice ? compareItems(thread, operator, this.parts, other.parts) : undefined;
  }
}

export function strideOf({ start, stop, step }: SliceNumbers, length: number): Stride {
  // Any longer step picks the same items, and this one keeps the arithmetic exact.
  const by = Math.max(-MAX_STEP, Math.min(Number(step), MAX_STEP));
  const lowest = by > 0 ? 0 : -1;
  const highest = lowest + length;
  const from = start === undefined ? (by > 0 ? lowest : highest) : clamp(Number(start), lowest, length);
  const to = stop === undefined ? (by > 0 ? highest : lowest) : clamp(Number(stop), lowest, length);
  return { start: from, step: by, count: Math.max(0, Math.ceil((to - from) / by)) };
}

function clamp(index: number, lowest: number, length: number): number {
  return index < 0 ? Math.max(lowest, index + length) : Math.min(index, lowest + length);
}

/** The characters of `text` at a stride. Each must be one unit. */
export function unitsAt(thread: Thread, text: string, { start, step, count }: Stride): string {
  if (step === 1) return text.slice(start, start + count);
  thread.reserveText(count);
  return fromCodes(count, (index) => text.charCodeAt(start + index * step));
}

/** The integer of a slice's bound, or `undefined` for `None`. */
export function sliceBound(thread: Thread, bound: Value): Int | undefined {
  if (bound === null) return undefined;
  const index = asIndex(thread, bound);
  if (index === undefined)
    throw typeError('slice indices must be integers or None or have an __index__ method');
  return index;
}

/** A bound counted from the start and kept within `0..length`. */
export function clampBound(thread: Thread, bound: Value, length: number, whenNone: number): number {
  return clamp(Number(sliceBound(thread, bound) ?? whenNone), 0, length);
}

export function checkIndexFits(index: Int): void {
  if (!fitsMachineWord(index)) throw indexError("cannot fit 'int' into an index-sized integer");
}

/** The position that an index names in a sequence. `what` starts the error, as in "list index". */
export function positionOf(index: Int, length: number, what: string): number {
  checkIndexFits(index);
  const position = index < 0 ? Number(index) + length : Number(index);
  if (position < 0 || position >= length) throw indexError(`${what} out of range`);
  return position;
}
