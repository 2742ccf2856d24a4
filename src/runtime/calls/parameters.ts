import type { Value } from '../values/value.js';

/** The keyword arguments of a call, in the order in which they were written. */
export type Keywords = ReadonlyMap<string, Value>;

export const NO_KEYWORDS: Keywords = new Map();

/** What a function takes, whether a program or the library defines it. */
export interface Parameters {
  /** The positional ones, and then the keyword-only ones. */
  readonly names: readonly string[];
  /** For each name, whether a call may leave it out. */
  readonly optional: readonly boolean[];
  readonly positionalOnlyCount: number;
  /** Counting the positional-only ones. */
  readonly positionalCount: number;
  /** `*args` */
  readonly hasRest: boolean;
  /** `**kwargs` */
  readonly hasKeywordRest: boolean;
}

/** Reads Python's notation without its default values: `'iterable, /, *, key=, reverse='`. */
export function parseParameters(parts: readonly string[]): Parameters {
  const named = (some: readonly string[]): string[] => some.filter((part) => /^\w/.test(part));
  const star = parts.findIndex((part) => /^\*(?!\*)/.test(part));
  return {
    names: named(parts).map((part) => part.replace('=', '')),
    optional: named(parts).map((part) => part.endsWith('=')),
    positionalOnlyCount: Math.max(0, parts.indexOf('/')),
    positionalCount: named(star < 0 ? parts : parts.slice(0, star)).length,
    hasRest: star >= 0 && parts[star] !== '*',
    hasKeywordRest: parts.some((part) => part.startsWith('**')),
  };
}

/** How many positional parameters have no default. */
export function requiredCount({ optional, positionalCount }: Parameters): number {
  const firstOptional = optional.indexOf(true);
  return firstOptional < 0 ? positionalCount : Math.min(firstOptional, positionalCount);
}
