export const DEFAULT_TIMEOUT_MS = 10_000;

/** A mistyped timeout would silently not hold, so it is refused. */
export function timeoutOf({ timeoutMs = DEFAULT_TIMEOUT_MS }: { readonly timeoutMs?: number }): number {
  if (typeof timeoutMs !== 'number' || !(timeoutMs > 0))
    throw new RangeError('timeoutMs must be a number above 0');
  return timeoutMs;
}
