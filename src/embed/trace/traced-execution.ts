import type { Executable } from '../../resolve/executable.js';
import type { Value } from '../../runtime/values/value.js';
import { isError } from '../../syntax/diagnostic.js';
import { EmlError } from '../error.js';
import { Execution, type ExecutionOptions } from '../execution.js';
import type { TraceEvent, TraceListener, TraceRecord } from './events.js';
import { observerFor } from './observer.js';

/** Reports what a program does, between an event for its start and one for how it ended. */
export class TracedExecution extends Execution {
  private outputs = 0;

  constructor(
    path: string,
    options: ExecutionOptions,
    private readonly listener: TraceListener,
  ) {
    const counting: TraceListener = (event) => {
      if (event.type === 'eml:output') this.outputs++;
      listener(event);
    };
    super(path, { ...options, observe: (thread) => observerFor(thread, counting) });
  }

  override run(program: Executable): Value {
    const { listener } = this;
    const file = program.entry.source.path.replace(/^.*[/\\]/s, '');
    listener({ type: 'eml:run:start', file, statements: program.entry.program.body.length, depth: 0 });
    let result: Value;
    try {
      result = super.run(program);
    } catch (error) {
      if (error instanceof EmlError) listener(failureEvent(error));
      throw error;
    }
    listener({ type: 'eml:run:done', ok: true, outputs: this.outputs, anomalies: 0, depth: 0 });
    return result;
  }

  /** Ends the trace of a run that Ctrl-C has cut off, which alone leaves its frames on the thread. */
  reportInterruption(): void {
    if (this.thread.depth > 0)
      this.listener({ type: 'eml:run:error', error: 'KeyboardInterrupt', message: '', depth: 0 });
  }
}

/** The last event of a program that did not compile, or did not reach its end. */
export function failureEvent(error: EmlError): TraceEvent {
  const place = error.traceback.at(-1);
  return { ...recordOf(error), ...(place && { place }), depth: Math.max(0, error.traceback.length - 1) };
}

function recordOf({ kind, diagnostics, construct, exception, exitCode, message }: EmlError): TraceRecord {
  if (kind === 'compile') {
    const codes = diagnostics.filter(isError).map(({ code }) => code);
    return { type: 'eml:compile:error', count: codes.length, codes };
  }
  if (construct !== undefined) return { type: 'eml:unsupported', construct, reason: message };
  if (!exception) return { type: 'eml:run:error', error: 'Limit', message };
  return {
    type: 'eml:run:error',
    error: exception.type,
    message: exception.message || String(exitCode ?? ''),
  };
}
