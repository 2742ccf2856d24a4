/** CPython words a wrong number of arguments in several ways, by how the function happens to be written. */

export interface Signature {
  readonly name: string;
  /** With its type or module, as `list.append` or `math.sqrt`. */
  readonly qualifiedName: string;
  readonly min: number;
  readonly max: number;
}

export type Wording = (signature: Signature, given: number) => string;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "insert expected 2 arguments, got 1" */
export const expected: Wording = ({ name, min, max }, given) => {
  const bound = min === max ? '' : given < min ? 'at least ' : 'at most ';
  return `${name} expected ${bound}${counted(given < min ? min : max, 'argument')}, got ${given}`;
};

/** The default: "takes no arguments" or "takes exactly one argument" where those fit, and else `expected`. */
export const usual: Wording = (signature, given) => {
  const { qualifiedName, min, max } = signature;
  if (max === 0) return `${qualifiedName}() takes no arguments (${given} given)`;
  if (min === 1 && max === 1) return `${qualifiedName}() takes exactly one argument (${given} given)`;
  return expected(signature, given);
};

/** "split() takes at most 2 arguments (3 given)" */
export const takes: Wording = ({ name, min, max }, given) => {
  const bound = min === max ? 'exactly' : given < min ? 'at least' : 'at most';
  return `${name}() takes ${bound} ${counted(given < min ? min : max, 'argument')} (${given} given)`;
};

/** For a C function that takes keywords: "round() missing required argument 'number' (pos 1)" */
export function withKeywords(...required: string[]): Wording {
  return ({ name, min, max }, given) =>
    given < min
      ? `${name}() missing required argument '${required[given]}' (pos ${given + 1})`
      : `${name}() takes at most ${counted(max, 'argument')} (${given} given)`;
}

/** For a function written in Python. `hidden` counts the `self` that a method's signature leaves out. */
export function writtenInPython(required: readonly string[], hidden = 0): Wording {
  return ({ qualifiedName, min, max }, given) => {
    if (given < min) {
      const missing = required.slice(given).map((name) => `'${name}'`);
      return `${qualifiedName}() missing ${counted(missing.length, 'required positional argument')}: ${listed(missing)}`;
    }
    const allowed =
      min === max
        ? counted(max + hidden, 'positional argument')
        : `from ${min + hidden} to ${max + hidden} positional arguments`;
    return `${qualifiedName}() takes ${allowed} but ${given + hidden} ${given + hidden === 1 ? 'was' : 'were'} given`;
  };
}

export function listed(names: readonly string[]): string {
  if (names.length <= 2) return names.join(' and ');
  return `${names.slice(0, -1).join(', ')}, and ${names[names.length - 1]}`;
}
