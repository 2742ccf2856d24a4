import type { TracebackFrame } from '../error.js';
import type { TraceEvent } from './events.js';

/** JSON leaves out a field that is undefined. */
const NOT_IN_THE_FORMAT = { place: undefined, depth: undefined };

/**
 * Makes a function that gives each event of a run its line of `eml-trace-v1`. `now` is in epoch milliseconds.
 * `fieldsOf` gives more fields to an event that has a place.
 */
export function jsonFormatter(
  now: () => number,
  fieldsOf?: (place: TracebackFrame) => object,
): (event: TraceEvent) => string {
  let seq = 0;
  let time = NaN;
  let ts = '';
  return (event) => {
    const current = now();
    if (current !== time) ts = new Date((time = current)).toISOString();
    seq++;
    const envelope = { stream: 'eml', proto: 'eml-trace-v1', seq, ts, type: event.type, mono: seq };
    return `${JSON.stringify(Object.assign(envelope, event, NOT_IN_THE_FORMAT, event.place && fieldsOf?.(event.place)))}\n`;
  };
}
