import { formatDiagnostic } from '../syntax/format-diagnostic.js';
import type { ExceptionInfo, Failure, TracebackFrame } from './error.js';
import { headlineOf } from './failure.js';

/** As in CPython, a frame that repeats is shown this many times and then counted. */
const SHOWN_REPEATS = 3;
const MAX_SOURCE_WIDTH = 200;

/** The error as the command prints it: diagnostics with their source lines, or a traceback. */
export function formatError(error: Failure): string {
  if (error.kind === 'compile')
    return (error.diagnostics ?? []).map((each) => `${formatDiagnostic(each)}\n`).join('');
  if (error.exception) return formatException(error.exception, error.message);
  return `${formatTraceback(error.traceback ?? [])}${error.kind === 'limit' ? 'Limit' : 'Unsupported'}: ${error.message}\n`;
}

function formatException(exception: ExceptionInfo, headline = headlineOf(exception)): string {
  const { cause, context, notes = [] } = exception;
  const link = cause
    ? 'The above exception was the direct cause of the following exception:'
    : 'During handling of the above exception, another exception occurred:';
  const earlier = cause ?? context;
  const before = earlier ? `${formatException(earlier)}\n${link}\n\n` : '';
  return `${before}${formatTraceback(exception.traceback)}${[headline, ...notes].join('\n')}\n`;
}

export function formatTraceback(frames: readonly TracebackFrame[]): string {
  if (frames.length === 0) return '';
  const entries = frames.map(formatFrame);
  let text = 'Traceback (most recent call last):\n';
  for (let start = 0, end = 0; start < entries.length; start = end) {
    while (entries[end] === entries[start]) end++;
    const hidden = end - start - SHOWN_REPEATS;
    text += entries[start].repeat(Math.min(end - start, SHOWN_REPEATS));
    if (hidden > 0) text += `  [Previous line repeated ${hidden} more time${hidden === 1 ? '' : 's'}]\n`;
  }
  return text;
}

function formatFrame(frame: TracebackFrame): string {
  const source = frame.sourceLine.trim();
  const shown = source.length > MAX_SOURCE_WIDTH ? `${source.slice(0, MAX_SOURCE_WIDTH)}…` : source;
  return `  File "${frame.path}", line ${frame.line}, in ${frame.function}\n    ${shown}\n`;
}
