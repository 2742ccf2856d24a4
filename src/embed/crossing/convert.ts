import { disown, isPromise } from '../promises.js';

/** The option `convert`. Each function gives a replacement, or `undefined` to leave the value alone. */
export interface Convert {
  /** Is given each object that has no conversion of its own, such as a `Date`. */
  toScript?(value: object): unknown;
  /** Is given each value that comes from the script, a container after its items. The keys of a plain object stay. */
  toHost?(value: unknown): unknown;
}

export function convertedForHost(convert: Convert | undefined, value: unknown): unknown {
  const replacement = refusingPromise('toHost', convert?.toHost?.(value));
  return replacement === undefined ? value : replacement;
}

/** Gives `undefined` if there is no replacement. */
export function replacementForScript(convert: Convert | undefined, value: object | symbol): unknown {
  const replacement = typeof value === 'object' ? convert?.toScript?.(value) : undefined;
  return replacement === value ? undefined : refusingPromise('toScript', replacement);
}

function refusingPromise(name: keyof Convert, replacement: unknown): unknown {
  if (!isPromise(replacement)) return replacement;
  disown(replacement);
  throw new TypeError(`convert.${name} cannot be async`);
}
