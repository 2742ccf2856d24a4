import type { Reporter } from './reporter.js';

/** What `JSON.stringify` leaves raw, though it can control a terminal or reorder its text. */
const UNSAFE = /[\u007f-\u009f\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

export function jsonReporter(): Reporter {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return { end: (report) => `${JSON.stringify(report, undefined, 2).replace(UNSAFE, escape)}\n` };
}
