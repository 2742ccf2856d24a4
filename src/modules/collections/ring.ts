import type { Value } from '../../runtime/values/value.js';

const MIN_CAPACITY = 8;

/** A sequence that grows and shrinks at both ends in constant time. Positions must be in range. */
export class Ring {
  length = 0;
  /** Changes whenever items come or go, so that an iteration can tell. */
  version = 0;
  /** The capacity is a power of two, so that a mask wraps a position around. */
  private slots = new Array<Value>(MIN_CAPACITY).fill(null);
  private head = 0;

  at(position: number): Value {
    return this.slots[(this.head + position) & (this.slots.length - 1)];
  }

  put(position: number, item: Value): void {
    this.slots[(this.head + position) & (this.slots.length - 1)] = item;
  }

  push(item: Value): void {
    this.open();
    this.put(this.length - 1, item);
  }

  unshift(item: Value): void {
    this.open();
    this.head = (this.head - 1) & (this.slots.length - 1);
    this.put(0, item);
  }

  pop(): Value {
    return this.close(this.length - 1);
  }

  shift(): Value {
    const item = this.close(0);
    this.head = (this.head + 1) & (this.slots.length - 1);
    return item;
  }

  /** Moves the last `count` items to the front, the shorter way around. Returns how many had to move. */
  rotate(count: number): number {
    if (this.length <= 1) return 0;
    const right = ((count % this.length) + this.length) % this.length;
    const moves = Math.min(right, this.length - right);
    for (let moved = 0; moved < moves; moved++) {
      if (moves === right) this.unshift(this.pop());
      else this.push(this.shift());
    }
    this.version++;
    return moves;
  }

  clear(): void {
    if (this.length > 0) this.version++;
    this.slots = new Array<Value>(MIN_CAPACITY).fill(null);
    this.head = this.length = 0;
  }

  toArray(): Value[] {
    const items = this.slots.slice(this.head, this.head + this.length);
    return items.concat(this.slots.slice(0, this.length - items.length));
  }

  private open(): void {
    if (this.length === this.slots.length) {
      this.slots = this.toArray().concat(new Array<Value>(this.length).fill(null));
      this.head = 0;
    }
    this.length++;
    this.version++;
  }

  private close(position: number): Value {
    const item = this.at(position);
    this.put(position, null);
    this.length--;
    this.version++;
    return item;
  }
}
