import { CHUNK_BYTES, isTerminal, writeAll } from './descriptors.js';

/** Ends a run whose output has lost its reader, as after `| head`. */
export class OutputClosed extends Error {}

/** Collects output and writes it in large pieces, or at once to a terminal. */
export class BufferedWriter {
  private pending = '';
  private hasReader = true;
  private readonly capacity: number;

  constructor(private readonly descriptor: number) {
    this.capacity = isTerminal(descriptor) ? 0 : CHUNK_BYTES;
  }

  write(text: string): void {
    this.pending += text;
    if (this.pending.length > this.capacity) this.flush();
  }

  /** Throws if the reader had gone by the last flush. A program that fails without printing more keeps its status. */
  flush(): void {
    if (!this.hasReader && this.pending !== '') throw new OutputClosed();
    this.drain();
  }

  /** As `flush`, but never stops the run. */
  drain(): void {
    const text = this.pending;
    this.pending = '';
    if (text !== '') this.hasReader = writeAll(this.descriptor, text);
  }
}
