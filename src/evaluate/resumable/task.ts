/** Runs a strand that may wait, as a promise. */
import type { WaitingProcedure } from '../../runtime/calls/procedure.js';
import { atTime, nextTurn } from '../../runtime/event-loop.js';
import { Halt } from '../../runtime/halt.js';
import type { Thread } from '../../runtime/thread.js';
import { performResumably } from './calling.js';
import { PAUSED, Strand, type Scheduler } from './scheduler.js';

/** How long a script runs before the event loop has a turn. */
const TURN_MS = 4;
/** Some hosts stop the clock while code runs. */
const MAX_POLLS_PER_TURN = 256;

/**
 * Runs the procedure under fresh limits. While it waits, its stack and limits are off the thread, so that other
 * tasks and plain calls can use the same variables meanwhile. What ends it early is thrown into the procedure.
 */
export async function runTask<Result>(
  scheduler: Scheduler,
  procedure: WaitingProcedure<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  // A host function may be the caller, with the frames of its own script still on the thread.
  await Promise.resolve();
  return new Task(scheduler, signal).run(
    new Strand(() => performResumably(scheduler, procedure)),
  ) as Promise<Result>;
}

interface Outcome {
  readonly value: unknown;
  readonly isThrown: boolean;
}

const GO_ON: Outcome = { value: undefined, isThrown: false };

function cancellation(): Halt {
  return new Halt({ kind: 'limit', limit: 'signal' }, 'the script was cancelled');
}

class Task {
  private readonly thread: Thread;
  private turnEndsAt = performance.now() + TURN_MS;
  private polls = 0;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.thread = scheduler.thread;
  }

  async run(strand: Strand): Promise<unknown> {
    const { thread, scheduler } = this;
    thread.restart();
    for (let outcome = GO_ON; ;) {
      const result = this.proceed(strand, outcome);
      if (result !== PAUSED) return result;
      const { awaited } = scheduler;
      scheduler.awaited = undefined;
      const saved = thread.suspend();
      const pausedAt = performance.now();
      outcome = awaited ? await this.wait(awaited.promise, awaited.timed ? saved.deadline : Infinity) : GO_ON;
      const untimed = awaited?.timed === false ? performance.now() - pausedAt : 0;
      if (this.isTurnOver()) await this.giveTurn();
      thread.restore({ ...saved, deadline: saved.deadline + untimed });
      if (this.signal?.aborted) outcome = { value: cancellation(), isThrown: true };
    }
  }

  /** Runs until the strand ends, waits or has used up its turn. */
  private proceed(strand: Strand, { value, isThrown }: Outcome): unknown {
    const { thread, scheduler } = this;
    thread.onPoll = () => {
      if (this.signal?.aborted) throw cancellation();
      this.polls++;
      scheduler.isTurnOver = this.isTurnOver();
    };
    try {
      let result = scheduler.run(strand, true, value, isThrown);
      while (result === PAUSED && !scheduler.awaited && !scheduler.isTurnOver)
        result = scheduler.run(strand, true, undefined, false);
      return result;
    } finally {
      thread.onPoll = undefined;
      scheduler.isTurnOver = false;
    }
  }

  private isTurnOver(): boolean {
    return this.polls >= MAX_POLLS_PER_TURN || performance.now() >= this.turnEndsAt;
  }

  private async giveTurn(): Promise<void> {
    await nextTurn();
    this.polls = 0;
    this.turnEndsAt = performance.now() + TURN_MS;
  }

  /** Ends when the promise settles, the signal is aborted or the time is up. */
  private async wait(promise: PromiseLike<unknown>, deadline: number): Promise<Outcome> {
    const { signal, thread } = this;
    let settle!: (outcome: Outcome) => void;
    const settled = new Promise<Outcome>((resolve) => (settle = resolve));
    const onAbort = (): void => settle(GO_ON);
    const cancelTimer = atTime(deadline, () => settle({ value: thread.timeIsUp(), isThrown: true }));
    Promise.resolve(promise).then(
      (value) => settle({ value, isThrown: false }),
      (value: unknown) => settle({ value, isThrown: true }),
    );
    if (signal?.aborted) onAbort();
    signal?.addEventListener('abort', onAbort);
    const outcome = await settled;
    signal?.removeEventListener('abort', onAbort);
    cancelTimer();
    return outcome;
  }
}
