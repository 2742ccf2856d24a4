/** `repr` and `str`, as JS strings. Pass a result through `makeStr` to make it a value. */
import { exceptionTypes } from '../values/exception-types.js';
import { EmlException } from '../values/exception.js';
import { decimalOf } from '../numbers/int.js';
import { replaceCharacters } from '../values/replace.js';
import { isStr, joinTexts, textOf } from '../values/text.js';
import type { Thread } from '../thread.js';
import { isObject, type EmlObject, type Value } from '../values/value.js';

export function repr(thread: Thread, value: Value): string {
  if (typeof value === 'number' || typeof value === 'bigint') return decimalOf(thread, value);
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (value === null) return 'None';
  if (isStr(value)) {
    thread.charge(value.length);
    return quote(textOf(value), thread);
  }
  return thread.reprOf ? thread.reprOf(value) : objectRepr(thread, value);
}

export function objectRepr(thread: Thread, object: EmlObject): string {
  const own = object.repr?.(thread);
  return (
    own ?? (object instanceof EmlException ? exceptionRepr(thread, object) : defaultRepr(thread, object))
  );
}

export function exceptionRepr(thread: Thread, { type, args }: EmlException): string {
  return `${type.shortName}(${joinReprs(thread, args)})`;
}

export function str(thread: Thread, value: Value): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return value;
  if (isStr(value)) {
    thread.charge(value.length);
    return value.text;
  }
  const own = isObject(value) ? value.str?.(thread) : undefined;
  return own ?? (value instanceof EmlException ? exceptionMessage(thread, value) : repr(thread, value));
}

/** What `args` say. A `KeyError` shows a lone one as its `repr`. */
export function exceptionMessage(
  thread: Thread,
  exception: EmlException,
  isKey = exception.is(exceptionTypes.KeyError),
): string {
  const { args } = exception;
  if (args.length !== 1) return args.length === 0 ? '' : `(${joinReprs(thread, args)})`;
  return isKey ? repr(thread, args[0]) : str(thread, args[0]);
}

export function defaultRepr(thread: Thread, object: EmlObject): string {
  return `<${object.type.fullName} object at ${addressOf(thread, object)}>`;
}

export function addressOf(thread: Thread, object: EmlObject): string {
  return `0x${thread.identityOf(object).toString(16)}`;
}

/** Joins with commas, within the limits. It sees changes that `show` makes to `items`, as Python does. */
export function joinItems<Item>(thread: Thread, items: Iterable<Item>, show: (item: Item) => string): string {
  const parts: string[] = [];
  let size = 0;
  for (const item of items) {
    thread.step();
    const part = show(item);
    thread.checkSize((size += part.length + 2) - 2);
    parts.push(part);
  }
  thread.reserveText(size - 2);
  return joinTexts(parts, ', ');
}

export function joinReprs(thread: Thread, items: Iterable<Value>): string {
  return joinItems(thread, items, (item) => repr(thread, item));
}

/** Gives `placeholder` for a container that is reached again from inside itself. */
export function guardCycle(
  thread: Thread,
  container: EmlObject,
  placeholder: string,
  show: () => string,
): string {
  if (thread.printing.has(container)) return placeholder;
  thread.descend();
  thread.printing.add(container);
  try {
    return show();
  } finally {
    thread.printing.delete(container);
    thread.ascend();
  }
}

const NAMED_ESCAPES: Readonly<Record<string, string>> = {
  '\\': '\\\\',
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
};

/** The `repr` of a string. Pass the thread for one that may be long. */
export function quote(text: string, thread?: Thread): string {
  if (!/[^ -&(-[\]-~]/.test(text)) return `'${text}'`;
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = replaceCharacters(thread, text, /[^ -&(-[\]-~]/gu, (character) => {
    if (character === "'") return mark === "'" ? "\\'" : "'";
    return NAMED_ESCAPES[character] ?? (isPrintable(character) ? character : escapeCharacter(character));
  });
  return mark + body + mark;
}

export function isPrintable(text: string): boolean {
  return !/(?! )[\p{C}\p{Z}]/u.test(text);
}

/** As `\xe9`, `\u20ac` or `\U0001f600`. */
export function escapeCharacter(character: string): string {
  const point = character.codePointAt(0) as number;
  const [prefix, width] = point < 0x100 ? ['\\x', 2] : point < 0x10000 ? ['\\u', 4] : ['\\U', 8];
  return prefix + point.toString(16).padStart(width, '0');
}
