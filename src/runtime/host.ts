/** A node of the evaluator, which takes at most three arguments. */
export type Runnable = (first: never, second: never, third: never) => unknown;

/** Everything outside itself that a run can reach. */
export interface Host {
  write(text: string): void;
  writeError(text: string): void;
  flush(): void;
  /** The next line without its line end, or `undefined` at the end. The prompt has been written already. */
  readLine(prompt: string): string | undefined;
  readonly clock: Clock;
  readonly argv: readonly string[];
  /** `random` starts as after `random.seed(seed)`, or unpredictably without one. */
  readonly seed: number | bigint | undefined;
  /** Varies the hashes of strings, and so the order of sets of them. */
  readonly hashSeed: number;
  /** Whether the heap can take this many more bytes. It may halt the run. A host that cannot tell leaves it out. */
  hasRoomFor?(bytes: number): boolean;
  /** As `Math.random`, which it stands in for when `random` is seeded unpredictably. */
  random?(): number;
  /** Told before the engine's stack overflow becomes a `RecursionError`. What it throws ends the run. */
  onStackOverflow?(): void;
  /** The same node, in a form that the engine compiles as a whole with the nodes below it. */
  compileApart?<Node extends Runnable>(node: Node): Node;
  /** The output so far, from a host that keeps it. */
  collectedOutput?(): string;
}

/** In seconds. */
export interface Clock {
  /** Since the epoch. */
  time(): number;
  monotonic(): number;
  /** Waits for `seconds`, but for no more than `atMost` of real time, which is what the run has left. */
  sleep(seconds: number, atMost: number): void;
}

/** `Infinity` lifts a limit. */
export interface Limits {
  /** A step is a loop iteration, a call, or an item that a builtin visits. */
  readonly steps: number;
  readonly timeMs: number;
  /** Frames, the module's among them. */
  readonly depth: number;
  readonly outputChars: number;
  /** Of one value: characters of a str, items of a container, bits of an int. */
  readonly valueSize: number;
}
