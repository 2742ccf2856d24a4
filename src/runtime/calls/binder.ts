/** The one place where the arguments of a call meet the parameters of its callee. */
import type { Value } from '../values/value.js';
import type { Keywords, Parameters } from './parameters.js';

export interface BoundArguments {
  /** One for each name, with `undefined` for an optional parameter that was left out. */
  readonly named: (Value | undefined)[];
  readonly rest: Value[];
  readonly keywordRest: Map<string, Value> | undefined;
}

/** Gives `undefined` if the arguments do not fit. complaints.ts then has CPython's words for it. */
export function bind(
  parameters: Parameters,
  args: readonly Value[],
  keywords: Keywords,
): BoundArguments | undefined {
  const { names, optional, positionalOnlyCount, positionalCount } = parameters;
  if (args.length > positionalCount && !parameters.hasRest) return undefined;
  const named = names.map((_, index) => (index < positionalCount ? args.at(index) : undefined));
  const keywordRest = parameters.hasKeywordRest ? new Map<string, Value>() : undefined;
  for (const [name, value] of keywords) {
    const index = names.indexOf(name, positionalOnlyCount);
    if (index < 0 ? !keywordRest : named[index] !== undefined) return undefined;
    if (index < 0) keywordRest?.set(name, value);
    else named[index] = value;
  }
  if (named.some((value, index) => value === undefined && !optional[index])) return undefined;
  return { named, rest: args.slice(positionalCount), keywordRest };
}
