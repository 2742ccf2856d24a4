/** Matsumoto and Nishimura's MT19937, seeded from an array as in their 2002 revision. */

export const SIZE = 624;
const REACH = 397;
const TOP_BIT = 0x80000000;

export class MersenneTwister {
  readonly state = new Int32Array(SIZE);
  position = SIZE;

  /** The key is one or more 32-bit words. */
  constructor(key: ArrayLike<number>) {
    const { state } = this;
    state[0] = 19_650_218;
    for (let index = 1; index < SIZE; index++) state[index] = this.spread(index - 1, 1_812_433_253) + index;
    let index = 1;
    for (let turn = 0; turn < Math.max(SIZE, key.length); turn++) {
      index = this.stir(index, 1_664_525, key[turn % key.length] + (turn % key.length));
    }
    for (let turn = 1; turn < SIZE; turn++) index = this.stir(index, 1_566_083_941, -index);
    state[0] = TOP_BIT;
  }

  private spread(index: number, multiplier: number): number {
    return Math.imul(this.state[index] ^ (this.state[index] >>> 30), multiplier);
  }

  /** Mixes a word with the one before it, and returns the index of the next. */
  private stir(index: number, multiplier: number, addend: number): number {
    const { state } = this;
    state[index] = (state[index] ^ this.spread(index - 1, multiplier)) + addend;
    if (index + 1 < SIZE) return index + 1;
    state[0] = state[index];
    return 1;
  }

  private twist(): void {
    const { state } = this;
    for (let index = 0; index < SIZE; index++) {
      const joined = (state[index] & TOP_BIT) | (state[(index + 1) % SIZE] & ~TOP_BIT);
      state[index] = state[(index + REACH) % SIZE] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    }
    this.position = 0;
  }

  /** From 1 to 32 random bits, which are the upper ones of the next word. */
  bits(count: number): number {
    if (this.position === SIZE) this.twist();
    let word = this.state[this.position++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> (32 - count);
  }

  /** From 0 up to 1, with 53 random bits. */
  fraction(): number {
    return (this.bits(27) * 67_108_864 + this.bits(26)) / 9_007_199_254_740_992;
  }
}
