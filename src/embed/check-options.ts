/** An option that is misplaced or of the wrong kind would silently not hold, so it is refused. Unrelated keys pass. */
import { DEFAULT_LIMITS } from './limits.js';

type Rule = readonly [description: string, test: (value: unknown) => boolean];

const LIMIT_NAMES = [...Object.keys(DEFAULT_LIMITS), 'memoryMb'];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !(Symbol.iterator in value) && !('then' in value);
}

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isString = (value: unknown): boolean => typeof value === 'string';
const isTable = (value: unknown): boolean =>
  value instanceof Map
    ? [...value.keys()].every(isString)
    : typeof value === 'object' && !(value instanceof Promise) && !(Symbol.iterator in Object(value));
const isConvert = (value: unknown): boolean =>
  isRecord(value) &&
  (value.toScript ?? value.toHost) !== undefined &&
  [value.toScript, value.toHost].every((each) => each === undefined || isFunction(each));

const FUNCTION: Rule = ['a function', isFunction];

const RULES: Readonly<Record<string, Rule>> = {
  path: ['a string', isString],
  modules: [
    'an object or a Map of modules by name, or a function',
    (value) => isTable(value) || isFunction(value),
  ],
  globals: ['an object or a Map of values by name', isTable],
  limits: ['an object, such as { steps: 1e6 }', isRecord],
  args: ['an array of strings', (value) => Array.isArray(value) && value.every(isString)],
  seed: ['an integer', (value) => typeof value === 'number' || typeof value === 'bigint'],
  virtualClock: ['true or false', (value) => typeof value === 'boolean'],
  signal: [
    "an AbortSignal, such as a controller's `signal`",
    (value) => isRecord(value) && 'aborted' in value,
  ],
  convert: ['an object with the functions toScript and toHost, or one of them', isConvert],
  onOutput: FUNCTION,
  onErrorOutput: FUNCTION,
  blockingInput: FUNCTION,
  observer: FUNCTION,
};

export function checkOptions(options: unknown): void {
  if (!isRecord(options)) throw new TypeError('the options must be an object');
  for (const name of LIMIT_NAMES) {
    if (options[name] !== undefined)
      throw new TypeError(`${name} belongs in limits: { limits: { ${name} } }`);
  }
  for (const [name, [description, test]] of Object.entries(RULES)) {
    const value = options[name];
    if (value !== undefined && value !== null && !test(value))
      throw new TypeError(`${name} must be ${description}`);
  }
}

/** For one script of an interpreter, which has no options of its own but `signal`. */
export function checkCallOptions(options: object): void {
  checkOptions(options);
  const misplaced = Object.entries(options).find(
    ([name, value]) => value !== undefined && ['limits', 'globals', 'input', 'onOutput'].includes(name),
  );
  if (misplaced) throw new TypeError(`${misplaced[0]} belongs in the options of new Interpreter()`);
}

/** No timer or event can abort a signal while synchronous code runs. */
export function refuseSignal(signal: AbortSignal | undefined, method: string): void {
  if (signal)
    throw new TypeError(`signal cannot stop ${method}, which is synchronous; use ${method}Async or spawn`);
}

/** The entries of an option that may be an object or a Map. */
export function entriesOf(table: object | undefined): [string, unknown][] {
  return table instanceof Map ? [...(table as Map<string, unknown>)] : Object.entries(table ?? {});
}
