import { asException, memoryError, recursionError } from './errors.js';
import { exceptionTypes } from './values/exception-types.js';
import { EmlException } from './values/exception.js';
import { exceeded, type Halt } from './halt.js';
import type { Host, Limits } from './host.js';
import type { Library } from './library.js';
import type { Site, Traceback } from './site.js';
import type { Type } from './values/type.js';
import type { EmlObject } from './values/value.js';

/** Steps between looks at the clock and the heap. */
const SHORT_SLICE = 1024;
const LONG_SLICE = 32_768;
/** The first polls come sooner, so that V8 has seen one before it optimises the code that counts steps. */
const EARLY_POLLS = 4;
/** Copying or scanning this many items natively counts as one step. */
const ITEMS_PER_STEP = 32;
/** A value smaller than this is left to the periodic look at the heap. */
const LARGE_VALUE = 65_536;
const BYTES_PER_ITEM = 8;
const BYTES_PER_CHARACTER = 2;
const BYTES_PER_BIT = 1 / 8;
/** A full array moves to a store half as large again. V8 aborts if that is more than it can address. */
const GROWTH_FACTOR = 1.5;
const MAX_GROWING_ARRAY = 89_000_000;
/** About what CPython's own stack holds. A worker's would let a walk run on for seconds, and succeed where it fails. */
const MAX_NESTING = 50_000;

/** The stack of a run, and what is left of its limits. */
export interface SuspendedRun {
  readonly site: Site | undefined;
  readonly handling: EmlException | undefined;
  readonly callers: readonly (Site | undefined)[];
  readonly stepsLeft: number;
  readonly outputLeft: number;
  readonly deadline: number;
}

/**
 * The state of one run: its place, its call stack and what is left of its limits.
 *
 * A throw unwinds none of this. Calls need no `try`, and whoever catches finds the stack as it was at the
 * throw. So catch only through `recover` or `attempt`, which read the traceback off it and then unwind it.
 */
export class Thread {
  /** Where the innermost frame is. A node sets it before anything that can fail or call. */
  site: Site | undefined = undefined;
  /** The number of frames. */
  depth = 0;
  /** The exception whose handler is running. */
  handling: EmlException | undefined = undefined;
  /** The upper 32 bits of the hash last computed; see hash.ts. */
  hashHigh = 0;
  /** Whether the program has seen anything that `Host.hashSeed` decides. */
  observedHashOrder = false;
  /** Containers whose `repr` is under way. */
  readonly printing = new Set<EmlObject>();
  /** Told after each `print`, prompt and write to `sys.stdout`. */
  onOutput: ((text: string, end: string) => void) | undefined = undefined;
  /** Told of each link that a traceback gains, while the frame at that depth is still on the stack. */
  onTraceback: ((link: Traceback, depth: number) => void) | undefined = undefined;
  /** Takes over `repr` of every object, however deeply it is nested. */
  reprOf?(object: EmlObject): string;
  /** Present while a run that can wait is on the thread. Polls then come often. */
  onPoll: (() => void) | undefined = undefined;
  /** No `recursionLimit` lets calls nest deeper than this. */
  depthCeiling = Infinity;

  /** `callers[d]` is where frame `d` was entered from. */
  private readonly callers: (Site | undefined)[] = [];
  private maxDepth: number;
  private chosenDepth: number;
  private nesting = 0;
  private fuel = 0;
  private polls = 0;
  private stepsBeyondFuel = 0;
  private outputLeft = 0;
  /** Until the next poll, an array may grow to this length with no further check. */
  private safeLength = 0;
  private deadline = Infinity;
  private readonly identities = new WeakMap<EmlObject, number>();
  private identityCount = 0;

  constructor(
    readonly host: Host,
    readonly library: Library,
    readonly limits: Limits,
  ) {
    this.maxDepth = this.chosenDepth = limits.depth;
    this.restart();
  }

  /** The depth that the program has asked for. */
  get recursionLimit(): number {
    return this.chosenDepth;
  }

  set recursionLimit(depth: number) {
    this.chosenDepth = depth;
    this.maxDepth = Math.min(depth, this.depthCeiling);
  }

  /** Gives the limits afresh, and drops whatever an ended run left on the stack. */
  restart(): void {
    this.site = this.handling = undefined;
    this.depth = this.nesting = this.fuel = 0;
    this.printing.clear();
    this.stepsBeyondFuel = this.limits.steps;
    this.outputLeft = this.limits.outputChars;
    this.deadline = this.limits.timeMs === Infinity ? Infinity : performance.now() + this.limits.timeMs;
  }

