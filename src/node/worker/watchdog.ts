/** A script gets this long past its time limit to stop by itself, which gives a traceback and keeps the worker. */
const GRACE_MS = 500;
/** `setTimeout` takes a longer delay to mean none. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** The time limit as kept from outside the worker, where nothing that the script waits for can hold it up. */
export class Watchdog {
  private timer: NodeJS.Timeout | undefined;
  private timeLeft = Infinity;
  private since = 0;
  private message = '';

  constructor(private readonly onExpiry: (message: string) => void) {}

  start(ms: number, message: string): void {
    this.pause();
    this.timeLeft = ms + GRACE_MS;
    this.message = message;
    this.resume();
  }

  pause(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.timeLeft -= performance.now() - this.since;
  }

  resume(): void {
    if (this.timer || this.timeLeft > MAX_DELAY_MS) return;
    this.since = performance.now();
    // If the host was busy, the worker may have ended in time. Its messages come before an immediate does.
    const timer = setTimeout(
      () => setImmediate(() => this.timer === timer && this.onExpiry(this.message)),
      this.timeLeft,
    );
    this.timer = timer;
  }
}
