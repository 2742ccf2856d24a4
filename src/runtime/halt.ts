export type LimitName = 'steps' | 'timeMs' | 'outputChars' | 'memoryMb' | 'signal';

export type HaltReason =
  | { readonly kind: 'limit'; readonly limit: LimitName | 'signal' }
  | { readonly kind: 'unsupported'; readonly construct: string };

/** Ends the run at once: no `except`, `finally` or `__exit__` sees it. The thread still holds its place. */
export class Halt {
  constructor(
    readonly reason: HaltReason,
    readonly message: string,
  ) {}
}

/** For what Python has and eml-ts lacks. `construct` reads as a noun, such as "the builtin 'open'". */
export function unsupported(construct: string): Halt {
  return new Halt({ kind: 'unsupported', construct }, `${construct} is not supported by eml-ts`);
}

/** `amount` is the limit with its unit, such as "500 ms". */
export function exceeded(limit: LimitName, amount: string): Halt {
  return new Halt({ kind: 'limit', limit }, `exceeded the limit of ${amount}`);
}
