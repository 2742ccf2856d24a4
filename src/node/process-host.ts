import { realClock } from '../embed/clocks.js';
import type { Clock, Host } from '../runtime/host.js';
import { BufferedWriter, STDERR, STDIN, STDOUT, writeAll } from './descriptors.js';
import { tuneForLongRun } from './engine-tuning.js';
import { HeapWatch } from './heap.js';
import { LineReader } from './line-reader.js';

export interface ProcessHostOptions {
  readonly argv: readonly string[];
  readonly seed?: number | bigint;
  readonly clock?: Clock;
  /** Lines to read in place of standard input. Each is echoed, as a terminal would show it. */
  readonly typedLines?: readonly string[];
}

/** Connects a run to this process's standard streams. Flush it when the run ends, however it ends. */
export class ProcessHost implements Host {
  readonly argv: readonly string[];
  readonly seed: number | bigint | undefined;
  readonly clock: Clock;
  readonly hashSeed = 0;
  readonly onLongRun = tuneForLongRun;
  readonly hasRoomFor = new HeapWatch().hasRoomFor;
  private readonly output = new BufferedWriter(STDOUT);
  private readonly input = new LineReader(STDIN, () => this.flush());
  private readonly typedLines: Iterator<string, undefined> | undefined;

  constructor({ argv, seed, clock = realClock, typedLines }: ProcessHostOptions) {
    this.argv = argv;
    this.seed = seed;
    this.clock = clock;
    this.typedLines = typedLines?.values();
  }

  write(text: string): void {
    this.output.write(text);
  }

  /** The two streams stay in order where they go to the same place. */
  writeError(text: string): void {
    this.flush();
    writeAll(STDERR, text);
  }

  flush(): void {
    this.output.flush();
  }

  readLine(): string | undefined {
    if (!this.typedLines) return this.input.next();
    const line = this.typedLines.next().value;
    if (line !== undefined) this.write(`${line}\n`);
    return line;
  }
}
