/**
 * How code pauses. A resumable node runs as a plain one does, on the JS stack, until something below it must pause.
 * Then each node on the way out notes how to go on from where it was, and returns `PAUSED`. The notes become the
 * stack of a strand, which later resumes the innermost one and hands each result to the next.
 */
import type { WaitRequest } from '../../runtime/calls/procedure.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import type { EmlException } from '../../runtime/values/exception.js';
import type { Value } from '../../runtime/values/value.js';
import type { Frame, Node } from '../nodes.js';

export const PAUSED = Symbol('paused');

export type Pausing<Result> = Result | typeof PAUSED;
export type Resumable<Result> = Node<Pausing<Result>>;

/** How a node goes on with the result that it paused for, or with what was thrown in its place. */
class Continuation {
  /** In a strand, the one that takes this one's result. During a pause, the one that was noted before it. */
  next: Continuation | undefined = undefined;

  /** With a frame, `resume` is a `Resume`. */
  constructor(
    readonly resume: (first: never, result: never, state: never) => unknown,
    readonly recover: ((thrown: unknown) => unknown) | undefined,
    private readonly frame?: Frame,
    private readonly state?: unknown,
  ) {}

  goOn(result: unknown): unknown {
    const { resume, frame } = this;
    return frame === undefined
      ? (resume as (result: unknown) => unknown)(result)
      : (resume as Resume<unknown, unknown>)(frame, result, this.state);
  }
}

type Resume<Result, State> = (frame: Frame, result: Result, state: State) => unknown;

/** A plain `yield`. It is the commonest pause by far, so its generator goes on from it with no continuation. */
export interface YieldPoint {
  readonly site: Site;
  /** As a whole statement, it drops what is sent. */
  readonly isStatement: boolean;
}

/** The thread as a `try` found it. It counts from the strand's start, as a generator may be resumed at any depth. */
interface Mark {
  readonly depth: number;
  readonly handling: EmlException | undefined;
}

/** A strand that waits goes back to its own list after this many calls, so that depth costs no JS stack. */
const MAX_NESTED_CALLS = 32;

/** Code that can be paused and resumed as a whole: a generator, or a run that waits. */
export class Strand {
  /** Absent while it runs. */
  innermost: Continuation | undefined;
  /** The thread as the strand found it, when it was last resumed. */
  readonly base: { depth: number; handling: EmlException | undefined } = { depth: 0, handling: undefined };
  /** How many of its handlers it is inside. The exception can't tell, as its caller may be handling the same one. */
  openHandlers = 0;

  constructor(start: () => unknown) {
    this.innermost = new Continuation(start, undefined);
  }

  /** Whether anything would catch what was thrown in. */
  get isGuarded(): boolean {
    let each = this.innermost;
    while (each !== undefined && each.recover === undefined) each = each.next;
    return each !== undefined;
  }
}

/** The pauses of one run. */
export class Scheduler {
  /** Whether the strand that is running can wait for the host. */
  mayWait = false;
  /** Set once a strand that waits has run for long enough that the event loop should have a turn. */
  isTurnOver = false;
  /** Why it paused: for a `yield`, to wait, or with neither just to be resumed. */
  yielded: Value | undefined = undefined;
  awaited: WaitRequest | undefined = undefined;
  /** Absent if it was a `yield from` that yielded. */
  yieldedAt: YieldPoint | undefined = undefined;

  private strand = new Strand(() => null);
  /** The latest note of the pause that is under way, and so the outermost. */
  private unwound: Continuation | undefined = undefined;
  private deepest = 0;

  constructor(readonly thread: Thread) {}

  /** Notes how to go on. The caller returns what this gives. */
  pause<Result>(resume: (result: Result) => unknown, recover?: (thrown: unknown) => unknown): typeof PAUSED {
    return this.note(new Continuation(resume, recover));
  }

  /** As `pause`, with no closure to make. */
  pauseWith<Result, State>(resume: Resume<Result, State>, frame: Frame, state: State): typeof PAUSED {
    return this.note(new Continuation(resume, undefined, frame, state));
  }

