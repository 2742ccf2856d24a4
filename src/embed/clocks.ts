import type { Clock } from '../runtime/host.js';

export const realClock: Clock = {
  time: () => (performance.timeOrigin + performance.now()) / 1000,
  monotonic: () => performance.now() / 1000,
  sleep: (seconds, atMost) => block(Math.min(seconds, atMost) * 1000),
};

/** A page's main thread may not wait, and an ordinary page has no shared memory to wait on. Those spin. */
export function block(milliseconds: number): void {
  const end = performance.now() + milliseconds;
  try {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  } catch {
    // The loop below does all the waiting.
  }
  while (performance.now() < end);
}

/** Starts at the epoch, and moves only by sleeping, which takes no real time. */
export function virtualClock(): Clock {
  let now = 0;
  return { time: () => now, monotonic: () => now, sleep: (seconds) => void (now += seconds) };
}
