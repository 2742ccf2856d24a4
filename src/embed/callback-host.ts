import { waitFor, type WaitingProcedure } from '../runtime/calls/procedure.js';
import type { Disk } from '../runtime/files/disk.js';
import type { Clock, Host } from '../runtime/host.js';
import { realClock, virtualClock } from './clocks.js';
import { diskFor, type FileOptions } from './files.js';
import { cannotWait, disown, isPromise } from './promises.js';

export interface HostOptions extends FileOptions {
  /** The lines that `input()` reads. When they run out, it raises `EOFError`. */
  readonly input?: readonly string[] | ((prompt: string) => string | undefined);
  /** Takes the output as it comes, in place of collecting it. */
  readonly onOutput?: (text: string) => void;
  /** The same for `sys.stderr`. */
  readonly onErrorOutput?: (text: string) => void;
  /** `sys.argv`, after the script's path. */
  readonly args?: readonly string[];
  /** `random` starts as after `random.seed(seed)`. */
  readonly seed?: number | bigint;
  /** As in a session, `time` starts at 0 and moves only by `sleep`, which returns at once. */
  readonly virtualClock?: boolean;
}

export interface AsyncHostOptions extends Omit<HostOptions, 'input'> {
  /** As for `run`, but the function may give a promise. */
  readonly input?: readonly string[] | ((prompt: string) => Line | PromiseLike<Line>);
  /** Is asked in place of `input` where the script cannot wait, as in the key of a sort. */
  readonly blockingInput?: (prompt: string) => Line;
}

type Line = string | null | undefined;

/** What only this package's own hosts can give. */
export interface Platform extends Partial<
  Pick<Host, 'flush' | 'clock' | 'hashSeed' | 'entropy' | 'hasRoomFor' | 'takeInterrupt' | 'stdio'>
> {
  /** `sys.argv[0]`, where that is not the path. */
  readonly programName?: string;
}

/** The host of every run: callbacks, or else strings in memory. */
export class CallbackHost implements Host {
  output = '';
  errorOutput = '';
  readonly clock: Clock;
  readonly disk: Disk | undefined;
  readonly stdio: Host['stdio'];
  readonly argv: readonly string[];
  readonly seed: number | bigint | undefined;
  readonly hashSeed: number;
  readonly entropy: Host['entropy'];
  readonly hasRoomFor: Host['hasRoomFor'];
  readonly takeInterrupt: Host['takeInterrupt'];
  /** Whether a run that can wait is under way. */
  isInTask = (): boolean => false;
  private linesRead = 0;

  constructor(
    path: string,
    private readonly options: AsyncHostOptions,
    private readonly platform: Platform = {},
  ) {
    this.argv = [platform.programName ?? path, ...(options.args ?? [])];
    this.clock = options.virtualClock ? virtualClock() : (platform.clock ?? realClock);
    this.disk = diskFor(options);
    this.stdio = platform.stdio;
    this.hashSeed = platform.hashSeed ?? 0;
    this.entropy = platform.entropy;
    this.hasRoomFor = platform.hasRoomFor;
    this.takeInterrupt = platform.takeInterrupt;
    this.seed = options.seed;
    if (typeof this.seed === 'number' && !Number.isInteger(this.seed))
      throw new RangeError('seed must be an integer');
    const { input = [] } = options;
    if (typeof input !== 'function' && !Array.isArray(input))
      throw new TypeError('input must be an array of lines, or a function');
  }

  write(text: string): void {
    if (!this.options.onOutput) this.output += text;
    else if (text !== '') this.options.onOutput(text);
  }

  writeError(text: string): void {
    if (!this.options.onErrorOutput) this.errorOutput += text;
    else if (text !== '') this.options.onErrorOutput(text);
  }

  flush(): void {
    this.platform.flush?.();
  }

  readLine(prompt: string): string | undefined {
    const { blockingInput } = this.options;
    const line = blockingInput ? blockingInput(prompt) : this.ask(prompt);
    if (isPromise(line)) {
      disown(line);
      if (this.isInTask()) throw cannotWait('input');
    }
    return checkedLine(line);
  }

  *readingLine(prompt: string): WaitingProcedure<string | undefined> {
    if (typeof this.options.input !== 'function') return checkedLine(this.ask(prompt));
    // It is asked once the wait has begun, so that an `input` which blocks takes none of the script's time either.
    return checkedLine(
      yield* waitFor(
        Promise.resolve().then(() => this.ask(prompt)),
        false,
      ),
    );
  }

  private ask(prompt: string): unknown {
    const { input = [] } = this.options;
    return typeof input === 'function' ? input(prompt) : input[this.linesRead++];
  }

  collectedOutput(): string {
    return this.output;
  }
}

function checkedLine(line: unknown): string | undefined {
  if (typeof line === 'string' || line === undefined || line === null) return line ?? undefined;
  throw new TypeError('input must give strings; use runAsync, or use spawn, for input that is async');
}
