import type { Thread } from '../../runtime/thread.js';

const ENTRY_SIZE = 3;

/** Serves every match that fits, as no code of the program runs during one. */
let shared: Int32Array | undefined;

/**
 * The matcher's registers, and its stack. An entry is either a choice to go back to (an instruction, a place and a
 * limit) or what a pair of registers held before a change (the complement of its number, and the two values).
 */
export class Trail {
  registers: number[] = [];
  height = 0;
  /** Of the choice that was last taken back. */
  place = 0;
  limit = 0;
  private entries = (shared ??= new Int32Array(1024 * ENTRY_SIZE));

  constructor(readonly thread: Thread) {}

  protected clear(registerCount: number): void {
    this.height = 0;
    this.registers = new Array<number>(registerCount);
    for (let register = 0; register < registerCount; register++) this.registers[register] = -1;
  }

  protected push(instruction: number, place: number, limit: number): void {
    const { height } = this;
    if (height === this.entries.length) this.grow();
    const { entries } = this;
    entries[height] = instruction;
    entries[height + 1] = place;
    entries[height + 2] = limit;
    this.height = height + ENTRY_SIZE;
  }

  protected store(register: number, first: number, second: number): void {
    const { registers } = this;
    this.push(~register, registers[register], registers[register + 1]);
    registers[register] = first;
    registers[register + 1] = second;
  }

  /** Undoes all since the latest choice, and gives its instruction, or -1 if there is none. */
  protected backtrack(): number {
    const { entries, registers } = this;
    while (this.height > 0) {
      const top = (this.height -= ENTRY_SIZE);
      const head = entries[top];
      if (head >= 0) {
        this.place = entries[top + 1];
        this.limit = entries[top + 2];
        return head;
      }
      registers[~head] = entries[top + 1];
      registers[~head + 1] = entries[top + 2];
    }
    return -1;
  }

  /** Drops the choices above a height. The changes to registers stay, as they may yet have to be undone. */
  protected commit(base: number): void {
    const { entries, height } = this;
    this.thread.charge(height - base);
    this.height = base;
    for (let from = base; from < height; from += ENTRY_SIZE) {
      if (entries[from] < 0) this.push(entries[from], entries[from + 1], entries[from + 2]);
    }
  }

  private grow(): void {
    this.thread.reserve(this.height / ENTRY_SIZE, 2 * ENTRY_SIZE * Int32Array.BYTES_PER_ELEMENT);
    const grown = new Int32Array(2 * this.height);
    grown.set(this.entries);
    this.entries = grown;
  }
}
