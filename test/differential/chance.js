/** A seeded source of choices. */
export class Chance {
  /** Each pair of a seed and a stream gives its own sequence, so that any one program can be made again. */
  constructor(seed, stream = 0) {
    this.state = scramble(scramble(seed) + stream);
  }

  /** In `[0, 1)`. */
  fraction() {
    this.state = (this.state + 0x9e3779b9) | 0;
    return scramble(this.state) / 2 ** 32;
  }

  /** Both bounds are included. */
  between(low, high) {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  happens(probability) {
    return this.fraction() < probability;
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** Picks one of the words of a text. */
  word(text) {
    return this.pick(text.trim().split(/\s+/));
  }

  /** Calls one of the makers. */
  oneOf(...makers) {
    return this.pick(makers)();
  }

  some(low, high, make) {
    return Array.from({ length: this.between(low, high) }, (_, index) => make(index));
  }

  /** The text, or nothing. */
  maybe(probability, text) {
    return this.happens(probability) ? text : '';
  }
}

function scramble(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}
