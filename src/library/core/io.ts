import { functions } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { inC } from '../../runtime/calls/declared.js';
import type { WaitingProcedure } from '../../runtime/calls/procedure.js';
import { WaitingBuiltin } from '../../runtime/calls/waiting-builtin.js';
import { errorOf, typeError } from '../../runtime/errors.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { str } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { countCodePoints, isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import { typeName } from '../../runtime/values/type.js';
import type { None, Value } from '../../runtime/values/value.js';
import { standardInput } from '../files/standard-input.js';
import { EncodeError } from './exception-kinds.js';

/** With the `u` flag, the halves of a pair do not match. */
export const LONE_SURROGATES = /[\uD800-\uDFFF]+/gu;

function unencodable(text: string, start: number, end: number): EmlException {
  return new EncodeError(['utf-8', makeStr(text), start, end, 'surrogates not allowed']);
}

/** Writes to standard output, which is UTF-8 and so cannot take a lone surrogate. */
export function writeOutput(thread: Thread, text: string): void {
  const offset = text.search(LONE_SURROGATES);
  if (offset < 0) return thread.write(text);
  const start = countCodePoints(text.slice(0, offset));
  const end = start + (text.match(LONE_SURROGATES) as RegExpMatchArray)[0].length;
  throw unencodable(text, start, end);
}

function separatorText(value: Value, name: string, whenNone: string): Str {
  if (value === null) return whenNone;
  if (!isStr(value)) throw typeError(`${name} must be None or a string, not ${typeName(value)}`);
  return value;
}

/** `print(*values, end=end, sep=sep)`. Each part is written before the next is made, as `__str__` may print or raise. */
export function print(thread: Thread, values: Value[], end: Value = null, sep: Value = null): None {
  const separator = textOf(separatorText(sep, 'sep', ' '));
  const ending = separatorText(end, 'end', '\n');
  if (values.length === 1 && typeof values[0] === 'string' && typeof ending === 'string') {
    thread.write(values[0] + ending);
    thread.onOutput?.(values[0], ending);
    return null;
  }
  const parts = values.map((value, index) => {
    if (index > 0) writeOutput(thread, separator);
    const text = str(thread, value);
    writeOutput(thread, text);
    return text;
  });
  writeOutput(thread, textOf(ending));
  thread.onOutput?.(parts.join(separator), textOf(ending));
  return null;
}

/** Any object with a `write` will do, and each part is a call of its own. */
function printTo(thread: Thread, file: Value, values: Value[], end: Value, sep: Value): void {
  const separator = separatorText(sep, 'sep', ' ');
  const ending = separatorText(end, 'end', '\n');
  const write = (value: Value): void => {
    thread.step();
    call(thread, getAttribute(thread, file, 'write'), [isStr(value) ? value : makeStr(str(thread, value))]);
  };
  values.forEach((value, index) => {
    if (index > 0) write(separator);
    write(value);
  });
  write(ending);
}

function printWith(
  this: Thread,
  sep: Value = null,
  end: Value = null,
  file: Value = null,
  flush: Value = false,
  values: Value[] = [],
): None {
  const flushes = isTruthy(this, flush);
  if (file === null) {
    print(this, values, end, sep);
    if (flushes) this.host.flush();
  } else {
    printTo(this, file, values, end, sep);
    if (flushes) call(this, getAttribute(this, file, 'flush'), []);
  }
  return null;
}

function printAll(this: Thread, ...values: Value[]): None {
  return print(this, values);
}

function input(this: Thread, prompt: Value = ''): Value {
  const text = showPrompt(this, prompt);
  return lineOrEnd(this, restOfLine(this) ?? this.readLine(text));
}

function* waitingInput(this: Thread, prompt: Value = ''): WaitingProcedure {
  const text = showPrompt(this, prompt);
  const line =
    restOfLine(this) ?? (this.host.readingLine ? yield* this.host.readingLine(text) : this.readLine(text));
  return lineOrEnd(this, line);
}

/** What `sys.stdin` has left of a line. */
function restOfLine(thread: Thread): string | undefined {
  const reader = standardInput(thread).openReader();
  return reader.hasUnread ? reader.readLine(Infinity).replace(/\n$/, '') : undefined;
}

function showPrompt(thread: Thread, prompt: Value): string {
  const text = str(thread, prompt);
  writeOutput(thread, text);
  if (text !== '') thread.onOutput?.(text, '');
  return text;
}

function lineOrEnd(thread: Thread, line: string | undefined): Value {
  if (line === undefined) throw errorOf(exceptionTypes.EOFError, 'EOF when reading a line');
  thread.reserve(line.length);
  return makeStr(line);
}

export const ioBuiltins = {
  input: new WaitingBuiltin('input', 'input', [input, 0, 1], waitingInput),
  ...functions({ print: inC(printWith, '*values, sep=, end=, file=, flush=', { positional: printAll }) }),
};
