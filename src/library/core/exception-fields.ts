/** The built-in attributes of exceptions. Each follows from `args` until it, or `args`, is set. */
import type { Property } from '../../runtime/calls/builtin.js';
import { exceptionTypes, type ExceptionName } from '../../runtime/values/exception-types.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';

type Derive = (args: readonly Value[]) => Value;

const none: Derive = () => null;

function argument(position: number): Derive {
  return (args) => (position < args.length ? args[position] : null);
}

/** `OSError` reads its arguments only if there are two to five. */
function osArgument(position: number): Derive {
  return (args) => (args.length >= 2 && args.length <= 5 ? argument(position)(args) : null);
}

function inOrder(...names: string[]): Record<string, Derive> {
  return Object.fromEntries(names.map((name, position) => [name, argument(position)]));
}

const unicodeFields = inOrder('encoding', 'object', 'start', 'end', 'reason');

const FIELDS: Partial<Record<ExceptionName, Record<string, Derive>>> = {
  ImportError: { msg: (args) => (args.length === 1 ? args[0] : null) },
  OSError: { errno: osArgument(0), strerror: osArgument(1), filename: none, filename2: none },
  StopIteration: { value: argument(0) },
  SyntaxError: { msg: argument(0), filename: none, lineno: none, offset: none, text: none },
  SystemExit: { code: (args) => (args.length > 1 ? new Tuple(args) : argument(0)(args)) },
  UnicodeDecodeError: unicodeFields,
  UnicodeEncodeError: unicodeFields,
};

const FIELDS_BY_TYPE = Object.entries(FIELDS).map(([name, fields]) => ({
  owner: exceptionTypes[name as ExceptionName],
  fields,
}));

/** The fields that a constructor takes as keywords. */
export const KEYWORD_FIELDS: Partial<Record<ExceptionName, readonly string[]>> = {
  AttributeError: ['name', 'obj'],
  ImportError: ['name', 'path', 'name_from'],
  NameError: ['name'],
};

export function setField(exception: EmlException, name: string, value: Value): void {
  (exception.fields ??= new Map()).set(name, value);
}

function getField(exception: EmlException, name: string, derive: Derive): Value {
  const stored = exception.fields?.get(name);
  return stored === undefined ? derive(exception.args) : stored;
}

/** Reads a field that `owner` declares. */
export function fieldOf(exception: EmlException, owner: ExceptionName, name: string): Value {
  return getField(exception, name, FIELDS[owner]?.[name] ?? none);
}

/** What the `__init__` of `owner` does to the fields that it declares. */
export function deriveFields(exception: EmlException, owner: ExceptionName, args: readonly Value[]): void {
  for (const [name, derive] of Object.entries(FIELDS[owner] ?? {})) setField(exception, name, derive(args));
}

/** Replaces `args`, and leaves the fields as they were. */
export function replaceArgs(exception: EmlException, args: readonly Value[]): void {
  for (const { owner, fields } of FIELDS_BY_TYPE) {
    if (!exception.is(owner)) continue;
    for (const [name, derive] of Object.entries(fields)) {
      setField(exception, name, getField(exception, name, derive));
    }
  }
  exception.args = args;
}

export function fieldProperties(owner: ExceptionName): Record<string, Property<EmlException>> {
  const properties: Record<string, Property<EmlException>> = {};
  for (const [name, derive] of Object.entries(FIELDS[owner] ?? {})) {
    properties[name] = {
      get: (self) => getField(self, name, derive),
      set: (self, value) => setField(self, name, value),
    };
  }
  for (const name of KEYWORD_FIELDS[owner] ?? []) {
    // CPython fills these in when it raises such an error itself, and eml-ts does not.
    properties[name] = {
      get: (self) => self.fields?.get(name),
      set: (self, value) => setField(self, name, value),
    };
  }
  return properties;
}