  /** Takes a run that waits off the thread, which is then free for another. */
  suspend(): SuspendedRun {
    const { site, handling, outputLeft, deadline } = this;
    const callers = this.callers.slice(0, this.depth);
    const stepsLeft = this.stepsBeyondFuel + this.fuel;
    this.unwind(0, undefined);
    return { site, handling, callers, stepsLeft, outputLeft, deadline };
  }

  restore({ site, handling, callers, stepsLeft, outputLeft, deadline }: SuspendedRun): void {
    this.restart();
    callers.forEach((caller) => (this.callers[this.depth++] = caller));
    this.site = site;
    this.handling = handling;
    this.stepsBeyondFuel = stepsLeft;
    this.outputLeft = outputLeft;
    this.deadline = deadline;
  }

  /** Counts one step. Every loop whose length a program controls must count its turns. */
  step(): void {
    this.stepAt(this.site);
  }

  /** A step of a loop in the program, which has no other reason to set `site`. */
  stepAt(site: Site | undefined): void {
    if (--this.fuel >= 0) return;
    this.site = site;
    this.poll();
  }

  /** Counts native work, such as a copy or a search, over `size` items or characters. */
  charge(size: number): void {
    if (size < ITEMS_PER_STEP) return;
    const steps = Math.floor(size / ITEMS_PER_STEP);
    if (steps <= this.fuel) {
      this.fuel -= steps;
    } else {
      this.stepsBeyondFuel -= steps;
      this.poll();
    }
  }

  /** As `charge`, for work that may not happen: it brings the next poll nearer, and counts no steps. */
  hasten(size: number): void {
    const steps = Math.min(Math.floor(size / ITEMS_PER_STEP), Math.max(this.fuel, 0)) | 0;
    this.fuel -= steps;
    this.stepsBeyondFuel += steps;
  }

  /** Call before building a value of this size. It raises `MemoryError`, and charges for the work. */
  reserve(size: number, bytesEach = BYTES_PER_ITEM): void {
    this.checkSize(size);
    if (size >= LARGE_VALUE && this.host.hasRoomFor?.(size * bytesEach) === false) throw memoryError();
    this.charge(size);
  }

  reserveText(length: number): void {
    this.reserve(length, BYTES_PER_CHARACTER);
  }

  reserveBits(count: number): void {
    this.reserve(count, BYTES_PER_BIT);
  }

  /** For a value that grows a little at a time, whose work is already counted. */
  checkSize(size: number): void {
    if (size > this.limits.valueSize) throw memoryError();
  }

  /** Call before a container grows to this length. */
  growTo(length: number): void {
    if (length > this.safeLength) this.checkGrowth(length);
  }

  private checkGrowth(length: number): void {
    const most = Math.min(this.limits.valueSize, MAX_GROWING_ARRAY);
    const ahead = Math.min(length + LARGE_VALUE, most);
    if (length > most) throw memoryError();
    if (length > LARGE_VALUE && this.host.hasRoomFor?.(ahead * GROWTH_FACTOR * BYTES_PER_ITEM) === false)
      throw memoryError();
    this.safeLength = ahead | 0;
  }

  /** Checks the steps, the time, the heap and Ctrl-C now. */
  poll(): void {
    const stepsLeft = this.stepsBeyondFuel + this.fuel;
    if (stepsLeft < 0) throw exceeded('steps', `${this.limits.steps} steps`);
    const timed = this.deadline !== Infinity;
    if (timed && performance.now() >= this.deadline) throw this.timeIsUp();
    const isWatched = timed || this.onPoll !== undefined;
    // `| 0` keeps the field a small integer, which V8 need not box.
    this.fuel = Math.min(stepsLeft, isWatched || this.polls++ < EARLY_POLLS ? SHORT_SLICE : LONG_SLICE) | 0;
    this.stepsBeyondFuel = stepsLeft - this.fuel;
    this.safeLength = 0;
    if (this.host.hasRoomFor?.(0) === false) throw memoryError();
    this.onPoll?.();
    this.checkInterrupt();
  }

  timeIsUp(): Halt {
    return exceeded('timeMs', `${this.limits.timeMs} ms`);
  }

  protected checkInterrupt(): void {
    if (this.host.takeInterrupt?.()) throw new EmlException(exceptionTypes.KeyboardInterrupt, []);
  }

  /** Writes what the output limit allows, and halts if that is not all. */
  write(text: string, stream: 'write' | 'writeError' = 'write'): void {
    const allowed = text.length <= this.outputLeft ? text : text.slice(0, this.outputLeft);
    this.outputLeft -= allowed.length;
    this.charge(allowed.length);
    this.host[stream](allowed);
    if (allowed.length < text.length) {
      throw exceeded('outputChars', `${this.limits.outputChars} characters of output`);
    }
    // A slow terminal can put a long time between two polls.
    this.checkInterrupt();
  }

