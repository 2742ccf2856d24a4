import { waitFor } from '../runtime/calls/procedure.js';
import { atTime } from '../runtime/event-loop.js';
import type { Clock, Zone } from '../runtime/host.js';

/** Within the years that a JS `Date` can hold. */
const MAX_DATE_MS = 8.64e15;
/** Each knows the short names of its own part of the world, and writes the others as "GMT+9". */
const NAMING_LOCALES = ['en-US', 'en-GB', 'en-AU', 'en-IN'];
const namers: Intl.DateTimeFormat[] = [];

function dateAt(time: number): Date {
  return new Date(Math.max(-MAX_DATE_MS, Math.min(time * 1000, MAX_DATE_MS)));
}

/** The zone that the machine is set to. */
const localZone: Zone = {
  offsetAt: (time) => Math.round(-60 * dateAt(time).getTimezoneOffset()) + 0,
  nameAt(time) {
    let name = '';
    for (const [index, locale] of NAMING_LOCALES.entries()) {
      namers[index] ??= new Intl.DateTimeFormat(locale, { timeZoneName: 'short' });
      name =
        namers[index].formatToParts(dateAt(time)).find(({ type }) => type === 'timeZoneName')?.value ?? '';
      if (!/\d/.test(name)) break;
    }
    return name;
  },
};

export const realClock: Clock = {
  zone: localZone,
  time: () => (performance.timeOrigin + performance.now()) / 1000,
  monotonic: () => performance.now() / 1000,
  sleep: (seconds, atMost) => block(Math.min(seconds, atMost) * 1000),
  *sleeping(seconds) {
    let cancel = (): void => undefined;
    const end = performance.now() + seconds * 1000;
    try {
      yield* waitFor(new Promise<void>((resolve) => (cancel = atTime(end, resolve))), true);
    } finally {
      cancel();
    }
  },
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
