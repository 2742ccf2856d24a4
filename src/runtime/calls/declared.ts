/**
 * Table entries for builtins that take keywords. The parameters are written as in Python, with a bare `=` for one
 * that may be left out:
 *
 *     split: inC(split, 'self, sep=, maxsplit='),
 *     dumps: inPython(dumps, 'obj, *, indent=, sort_keys='),
 *
 * The implementation takes the named parameters in that order, with `undefined` for one that was left out. After
 * them come a `Value[]` if there is a `*rest`, and `Keywords` if there is a `**rest`. A method starts with `self`.
 * A constructor or class method starts with `cls` if Python's messages count one, and is not passed it.
 */
import { typeError } from '../errors.js';
import type { Thread } from '../thread.js';
import type { Value } from '../values/value.js';
import type { Signature, Wording } from './arity.js';
import { bind } from './binder.js';
import type { Entry, KeywordForm, Native } from './builtin.js';
import { cComplaint, pythonComplaint, type Complaint } from './complaints.js';
import { NO_KEYWORDS, parseParameters, requiredCount, type Keywords } from './parameters.js';

type Implementation = (this: Thread, ...args: never[]) => Value;

export interface Peculiarities {
  /** What messages call it, where that is not its name in the table: `Random.__init__`. */
  readonly name?: string;
  /** For a wrong number of arguments in a call with no keywords, where CPython has other words for that. */
  readonly wording?: Wording;
  /** Whether `wording` is also for calls with keywords: CPython counts the other arguments before it looks at those. */
  readonly countsFirst?: boolean;
  /** For a function that reads its keywords in a way of its own. */
  readonly complaint?: Complaint;
  /** Serves the calls that have no keywords, for a function with a `*rest` that is called often. */
  readonly positional?: Native;
}

/** For a function that CPython has in C. */
export function inC(
  run: Implementation,
  parameters: string,
  peculiarities: Peculiarities = {},
): Entry<Native> {
  return declare(run, parameters, peculiarities, cComplaint, ({ name }) => name);
}

/** For a function that CPython has in Python. */
export function inPython(
  run: Implementation,
  parameters: string,
  peculiarities: Peculiarities = {},
): Entry<Native> {
  return declare(run, parameters, peculiarities, pythonComplaint, ({ name, qualifiedName }) =>
    /^(self|cls)\b/.test(parameters) ? qualifiedName : name,
  );
}

function declare(
  implementation: Implementation,
  notation: string,
  { name, wording, countsFirst, complaint: ownComplaint, positional }: Peculiarities,
  complain: Complaint,
  nameOf: (signature: Signature) => string,
): Entry<Native> {
  const run = implementation as (this: Thread, ...args: unknown[]) => Value;
  const parts = notation.split(', ');
  const selfCount = Number(parts[0] === 'self');
  const hidden = selfCount + Number(parts[0] === 'cls');
  const parameters = parseParameters(parts.slice(hidden));
  const { hasRest, hasKeywordRest, optional, positionalCount } = parameters;

  const complaint = (signature: Signature, given: number, keywords: string[] = []): string =>
    (ownComplaint ?? complain)({
      name: name ?? nameOf(signature),
      parameters,
      hidden,
      positionalCount: given,
      keywords,
    });
  const tryCall = (thread: Thread, args: Value[], keywords: Keywords): Value | undefined => {
    const bound = bind(parameters, selfCount === 0 ? args : args.slice(1), keywords);
    if (!bound) return undefined;
    const passed: unknown[] = selfCount === 0 ? bound.named : [args[0], ...bound.named];
    if (hasRest) passed.push(bound.rest);
    if (hasKeywordRest) passed.push(bound.keywordRest);
    return run.apply(thread, passed);
  };
  const form: KeywordForm = {
    parameters,
    call(thread, signature, args, keywords) {
      const result = tryCall(thread, args, keywords);
      if (result !== undefined) return result;
      const given = args.length - selfCount;
      if (countsFirst && wording && (given < signature.min || given > signature.max))
        throw typeError(wording(signature, given));
      throw typeError(complaint(signature, given, [...keywords.keys()]));
    },
  };
  function gathering(this: Thread, ...args: Value[]): Value {
    return tryCall(this, args, NO_KEYWORDS) as Value;
  }
  // With a required keyword, no number of positional arguments will do.
  const min = optional.includes(false, positionalCount) ? Infinity : requiredCount(parameters);
  const plain = positional ?? (hasRest || hasKeywordRest ? gathering : run);
  return [plain, min, hasRest ? Infinity : positionalCount, wording ?? complaint, form];
}