  private note(continuation: Continuation): typeof PAUSED {
    continuation.next = this.unwound;
    this.unwound = continuation;
    return PAUSED;
  }

  /** `next(result)`, now or when there is one. */
  after<Result, Next>(result: Pausing<Result>, next: (result: Result) => Pausing<Next>): Pausing<Next> {
    return result === PAUSED ? this.pause(next) : next(result);
  }

  /** A JS `try` that a pause passes through. What `next` throws is not caught. */
  guard<Result, Next>(
    action: () => Pausing<Result>,
    next: (result: Result) => Pausing<Next>,
    recover: (thrown: unknown) => Pausing<Next>,
  ): Pausing<Next> {
    let result: Pausing<Result>;
    try {
      result = action();
    } catch (thrown) {
      return recover(thrown);
    }
    return result === PAUSED ? this.pause(next, recover) : next(result);
  }

  /** Whether a strand that waits should pause before a call or the next turn of a loop. */
  get needsBreak(): boolean {
    return this.mayWait && (this.isTurnOver || this.thread.depth > this.deepest);
  }

  mark(): Mark {
    const { depth, handling } = this.thread;
    const { base, openHandlers } = this.strand;
    // Plain handlers and `__exit__` set the exception without being counted.
    const isInherited = openHandlers === 0 && handling === base.handling;
    return { depth: depth - base.depth, handling: isInherited ? undefined : handling };
  }

  /** The thread's depth and handled exception at the mark. */
  at(mark: Mark): Mark {
    const { base } = this.strand;
    return { depth: base.depth + mark.depth, handling: mark.handling ?? base.handling };
  }

  /** As `Thread.recover`. */
  recover(thrown: unknown, mark: Mark): EmlException {
    const { depth, handling } = this.at(mark);
    return this.thread.recover(thrown, depth, handling);
  }

  /** Runs the action with the exception as the one being handled, and then goes back to the mark's. */
  handling<Result>(exception: EmlException, mark: Mark, action: () => Pausing<Result>): Pausing<Result> {
    const { thread, strand } = this;
    thread.handling = exception;
    strand.openHandlers++;
    return this.guard(
      action,
      (result) => {
        strand.openHandlers--;
        thread.handling = this.at(mark).handling;
        return result;
      },
      (thrown) => {
        strand.openHandlers--;
        throw thrown;
      },
    );
  }

  /** Runs the strand until it ends or pauses. `input` goes to its innermost continuation, or is thrown there. */
  run(strand: Strand, mayWait: boolean, input: unknown, isThrown: boolean): unknown {
    const { strand: outer, mayWait: outerMayWait, deepest } = this;
    this.strand = strand;
    this.mayWait = mayWait;
    try {
      return this.drive(strand, input, isThrown);
    } finally {
      this.strand = outer;
      this.mayWait = outerMayWait;
      this.deepest = deepest;
    }
  }

  private drive(strand: Strand, input: unknown, isThrown: boolean): unknown {
    let outcome = input;
    let hasFailed = isThrown;
    let top = strand.innermost;
    strand.innermost = undefined;
    for (; top !== undefined; top = top.next) {
      const { recover } = top;
      if (hasFailed && recover === undefined) continue;
      if (this.mayWait) this.deepest = this.thread.depth + MAX_NESTED_CALLS;
      try {
        outcome = hasFailed && recover ? recover(outcome) : top.goOn(outcome);
        hasFailed = false;
      } catch (thrown) {
        // The engine's stack can overflow halfway through a pause.
        this.unwound = this.yielded = this.yieldedAt = undefined;
        outcome = thrown;
        hasFailed = true;
      }
      if (outcome !== PAUSED) continue;
      strand.innermost = this.stackOn(top.next);
      return PAUSED;
    }
    if (hasFailed) throw outcome;
    return outcome;
  }

  /** Moves the notes of the pause on top of those that were not reached, and gives the innermost. */
  private stackOn(rest: Continuation | undefined): Continuation | undefined {
    let top = rest;
    for (let each = this.unwound; each !== undefined;) {
      const inner = each.next;
      each.next = top;
      top = each;
      each = inner;
    }
    this.unwound = undefined;
    return top;
  }
}
