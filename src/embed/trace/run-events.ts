/** The events that are about a run as a whole. */
import type { Executable } from '../../resolve/executable.js';
import { isError } from '../../syntax/diagnostic.js';
import { EmlError } from '../error.js';
import type { TraceEvent, TraceListener, TraceRecord } from './events.js';

/** Wraps a listener, and tells it of each run's start and of how it ended. */
export class RunEvents {
  private outputs = 0;
  private anomalies = 0;

  constructor(private readonly listener: TraceListener) {}

  /** For the events in between. */
  readonly pass: TraceListener = (event) => {
    if (event.type === 'eml:output') this.outputs++;
    else if ('ok' in event && !event.ok) this.anomalies++;
    this.listener(event);
  };

  /** Tells of a run's start, and gives what tells of its end. */
  start({ entry }: Executable): (error?: EmlError) => void {
    const { listener, outputs, anomalies } = this;
    const file = entry.source.path.replace(/^.*[/\\]/s, '');
    listener({ type: 'eml:run:start', file, statements: entry.program.body.length, depth: 0 });
    return (error) => {
      if (error) return failureEvents(error).forEach((event) => listener(event));
      const counts = { outputs: this.outputs - outputs, anomalies: this.anomalies - anomalies };
      listener({ type: 'eml:run:done', ok: true, ...counts, depth: 0 });
    };
  }
}

/** A program that does not compile has a trace too, of one event. */
export function reportingCompileErrors<Result>(
  listener: TraceListener | undefined,
  compile: () => Result,
): Result {
  try {
    return compile();
  } catch (error) {
    if (error instanceof EmlError && error.kind === 'compile')
      for (const event of failureEvents(error)) listener?.(event);
    throw error;
  }
}

/** The last events of a program that did not compile, or did not reach its end. */
export function failureEvents(error: EmlError): TraceEvent[] {
  const place = error.traceback.at(-1);
  const event = {
    ...recordOf(error),
    ...(place && { place }),
    depth: Math.max(0, error.traceback.length - 1),
  };
  if (event.type !== 'eml:unsupported') return [event];
  return [event, { type: 'eml:run:incomplete', reason: 'unsupported', construct: event.construct, depth: 0 }];
}

function recordOf({
  kind,
  diagnostics,
  construct,
  exception,
  exitCode,
  limit,
  message,
}: EmlError): TraceRecord {
  if (kind === 'compile') {
    const codes = diagnostics.filter(isError).map(({ code }) => code);
    return { type: 'eml:compile:error', count: codes.length, codes };
  }
  if (construct !== undefined) return { type: 'eml:unsupported', construct, reason: message };
  if (limit === 'signal') return { type: 'eml:run:error', error: 'KeyboardInterrupt', message: '' };
  if (!exception) return { type: 'eml:run:error', error: 'Limit', message };
  return {
    type: 'eml:run:error',
    error: exception.type,
    message: exception.message || String(exitCode ?? ''),
  };
}
