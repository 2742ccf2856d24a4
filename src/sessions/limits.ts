import { COMMAND_LIMITS, DEFAULT_LIMITS } from '../embed/limits.js';
import type { Limits } from '../runtime/host.js';

export const DEFAULT_TIMEOUT_MS = 10_000;

/** A mistyped timeout would silently not hold, so it is refused. */
export function timeoutOf({ timeoutMs = DEFAULT_TIMEOUT_MS }: { readonly timeoutMs?: number }): number {
  if (typeof timeoutMs !== 'number' || !(timeoutMs > 0))
    throw new RangeError('timeoutMs must be a number above 0');
  return timeoutMs;
}

/** Output is bounded so that a runaway cannot fill the memory, but never below what the golden holds. */
export function sessionLimits(timeMs: number, golden = ''): Omit<Limits, 'depth'> {
  return { ...COMMAND_LIMITS, timeMs, outputChars: Math.max(DEFAULT_LIMITS.outputChars, 2 * golden.length) };
}
