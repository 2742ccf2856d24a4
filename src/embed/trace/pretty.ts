/** A trace for a person to read. */
import { quote } from '../../runtime/operations/repr.js';
import { visible } from '../../syntax/format-diagnostic.js';
import type { TracebackFrame } from '../error.js';
import type { TraceEvent } from './events.js';

const GUTTER = 5;
/** Deeper calls are numbered, and not indented further. */
const MAX_INDENT = 20;
const MAX_WIDTH = 200;

/**
 * Makes a function to give the events of one run to, in order. For each it returns whole lines: what happened,
 * under the source line if that is not the one last shown, and indented by call.
 */
export function traceFormatter(): (event: TraceEvent) => string {
  let last: { place: TracebackFrame; depth: number } | undefined;
  return (event) => {
    const { place, depth } = event;
    const summary = summaryOf(event);
    if (summary === undefined) return '';
    if (!place) return `${clipped(summary)}\n`;
    const indent = '  '.repeat(Math.min(depth, MAX_INDENT)) + (depth > MAX_INDENT ? `[${depth}] ` : '');
    const isNewFile = place.path !== last?.place.path;
    const isNewLine = isNewFile || place.line !== last?.place.line || depth !== last.depth;
    last = { place, depth };
    return (
      (isNewFile ? `${visible(place.path)}\n` : '') +
      (isNewLine ? row(String(place.line), indent, place.sourceLine.trim()) : '') +
      row('', `${indent}  `, summary)
    );
  };
}

function row(gutter: string, indent: string, text: string): string {
  return `${gutter.padStart(GUTTER)} │ ${indent}${clipped(text)}\n`;
}

function clipped(text: string): string {
  return visible(text.length > MAX_WIDTH ? `${text.slice(0, MAX_WIDTH).replace(/\p{Cs}$/u, '')}…` : text);
}

/** Gives `undefined` for an event that adds nothing to the ones around it. */
function summaryOf(event: TraceEvent): string | undefined {
  switch (event.type) {
    case 'eml:run:start':
    case 'eml:run:incomplete':
    case 'eml:cache:miss':
      return undefined;
    case 'eml:run:done':
      return 'done';
    case 'eml:compile:error':
      return `did not compile: ${event.codes.join(', ')}`;
    case 'eml:run:error':
      return event.message === '' ? `! ${event.error}` : `! ${event.error}: ${event.message}`;
    case 'eml:unsupported':
      return `! ${event.reason}`;
    case 'eml:assign':
      return `· ${'name' in event ? event.name : event.target} = ${event.value}`;
    case 'eml:augment':
      return `· ${event.name} is now ${event.value}`;
    case 'eml:output':
      return `» ${quote(event.end === '\n' ? event.text : event.text + event.end)}`;
    case 'eml:sum':
      return `· Σ of ${event.count} term${event.count === 1 ? '' : 's'} = ${event.result}`;
    case 'eml:def':
      return `· defines ${event.fn}(${event.params.join(', ')})`;
    case 'eml:classdef':
      return `· defines class ${event.name}`;
    case 'eml:call':
      return `→ ${event.fn}(${event.args.join(', ')})`;
    case 'eml:return':
      return `← ${event.value}`;
    case 'eml:cache:hit':
      return `· ${event.fn}(${event.args.join(', ')}) = ${event.result}, from the cache`;
    case 'eml:temporal:start':
      return `· the temporal loop ${event.fn} starts`;
    case 'eml:temporal:done':
      return `· the temporal loop ${event.fn} ends`;
    case 'eml:temporal:wait':
      return `· waits ${Number(event.seconds.toFixed(3))} s for ${event.name}`;
    case 'eml:temporal:resolved':
      return `· ${event.name} holds`;
    case 'eml:temporal:timeout':
      return `· ${event.fn === undefined ? event.name : `the temporal loop ${event.fn}`} timed out`;
  }
}
