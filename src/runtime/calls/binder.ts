/** The one place where the arguments of a call meet the parameters of its callee. */
import { noValues } from '../values/value-arrays.js';
import type { Value } from '../values/value.js';
import { NO_KEYWORDS, type Keywords, type Parameters } from './parameters.js';

export interface BoundArguments {
  /** One for each name, with `undefined` for an optional parameter that was left out. */
  readonly named: (Value | undefined)[];
  readonly rest: Value[];
  readonly keywordRest: Keywords;
}

/** Gives `undefined` if the arguments do not fit. complaints.ts then has CPython's words for it. */
export function bind(
  parameters: Parameters,
  args: readonly Value[],
  keywords: Keywords,
): BoundArguments | undefined {
  const { names, optional, positionalOnlyCount, positionalCount } = parameters;
  if (args.length > positionalCount && !parameters.hasRest) return undefined;
  const named = new Array<Value | undefined>(names.length);
  const byPosition = Math.min(args.length, positionalCount);
  for (let index = 0; index < names.length; index++)
    named[index] = index < byPosition ? args[index] : undefined;
  let keywordRest: Map<string, Value> | undefined;
  if (keywords.size > 0) {
    for (const name of keywords.keys()) {
      const index = names.indexOf(name, positionalOnlyCount);
      if (index < 0 ? !parameters.hasKeywordRest : index < byPosition) return undefined;
      if (index < 0) (keywordRest ??= new Map<string, Value>()).set(name, keywords.get(name) as Value);
      else named[index] = keywords.get(name);
    }
  }
  for (let index = byPosition; index < names.length; index++)
    if (named[index] === undefined && !optional[index]) return undefined;
  const rest = args.length > positionalCount ? args.slice(positionalCount) : noValues();
  return { named, rest, keywordRest: keywordRest ?? NO_KEYWORDS };
}
