import type { WaitingProcedure } from './calls/procedure.js';
import type { Disk } from './files/disk.js';

/** Everything outside itself that a run can reach. */
export interface Host {
  write(text: string): void;
  writeError(text: string): void;
  flush(): void;
  /** The next line without its line end, or `undefined` at the end. The prompt has been written already. */
  readLine(prompt: string): string | undefined;
  /** As `readLine`, where a wait can pass. */
  readingLine?(prompt: string): WaitingProcedure<string | undefined>;
  /** Without it no stream is a terminal, and every line has its line end. */
  readonly stdio?: Stdio;
  /** The files that it grants, if any. */
  readonly disk?: Disk;
  readonly clock: Clock;
  readonly argv: readonly string[];
  /** `random` starts as after `random.seed(seed)`, or unpredictably without one. */
  readonly seed: number | bigint | undefined;
  /** Gives the seed for `random.seed()` and `random.Random()`, which are unpredictable without it. */
  entropy?(): string;
  /** Varies the hashes of strings, and so the order of sets of them. */
  readonly hashSeed: number;
  /** Whether the heap can take this many more bytes. It may halt the run. A host that cannot tell leaves it out. */
  hasRoomFor?(bytes: number): boolean;
  /** Whether the user has asked, since the last call, for a `KeyboardInterrupt`. That also ends a read or a sleep. */
  takeInterrupt?(): boolean;
  /** The output so far, from a host that keeps it. */
  collectedOutput?(): string;
}

/** What a process can tell of its own standard streams. */
export interface Stdio {
  isTerminal(stream: 'stdin' | 'stdout' | 'stderr'): boolean;
  /** Whether the input ended before the line that was last read did. */
  lastLineWasCut(): boolean;
}

/** In seconds. */
export interface Clock {
  /** Since the epoch. */
  time(): number;
  monotonic(): number;
  /** Waits for `seconds`, but for no more than `atMost` of real time, which is what the run has left. */
  sleep(seconds: number, atMost: number): void;
  /** As `sleep`, without blocking, where a wait can pass. */
  sleeping?(seconds: number): WaitingProcedure<void>;
  /** That of local time, which is UTC without one. */
  readonly zone?: Zone;
}

/** A time zone. A `time` is as `Clock.time` gives it. */
export interface Zone {
  /** How many whole seconds its clocks are then ahead of UTC. */
  offsetAt(time: number): number;
  /** What it is then called, such as "EST". */
  nameAt(time: number): string;
}

/** `Infinity` lifts a limit. */
export interface Limits {
  /** A step is a loop iteration, a call, or an item that a builtin visits. */
  readonly steps: number;
  readonly timeMs: number;
  /** Frames, the module's among them. Unless a host sets it, `sys.setrecursionlimit` can raise it. */
  readonly depth: number;
  readonly outputChars: number;
  /** Of one value: characters of a str, items of a container, bits of an int. */
  readonly valueSize: number;
}
