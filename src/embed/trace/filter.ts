/** Choosing among the events of a trace. */
import type { TraceEvent } from './events.js';

type EventType = TraceEvent['type'];

/** Whether each is about the run as a whole. */
const ABOUT_THE_RUN: Readonly<Record<EventType, boolean>> = {
  'eml:run:start': true,
  'eml:run:done': true,
  'eml:run:error': true,
  'eml:run:incomplete': true,
  'eml:compile:error': true,
  'eml:unsupported': true,
  'eml:assign': false,
  'eml:augment': false,
  'eml:output': false,
  'eml:sum': false,
  'eml:def': false,
  'eml:classdef': false,
  'eml:call': false,
  'eml:return': false,
  'eml:cache:miss': false,
  'eml:cache:hit': false,
  'eml:temporal:start': false,
  'eml:temporal:wait': false,
  'eml:temporal:resolved': false,
  'eml:temporal:timeout': false,
  'eml:temporal:done': false,
};

export const EVENT_TYPES = Object.keys(ABOUT_THE_RUN) as readonly EventType[];

export interface TraceFilter {
  readonly only?: readonly EventType[];
  /** The top level of the entry is at 0. */
  readonly depth?: number;
}

/** A name is a type, with or without `eml:`, or a family such as `cache`. */
export function typesNamed(name: string): EventType[] {
  const full = `eml:${name.replace(/^eml:|:\*?$/g, '')}`;
  return EVENT_TYPES.filter((type) => type === full || type.startsWith(`${full}:`));
}

export function isWanted({ type, depth: own }: TraceEvent, { only, depth = Infinity }: TraceFilter): boolean {
  if (only && !only.includes(type)) return false;
  // A call that is shown has its result shown too, though that comes from the frame below.
  const endsCall = type === 'eml:return' || type === 'eml:cache:miss';
  return ABOUT_THE_RUN[type] || own <= depth + (endsCall ? 1 : 0);
}
