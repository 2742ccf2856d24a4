/** The exceptions whose constructor and `str` do more than keep and show `args`. */
import { toSize } from '../../runtime/operations/convert.js';
import { typeError } from '../../runtime/errors.js';
import { exceptionTypes, type ExceptionName } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { unsupported, type Halt } from '../../runtime/halt.js';
import { isInt } from '../../runtime/numbers/int.js';
import { escapeCharacter, repr, str } from '../../runtime/operations/repr.js';
import { sliceStr } from '../../runtime/values/str.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { strArgument } from './arguments.js';
import { deriveFields, fieldOf, replaceArgs, setField } from './exception-fields.js';

export type ExceptionMaker = (thread: Thread, type: Type, args: Value[]) => EmlException;

/** By Linux's numbers. */
const ERRNO_SUBCLASSES: Readonly<Record<number, ExceptionName | undefined>> = {
  1: 'PermissionError',
  2: 'FileNotFoundError',
  3: 'ProcessLookupError',
  4: 'InterruptedError',
  10: 'ChildProcessError',
  11: 'BlockingIOError',
  13: 'PermissionError',
  17: 'FileExistsError',
  20: 'NotADirectoryError',
  21: 'IsADirectoryError',
  32: 'BrokenPipeError',
  103: 'ConnectionAbortedError',
  104: 'ConnectionResetError',
  108: 'BrokenPipeError',
  110: 'TimeoutError',
  111: 'ConnectionRefusedError',
  114: 'BlockingIOError',
  115: 'BlockingIOError',
};

/** A field that no program can name: whether `errno` and `strerror` were given, even as `None`. */
const HAS_ERRNO = 'has errno';

export function osErrorText(thread: Thread, error: EmlException): string | undefined {
  const field = (name: string): Value => fieldOf(error, 'OSError', name);
  const files = field('filename') === null ? [] : [field('filename'), field('filename2')];
  const isComplete = field(HAS_ERRNO) === true || (field('errno') !== null && field('strerror') !== null);
  if (!isComplete && files.length === 0) return undefined;
  const summary = `[Errno ${str(thread, field('errno'))}] ${str(thread, field('strerror'))}`;
  const shown = files.filter((file) => file !== null).map((file) => repr(thread, file));
  return shown.length === 0 ? summary : `${summary}: ${shown.join(' -> ')}`;
}

class OsError extends EmlException {
  override str(thread: Thread): string | undefined {
    return osErrorText(thread, this);
  }
}

function isErrnoForm(args: readonly Value[]): boolean {
  return args.length >= 2 && args.length <= 5;
}

export function takeOsArguments(error: EmlException, args: readonly Value[]): void {
  replaceArgs(error, args);
  deriveFields(error, 'OSError', args);
  if (!isErrnoForm(args)) return;
  setField(error, HAS_ERRNO, true);
  const [errno, strerror, filename = null, , filename2 = null] = args;
  // The third argument of a `BlockingIOError` can be a count of characters instead.
  if (filename === null || (error.type === exceptionTypes.BlockingIOError && isInt(filename))) return;
  replaceArgs(error, [errno, strerror]);
  setField(error, 'filename', filename);
  setField(error, 'filename2', filename2);
}

export function makeOsError(_thread: Thread, asked: Type, args: Value[]): EmlException {
  const [errno] = args;
  const hasNumber = isErrnoForm(args) && (typeof errno === 'number' || typeof errno === 'boolean');
  const subclass =
    asked === exceptionTypes.OSError && hasNumber ? ERRNO_SUBCLASSES[Number(errno)] : undefined;
  const error = new OsError(subclass ? exceptionTypes[subclass] : asked, args);
  takeOsArguments(error, args);
  return error;
}

export function syntaxErrorText(thread: Thread, error: EmlException): string {
  if (error.fields?.get('filename') || error.fields?.get('lineno')) throw placedSyntaxError();
  return str(thread, fieldOf(error, 'SyntaxError', 'msg'));
}

class SyntaxErrorValue extends EmlException {
  override str(thread: Thread): string {
    return syntaxErrorText(thread, this);
  }
}

export function placedSyntaxError(): Halt {
  return unsupported('a SyntaxError with a place');
}

function makeSyntaxError(_thread: Thread, type: Type, args: Value[]): EmlException {
  if (args.length === 2) throw placedSyntaxError();
  return new SyntaxErrorValue(type, args);
}

export class EncodeError extends EmlException {
  /** `args` are the encoding, the text, the start and end of what is wrong, and the reason. */
  constructor(args: Value[]) {
    super(exceptionTypes.UnicodeEncodeError, args);
  }

  override str(thread: Thread): string {
    const field = (name: string): Value => fieldOf(this, 'UnicodeEncodeError', name);
    const [object, start, end] = [
      field('object'),
      toSize(thread, field('start')),
      toSize(thread, field('end')),
    ];
    const isSingle = isStr(object) && start >= 0 && start < object.length && end === start + 1;
    const what = isSingle
      ? `character '${escapeCharacter(textOf(sliceStr(thread, object, start, end)))}' in position ${start}`
      : `characters in position ${start}-${end - 1}`;
    return `'${str(thread, field('encoding'))}' codec can't encode ${what}: ${str(thread, field('reason'))}`;
  }
}

function checkCount(args: readonly Value[], count: number): void {
  if (args.length !== count)
    throw typeError(`function takes exactly ${count} arguments (${args.length} given)`);
}

function makeEncodeError(thread: Thread, _type: Type, args: Value[]): EmlException {
  checkCount(args, 5);
  args.forEach((argument, position) => {
    if (position === 2 || position === 3) toSize(thread, argument);
    else strArgument(argument, `argument ${position + 1}`);
  });
  return new EncodeError(args);
}

/** `raise UnicodeDecodeError("text")` is a common slip, and gets Python's complaint. */
function countingOnly(count: number): ExceptionMaker {
  return (_thread, type, args) => {
    checkCount(args, count);
    throw unsupported(`calling the type '${type.name}'`);
  };
}

/** How to make an exception of this type, if not plainly. */
export function specialMaker(type: Type): ExceptionMaker | undefined {
  if (type.isSubtypeOf(exceptionTypes.OSError)) return makeOsError;
  if (type.isSubtypeOf(exceptionTypes.SyntaxError)) return makeSyntaxError;
  if (type === exceptionTypes.UnicodeEncodeError) return makeEncodeError;
  if (type === exceptionTypes.UnicodeDecodeError) return countingOnly(5);
  return type === exceptionTypes.UnicodeTranslateError ? countingOnly(4) : undefined;
}
