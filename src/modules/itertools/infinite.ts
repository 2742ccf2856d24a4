/** The tools that can go on for ever. Whoever loops over them counts the steps. */
import { Instance } from '../../runtime/classes/instance.js';
import { typeError } from '../../runtime/errors.js';
import { addInts, isInt } from '../../runtime/numbers/int.js';
import { toSize } from '../../runtime/operations/convert.js';
import { iterate } from '../../runtime/operations/iterate.js';
import { binary } from '../../runtime/operations/operators.js';
import { joinReprs } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import type { Type } from '../../runtime/values/type.js';
import { isObject, ValueIterator, type Value } from '../../runtime/values/value.js';
import { isInteger, plainInt } from '../../library/numbers/int.js';
import { toolType, type Advance } from './tool.js';

export const countType = toolType('count');
export const repeatType = toolType('repeat');

class Count extends ValueIterator {
  constructor(
    private readonly thread: Thread,
    private current: Value,
    private readonly stride: Value,
  ) {
    super();
  }

  get type(): Type {
    return countType;
  }

  next(): Value {
    const { current, stride } = this;
    const isPlain = typeof current === 'number' && typeof stride === 'number';
    this.current = isPlain ? addInts(current, stride) : binary(this.thread, '+', current, stride);
    return current;
  }

  override repr(thread: Thread): string {
    return `count(${joinReprs(thread, this.stride === 1 ? [this.current] : [this.current, this.stride])})`;
  }
}

export function count(this: Thread, start: Value = 0, step: Value = 1): Count {
  if (!isNumber(start) || !isNumber(step)) throw typeError('a number is required');
  if (step !== 1 && step !== true) return new Count(this, start, step);
  return new Count(this, isInteger(start) ? plainInt(start) : start, 1);
}

function isNumber(value: Value): boolean {
  if (value instanceof Instance)
    return ['__index__', '__int__', '__float__'].some((name) => value.special(name) !== undefined);
  return isInt(value) || typeof value === 'boolean' || (isObject(value) && value.asFloat !== undefined);
}

class Repeat extends ValueIterator {
  constructor(
    private readonly item: Value,
    private remaining: number,
  ) {
    super();
  }

  get type(): Type {
    return repeatType;
  }

  next(): Value | undefined {
    if (this.remaining === 0) return undefined;
    this.remaining--;
    return this.item;
  }

  override countLeft(): number {
    if (this.remaining === Infinity) throw typeError('len() of unsized object');
    return this.remaining;
  }

  override repr(thread: Thread): string {
    const times = this.remaining === Infinity ? '' : `, ${BigInt(this.remaining)}`;
    return `repeat(${joinReprs(thread, [this.item])}${times})`;
  }
}

export function repeat(this: Thread, item: Value, times?: Value): Repeat {
  return new Repeat(item, times === undefined ? Infinity : Math.max(0, toSize(this, times)));
}

export function cycle(this: Thread, iterable: Value): Advance {
  let source: ValueIterator | undefined = iterate(this, iterable);
  const seen: Value[] = [];
  let position = -1;
  return () => {
    const item = source?.next();
    if (item !== undefined) {
      this.growTo(seen.push(item));
      return item;
    }
    source = undefined;
    return seen.length === 0 ? undefined : seen[(position = (position + 1) % seen.length)];
  };
}
