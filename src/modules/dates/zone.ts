/** Local time. Both kinds of time are in seconds: a timestamp since the epoch, and a wall time since 1970 began there. */
import type { Zone } from '../../runtime/host.js';
import type { Thread } from '../../runtime/thread.js';
import { dayOf, EPOCH_ORDINAL, ordinalOf, SECONDS_PER_DAY } from './calendar.js';

const UTC: Zone = { offsetAt: () => 0, nameAt: () => 'UTC' };

export function zoneOf(thread: Thread): Zone {
  return thread.host.clock.zone ?? UTC;
}

export function secondsOf(ordinal: number, hour = 0, minute = 0, second = 0): number {
  return (ordinal - EPOCH_ORDINAL) * SECONDS_PER_DAY + hour * 3600 + minute * 60 + second;
}

export function yearAt(seconds: number): number {
  return dayOf(Math.floor(seconds / SECONDS_PER_DAY) + EPOCH_ORDINAL)[0];
}

/** Two timestamps of the same year: one of standard time, and one of summer time if the zone has it. */
export function seasonsAround(zone: Zone, timestamp: number): [standard: number, summer: number] {
  const [january, july] = [1, 7].map((month) => secondsOf(ordinalOf(yearAt(timestamp), month, 1)));
  return zone.offsetAt(january) <= zone.offsetAt(july) ? [january, july] : [july, january];
}

export function standardOffset(zone: Zone, timestamp: number): number {
  return zone.offsetAt(seasonsAround(zone, timestamp)[0]);
}

/** Where a change of the clocks repeats or skips the wall time, a `fold` of 0 takes the offset before it, and 1 that after. */
export function timestampOf(zone: Zone, wall: number, fold: number): number {
  const offsets = [zone.offsetAt(wall - SECONDS_PER_DAY), zone.offsetAt(wall + SECONDS_PER_DAY)];
  const fitting = offsets.filter((offset) => zone.offsetAt(wall - offset) === offset);
  return wall - (fitting.length === 1 ? fitting[0] : offsets[fold]);
}
