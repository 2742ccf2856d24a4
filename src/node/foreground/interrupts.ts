import { realClock } from '../../embed/clocks.js';
import { Halt } from '../../runtime/halt.js';
import type { Clock } from '../../runtime/host.js';

/** A Ctrl-C that comes later than this after the last is a first one again. */
const INSISTENCE_MS = 5000;

/** Ctrl-C as a worker sees it. The first raises `KeyboardInterrupt`, and a second ends the run. */
export class Interrupts {
  /** Whether one has been taken since the last `clear`. */
  hasHappened = false;
  private takenAt = -Infinity;

  /** `pending` is shared with the main thread, which adds to it. */
  constructor(private readonly pending: Int32Array) {}

  get isPending(): boolean {
    return Atomics.load(this.pending, 0) > 0;
  }

  /** As `Host.takeInterrupt`. */
  readonly take = (): boolean => {
    if (!this.isPending) return false;
    const isSecond =
      Atomics.exchange(this.pending, 0, 0) > 1 || performance.now() - this.takenAt < INSISTENCE_MS;
    this.takenAt = performance.now();
    this.hasHappened = true;
    if (isSecond) throw new Halt({ kind: 'limit', limit: 'signal' }, 'stopped by a second Ctrl-C');
    return true;
  };

  /** The user has gone on with the program, so the next is a first one again. */
  forget(): void {
    this.takenAt = -Infinity;
  }

  /** Drops any that came when there was nothing to stop. */
  clear(): void {
    Atomics.store(this.pending, 0, 0);
    this.hasHappened = false;
    this.forget();
  }

  /** The real clock, with a sleep that Ctrl-C cuts short. */
  readonly clock: Clock = {
    ...realClock,
    sleep: (seconds, atMost) => {
      const end = performance.now() + Math.min(seconds, atMost) * 1000;
      while (performance.now() < end && !this.isPending)
        Atomics.wait(this.pending, 0, 0, end - performance.now());
    },
  };
}
