/** The events of `eml-trace-v1`. Every value in them is a `repr`. */
import type { TemporalEvent } from '../../evaluate/observer.js';
import type { TracebackFrame } from '../error.js';

type Temperature = 'cold' | 'hot' | 'neutral';
type Strings = readonly string[];

/** What a line of a trace holds beside its envelope. The order of the fields is part of the format. */
export type TraceRecord = Readonly<
  | { type: 'eml:compile:error'; count: number; codes: Strings }
  | { type: 'eml:run:start'; file: string; statements: number }
  | { type: 'eml:run:done'; ok: true; outputs: number; anomalies: number }
  | { type: 'eml:run:error'; error: string; message: string }
  | { type: 'eml:unsupported'; construct: string; reason: string }
  | { type: 'eml:run:incomplete'; reason: 'unsupported'; construct: string }
  | { type: 'eml:assign'; name: string; value: string; declares: boolean }
  | { type: 'eml:assign'; target: string; value: string }
  | { type: 'eml:augment'; name: string; op: string; value: string }
  | { type: 'eml:output'; text: string; end: string }
  | { type: 'eml:sum'; iterator: string; count: number; result: string }
  | { type: 'eml:def'; fn: string; params: Strings; temperature: Temperature; async: boolean }
  | { type: 'eml:classdef'; name: string; methods: Strings }
  | { type: 'eml:call'; fn: string; args: Strings; temperature: Temperature }
  | { type: 'eml:return'; fn: string; value: string }
  | { type: 'eml:cache:miss'; fn: string; args: Strings }
  | { type: 'eml:cache:hit'; fn: string; args: Strings; result: string }
  | TemporalEvent
>;

/** Plain data, which survives JSON and a trip to a worker. */
export type TraceEvent = TraceRecord & {
  /** Absent from the events that are about the run as a whole. A call is placed in its caller. */
  readonly place?: TracebackFrame;
  /** How many calls, imports and class bodies are under way at that place. */
  readonly depth: number;
};

export type TraceListener = (event: TraceEvent) => void;
