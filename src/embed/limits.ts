import type { Limits } from '../runtime/host.js';

/** For a script that is not trusted to end. */
export const DEFAULT_LIMITS: Limits = Object.freeze({
  steps: 100_000_000,
  timeMs: 10_000,
  depth: 1000,
  outputChars: 10_000_000,
  valueSize: 10_000_000,
});

/** For the user's own program. The size keeps a list below the length at which V8 aborts. */
export const COMMAND_LIMITS: Omit<Limits, 'depth'> = Object.freeze({
  steps: Infinity,
  timeMs: Infinity,
  outputChars: Infinity,
  valueSize: 100_000_000,
});

/** A mistyped limit would silently not hold, so it is refused. */
export function withDefaults(given: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries<unknown>(given)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(limits, name)) {
      throw new TypeError(
        name === 'memoryMb' ? 'limits.memoryMb needs spawn, from eml-ts/node' : `unknown limit: ${name}`,
      );
    }
    limits[name as keyof Limits] = checkedLimit(name, value);
  }
  return { ...limits, valueSize: Math.min(limits.valueSize, COMMAND_LIMITS.valueSize) };
}

export function checkedLimit(name: string, value: unknown): number {
  if (typeof value !== 'number' || !(value >= 0))
    throw new RangeError(`limits.${name} must be a number, 0 or more`);
  return Math.floor(value);
}