  /** Waiting for a person is not the program's time. */
  readLine(prompt: string): string | undefined {
    const timeLeft = this.deadline - performance.now();
    const line = this.host.readLine(prompt);
    this.deadline = performance.now() + timeLeft;
    if (line === undefined) this.checkInterrupt();
    return line;
  }

  sleep(seconds: number): void {
    this.host.flush();
    this.host.clock.sleep(seconds, Math.max(0, this.deadline - performance.now()) / 1000);
    this.poll();
  }

  /** Pushes a frame. Pair it with `leave` on the normal path only. */
  enter(): void {
    this.enterAt(this.site);
  }

  leave(): void {
    this.site = this.callers[--this.depth];
  }

  /** As `enter`, for a call in the program, which has no other reason to set `site`. */
  enterAt(site: Site | undefined): void {
    if (this.depth >= this.maxDepth) {
      this.site = site;
      throw recursionError();
    }
    this.stepAt(site);
    this.callers[this.depth++] = site;
  }

  /** As `leave`, given where the frame was entered from. */
  leaveTo(site: Site | undefined): void {
    this.depth--;
    this.site = site;
  }

  /** A builtin goes one level down into nested data. Pair it with `ascend` on the normal path only. */
  descend(): void {
    if (++this.nesting > MAX_NESTING) throw recursionError();
  }

  /** A catch further down has started the count afresh, so it may be 0 already. */
  ascend(): void {
    if (this.nesting > 0) this.nesting--;
  }

  /** The frames above the first `depth - 1`, in front of `inner`. */
  traceback(depth: number, inner?: Traceback): Traceback | undefined {
    let traceback = inner;
    for (let frame = this.depth; frame >= depth; frame--) {
      const site = frame === this.depth ? this.site : this.callers[frame];
      if (!site) continue;
      traceback = { site, inner: traceback };
      this.onTraceback?.(traceback, frame);
    }
    return traceback;
  }

  /**
   * Takes in a throw, and unwinds to the `depth` and `handling` that the catcher had before its `try`.
   * What is not an exception is thrown on.
   */
  recover(thrown: unknown, depth: number, handling: EmlException | undefined): EmlException {
    const exception = asException(thrown);
    if (!exception) throw thrown;
    exception.traceback = this.traceback(depth, exception.traceback);
    if (!exception.contextIsSettled) chain(exception, this.handling);
    this.unwind(depth, handling);
    return exception;
  }

  /** As `recover`, but an exception of any other type is thrown on too. */
  recoverOnly(type: Type, thrown: unknown, depth: number, handling: EmlException | undefined): EmlException {
    const exception = this.recover(thrown, depth, handling);
    if (!exception.is(type)) throw this.resume(exception);
    return exception;
  }

  unwind(depth: number, handling: EmlException | undefined): void {
    if (this.depth > depth) this.site = this.callers[depth];
    this.depth = depth;
    this.nesting = 0;
    this.handling = handling;
  }

  /** Readies a recovered exception to be thrown on as if it had not been caught. */
  resume(exception: EmlException): EmlException {
    if (exception.traceback) {
      this.site = exception.traceback.site;
      exception.traceback = exception.traceback.inner;
    }
    return exception;
  }

  /** `try: action() except type: fallback()` */
  attempt<Result>(action: () => Result, type: Type, fallback: (caught: EmlException) => Result): Result {
    const { depth, handling } = this;
    try {
      return action();
    } catch (thrown) {
      return fallback(this.recoverOnly(type, thrown, depth, handling));
    }
  }

  /** Where the running frame was entered from. */
  get caller(): Site | undefined {
    return this.callers[this.depth - 1];
  }

  /** Stands in for an address: distinct for each object, and the same from run to run. */
  identityOf(object: EmlObject): number {
    let identity = this.identities.get(object);
    if (identity === undefined) {
      identity = 0x7f00_0000_0000 + 16 * ++this.identityCount;
      this.identities.set(object, identity);
    }
    return identity;
  }
}

/** Sets `__context__`, first cutting any link that would close a cycle. */
function chain(exception: EmlException, context: EmlException | undefined): void {
  exception.contextIsSettled = true;
  if (!context || context === exception) return;
  const seen = new Set<EmlException>();
  for (let link: EmlException | undefined = context; link && !seen.has(link); link = link.context) {
    seen.add(link);
    if (link.context === exception) link.context = undefined;
  }
  exception.context = context;
}
