/** Checks that an object from outside has the shape of an `Extension`. */
import { plain } from '../syntax/display-forms.js';
import { isName, isWord } from '../syntax/lexer.js';
import { PRECEDENCE } from '../syntax/rules.js';
import { ExtensionError } from './extension-error.js';
import type { Extension } from './extension.js';

/** Reports what is wrong with the value at `path`, by throwing. */
type Check = (value: unknown, path: string) => void;

class Malformed extends Error {}

export function validateExtension(candidate: unknown): Extension {
  if (!isRecord(candidate) || typeof candidate.name !== 'string' || candidate.name === '') {
    throw new ExtensionError("an extension must be the name of one that ships, or an object with a 'name'");
  }
  try {
    EXTENSION(candidate, '');
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    throw new ExtensionError(`in the extension '${candidate.name}', ${error.message}`);
  }
  return candidate as unknown as Extension;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function must(description: string, test: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!test(value)) throw new Malformed(`${path} must be ${description}`);
  };
}

function textThatIs(description: string, test: (text: string) => boolean): Check {
  return must(description, (value) => typeof value === 'string' && test(value));
}

function optional(check: Check): Check {
  return (value, path) => value === undefined || check(value, path);
}

const OBJECT = must('an object', isRecord);

function listOf(check: Check): Check {
  return optional((value, path) => {
    must('an array', Array.isArray)(value, path);
    (value as unknown[]).forEach((item, index) => check(item, `${path}[${index}]`));
  });
}

function byName(check: Check): Check {
  return (value, path) => {
    OBJECT(value, path);
    for (const [name, item] of Object.entries(value as object)) {
      if (!isName(name)) throw new Malformed(`'${name}' in ${path} is not a name that EML can spell`);
      check(item, `${path}.${name}`);
    }
  };
}

/** An unknown field is an error, as it is most likely a misspelt one. */
function shape(fields: Readonly<Record<string, Check>>): Check {
  return (value, path) => {
    OBJECT(value, path);
    const record = value as Record<string, unknown>;
    const pathOf = (field: string): string => (path === '' ? field : `${path}.${field}`);
    const unknown = Object.keys(record).find((field) => !Object.hasOwn(fields, field));
    if (unknown)
      throw new Malformed(`${pathOf(unknown)} is unknown; the fields are ${Object.keys(fields).join(', ')}`);
    for (const [field, check] of Object.entries(fields)) check(record[field], pathOf(field));
  };
}

/** Quotes, brackets, commas and `#` shape the text before any operator is looked for. */
function isSpelling(text: string): boolean {
  return isWord(text) || (/^[^\w\s"'#,()[\]{}]+$/.test(text) && plain(text) === text);
}

const ANYTHING: Check = () => {};
const TEXT = textThatIs('a string', () => true);
const FUNCTION = must('a function', (value) => typeof value === 'function');
const SPELLING = 'a word, or a symbol with no quote, bracket, comma, # or display form in it';
const LEVEL = must(`a whole number from 0 to 99, or one of ${Object.keys(PRECEDENCE).join(', ')}`, (value) =>
  typeof value === 'number'
    ? Number.isInteger(value) && value >= 0 && value <= 99
    : typeof value === 'string' && Object.hasOwn(PRECEDENCE, value),
);

/** Each parameter with a comma after it. Those that may be left out come last among the positional ones. */
const PARAMETER_ORDER = /^(?:\w+,|\/,)*(?:\w+=,|\/,)*(?:\*\w*,(?:\w+=?,)*)?(?:\*\*\w+,)?$/;

function isParameterList(value: unknown): boolean {
  if (!Array.isArray(value) || !value.every((each) => typeof each === 'string' && !each.includes(',')))
    return false;
  const names = (value as string[]).filter((each) => each !== '*').map((each) => each.replace(/[*=]/g, ''));
  return (
    PARAMETER_ORDER.test((value as string[]).map((each) => `${each},`).join('')) &&
    new Set(names).size === names.length &&
    names.every((name) => name === '/' || (isName(name) && name !== 'self' && name !== 'cls'))
  );
}

const BUILTIN_FIELDS = shape({
  value: must('given', (value) => value !== undefined),
  parameters: optional(
    must("a list of parameters in Python's order, such as ['a', 'b=', '*', 'c=']", isParameterList),
  ),
  live: optional(must('true or false', (value) => typeof value === 'boolean')),
  python: optional(TEXT),
});

const HOST_BUILTIN: Check = (builtin, path) => {
  BUILTIN_FIELDS(builtin, path);
  if (isRecord(builtin) && (builtin.parameters || builtin.live)) FUNCTION(builtin.value, `${path}.value`);
};

function sourceOr(other: Check): Check {
  return (value, path) =>
    (isRecord(value) && 'source' in value ? shape({ source: TEXT }) : other)(value, path);
}

const HOST_MODULE = shape({ members: byName(ANYTHING), python: optional(TEXT) });

const EXTENSION = shape({
  name: TEXT,
  infix: listOf(
    shape({
      operator: textThatIs(SPELLING, (text) => text.split(' ').every(isSpelling)),
      precedence: LEVEL,
      associativity: optional(
        textThatIs('left, right or none', (text) => ['left', 'right', 'none'].includes(text)),
      ),
      expand: FUNCTION,
    }),
  ),
  prefix: listOf(shape({ operator: textThatIs(SPELLING, isSpelling), precedence: LEVEL, expand: FUNCTION })),
  statements: listOf(shape({ keyword: textThatIs('a word', isWord), expand: FUNCTION })),
  expressions: listOf(shape({ keyword: textThatIs(SPELLING, isSpelling), expand: FUNCTION })),
  decorators: listOf(shape({ name: textThatIs('a name', isName), expand: FUNCTION })),
  symbols: listOf(textThatIs(SPELLING, isSpelling)),
  literals: listOf(
    shape({ pattern: must('a regular expression', (value) => value instanceof RegExp), expand: FUNCTION }),
  ),
  target: optional(FUNCTION),
  builtins: optional(byName(sourceOr(HOST_BUILTIN))),
  modules: optional(byName(sourceOr(HOST_MODULE))),
});
