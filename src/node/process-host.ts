import { realClock } from '../embed/clocks.js';
import type { Clock, Host } from '../runtime/host.js';
import { BufferedWriter, readChunk, STDERR, STDIN, STDOUT } from './streams/descriptors.js';
import { HeapWatch } from './worker/heap.js';
import { Handover, NO_JOURNAL, RecordingJournal, type Journal } from './journal.js';
import { LineReader } from './streams/line-reader.js';

export interface ProcessHostOptions {
  readonly argv: readonly string[];
  readonly seed?: number | bigint;
  readonly clock?: Clock;
  /** Lines to read in place of standard input. Each is echoed, as a terminal would show it. */
  readonly typedLines?: readonly string[];
  /** With one that records, an overflow of the stack is a `Handover`. */
  readonly journal?: Journal;
}

/** Connects a run to this process's standard streams. Flush it when the run ends, however it ends. */
export class ProcessHost implements Host {
  readonly argv: readonly string[];
  readonly seed: number | bigint | undefined;
  readonly clock: Clock;
  readonly hashSeed = 0;
  private readonly journal: Journal;
  private readonly heap = new HeapWatch();
  private readonly output: BufferedWriter;
  private readonly input: LineReader;
  private readonly typedLines: Iterator<string, undefined> | undefined;
  private canHandOver: boolean;

  constructor({ argv, seed, clock = realClock, typedLines, journal = NO_JOURNAL }: ProcessHostOptions) {
    this.argv = argv;
    this.seed = seed;
    this.journal = journal;
    this.canHandOver = journal instanceof RecordingJournal;
    this.clock = {
      time: () => journal.read(() => clock.time()),
      monotonic: () => journal.read(() => clock.monotonic()),
      sleep: (seconds, atMost) => journal.read(() => clock.sleep(seconds, atMost)),
    };
    this.output = new BufferedWriter(STDOUT, (descriptor, text) => journal.write(descriptor, text));
    this.input = new LineReader(() => {
      this.flush();
      return journal.read(() => readChunk(STDIN));
    });
    this.typedLines = typedLines?.values();
  }

  random(): number {
    return this.journal.read(Math.random);
  }

  hasRoomFor(bytes: number): boolean {
    const hasRoom = this.heap.hasRoomFor(bytes);
    // Another process would not run out at the same point.
    this.canHandOver &&= hasRoom;
    return hasRoom;
  }

  onStackOverflow(): void {
    if (this.canHandOver) throw new Handover();
  }

  write(text: string): void {
    this.output.write(text);
  }

  /** The two streams stay in order where they go to the same place. */
  writeError(text: string): void {
    this.flush();
    this.journal.write(STDERR, text);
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
