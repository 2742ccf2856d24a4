import type { Thread } from '../../runtime/thread.js';
import { MICROS_PER_SECOND, padded } from '../dates/calendar.js';
import { strftime } from '../dates/strftime.js';
import { partsAt, type TimeParts } from '../dates/struct-time.js';
import { secondsOf } from '../dates/zone.js';
import type { Moment } from './values.js';

/** Whole seconds since 1970 began, by its own clock. */
export function wallOf({ ordinal, micros }: Moment): number {
  return secondsOf(ordinal) + Math.floor(micros / MICROS_PER_SECOND);
}

export function partsOf(moment: Moment): TimeParts {
  return partsAt(wallOf(moment));
}

/** The directives that Python deals with before the C library sees the format. */
const OWN_DIRECTIVES: Readonly<Partial<Record<string, (moment: Moment) => string>>> = {
  '%f': ({ micros }) => padded(micros % MICROS_PER_SECOND, 6),
  '%z': ({ zone }) => zone?.offsetText('') ?? '',
  '%:z': ({ zone }) => zone?.offsetText() ?? '',
  '%Z': ({ zone }) => zone?.str().replaceAll('%', '%%') ?? '',
  '%C': () => '%2C',
  '%F': () => '%4Y-%m-%d',
  '%G': () => '%4G',
  '%Y': () => '%4Y',
};

export function formatMoment(thread: Thread, moment: Moment, format: string): string {
  let length = 0;
  const prepared = format.replace(/%(?::z|[^])/g, (directive) => {
    const text = OWN_DIRECTIVES[directive]?.(moment) ?? directive;
    thread.step();
    thread.checkSize((length += text.length));
    return text;
  });
  return strftime(thread, prepared, partsOf(moment));
}
