import { compareItems } from '../operations/compare.js';
import { asIndex, fitsMachineWord } from '../operations/convert.js';
import { indexError, typeError } from '../errors.js';
import { joinReprs } from '../operations/repr.js';
import type { Thread } from '../thread.js';
import { hashItems } from '../tables/tuple-hash.js';
import { Type } from './type.js';
import { EmlObject, type ComparisonOperator, type Int, type Value } from './value.js';

export const sliceType = new Type('slice');

/** EML has no syntax for a step, so a slice never has one. */
export class Slice extends EmlObject {
  constructor(
    readonly start: Value,
    readonly stop: Value,
  ) {
    super();
  }

  get type(): Type {
    return sliceType;
  }

  private get parts(): Value[] {
    return [this.start, this.stop, null];
  }

  /** The bounds within a sequence of this length, with `start <= stop`. */
  within(thread: Thread, length: number): { start: number; stop: number } {
    const start = clampBound(thread, this.start, length, 0);
    return { start, stop: Math.max(start, clampBound(thread, this.stop, length, length)) };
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
  const index = Number(sliceBound(thread, bound) ?? whenNone);
  return index < 0 ? Math.max(0, index + length) : Math.min(index, length);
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
