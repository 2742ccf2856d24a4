import picocolors from 'picocolors';
import { isTerminal } from '../../node/streams/descriptors.js';
import type { Colours } from '../../sessions/format-result.js';

/** As in Node itself, `FORCE_COLOR` outranks `NO_COLOR` and the kind of stream, and 0 turns colour off. */
export function coloursFor(descriptor: number): Colours {
  const forced = process.env.FORCE_COLOR;
  if (forced) return picocolors.createColors(forced !== '0' && forced !== 'false');
  const { NO_COLOR, TERM } = process.env;
  return picocolors.createColors(isTerminal(descriptor) && !NO_COLOR && TERM !== 'dumb');
}
