import { bitLength, makeInt } from '../../runtime/numbers/int.js';
import type { Thread } from '../../runtime/thread.js';
import { Type } from '../../runtime/values/type.js';
import { AttributeHolder, type Int } from '../../runtime/values/value.js';
import { cos, sin } from '../math/trigonometry.js';
import { log } from '../math/exponential.js';
import { MersenneTwister } from './mersenne-twister.js';

export const randomType = new Type('Random', { moduleName: 'random' });

const WORD_BITS = 32;
const MAX_WORD = 0xffff_ffff;

/** A `random.Random`. To give CPython's numbers, each draw must use up just as many words as CPython's does. */
export class Generator extends AttributeHolder {
  twister: MersenneTwister;
  /** Normal deviates come in pairs. */
  spareDeviate: number | undefined = undefined;

  constructor(key: readonly number[]) {
    super();
    this.twister = new MersenneTwister(key);
  }

  get type(): Type {
    return randomType;
  }

  reseed(key: readonly number[]): void {
    this.twister = new MersenneTwister(key);
    this.spareDeviate = undefined;
  }

  fraction(): number {
    return this.twister.fraction();
  }

  /** The first word that is drawn is the lowest. */
  bits(thread: Thread, count: number): Int {
    if (count <= WORD_BITS) return count === 0 ? 0 : this.twister.bits(count);
    thread.reserve(count);
    const words: string[] = [];
    for (let left = count; left > 0; left -= WORD_BITS) {
      words.push(
        this.twister
          .bits(Math.min(left, WORD_BITS))
          .toString(16)
          .padStart(WORD_BITS / 4, '0'),
      );
    }
    return makeInt(BigInt(`0x${words.reverse().join('')}`));
  }

  /** From 0 up to a positive limit. */
  below(thread: Thread, limit: Int): Int {
    const count = limit <= MAX_WORD ? WORD_BITS - Math.clz32(Number(limit)) : bitLength(limit);
    for (;;) {
      const candidate = this.bits(thread, count);
      if (candidate < limit) return candidate;
    }
  }

  /** From the standard normal distribution, by the method of Box and Muller. */
  deviate(): number {
    const spare = this.spareDeviate;
    this.spareDeviate = undefined;
    if (spare !== undefined) return spare;
    const angle = this.fraction() * (2 * Math.PI);
    const radius = Math.sqrt(-2 * log(1 - this.fraction()));
    this.spareDeviate = sin(angle) * radius;
    return cos(angle) * radius;
  }
}
