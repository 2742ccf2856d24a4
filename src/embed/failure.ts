/** Turns what a run threw into plain data. */
import { asException } from '../runtime/errors.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import type { EmlException } from '../runtime/values/exception.js';
import { Halt } from '../runtime/halt.js';
import { getAttribute } from '../runtime/operations/attributes.js';
import { isInt } from '../runtime/numbers/int.js';
import { str } from '../runtime/operations/repr.js';
import type { Site, Traceback } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import { Sequence } from '../runtime/values/sequence.js';
import type { Value } from '../runtime/values/value.js';
import { Instance } from '../runtime/classes/instance.js';
import type { ExceptionInfo, Failure, TracebackFrame } from './error.js';

/** A longer chain of causes and contexts comes from runaway recursion, and says nothing more. */
const MAX_LINKS = 20;

/**
 * Unwinds the thread to `depth` and `handling`, as `Thread.recover` does. Gives `undefined` for a throw that is
 * not the script's, such as one from the host's own callback.
 */
export function failureOf(
  thread: Thread,
  thrown: unknown,
  depth: number,
  handling: EmlException | undefined,
): Failure | undefined {
  if (thrown instanceof Halt) {
    const traceback = framesOf(thread.traceback(0));
    thread.unwind(depth, handling);
    return { ...thrown.reason, message: thrown.message, traceback };
  }
  if (!asException(thrown)) return undefined;
  const exception = thread.recover(thrown, depth, handling);
  try {
    return exceptionFailure(thread, exception);
  } catch (halt) {
    // Describing an exception runs its arguments' `__str__`, which is under the limits like any other code.
    if (halt instanceof Halt) return failureOf(thread, halt, depth, handling);
    throw halt;
  }
}

function exceptionFailure(thread: Thread, thrown: EmlException): Failure {
  const exception = describe(thread, thrown, new Set());
  const failure: Failure = {
    kind: 'exception',
    message: headlineOf(exception),
    exception,
    traceback: exception.traceback,
  };
  if (!thrown.is(exceptionTypes.SystemExit)) return failure;
  const code = getAttribute(thread, thrown, 'code');
  if (code === null || typeof code === 'boolean')
    return { ...failure, exitCode: Number(code), exception: { ...exception, message: '' } };
  // Any other code is a message for the user, and the status is 1.
  if (!isInt(code)) return { ...failure, exitCode: 1 };
  return {
    ...failure,
    exitCode: typeof code === 'number' ? code : -1,
    exception: { ...exception, message: '' },
  };
}

/** `later` holds the exceptions whose chain has led here, as a chain can be a circle. */
function describe(thread: Thread, exception: EmlException, later: Set<EmlException>): ExceptionInfo {
  const { type, cause, context, suppressesContext, traceback } = exception;
  const message = textOrElse(thread, exception, '<exception str() failed>');
  const notes = notesOf(thread, exception);
  const earlier = cause ?? (suppressesContext ? undefined : context);
  const goesOn = earlier && !later.add(exception).has(earlier) && later.size <= MAX_LINKS;
  return {
    type: type.moduleName === '__main__' ? type.qualifiedName : type.fullName,
    message,
    traceback: framesOf(traceback),
    ...(notes.length > 0 && { notes }),
    ...(goesOn && { [cause ? 'cause' : 'context']: describe(thread, earlier, later) }),
  };
}

function notesOf(thread: Thread, exception: EmlException): string[] {
  const notes =
    exception instanceof Instance
      ? exception.stored(thread, '__notes__')
      : exception.ownAttribute(thread, '__notes__');
  if (!(notes instanceof Sequence)) return [];
  return notes.copyItems(thread).map((note) => textOrElse(thread, note, '<note str() failed>'));
}

function textOrElse(thread: Thread, value: Value, failed: string): string {
  return thread.attempt(
    () => str(thread, value),
    exceptionTypes.BaseException,
    () => failed,
  );
}

/** The last line of a traceback. */
export function headlineOf({ type, message }: ExceptionInfo): string {
  return message === '' ? type : `${type}: ${message}`;
}

export function framesOf(traceback: Traceback | undefined): TracebackFrame[] {
  const frames: TracebackFrame[] = [];
  for (let link = traceback; link; link = link.inner) frames.push(frameAt(link.site));
  return frames;
}

export function frameAt({ source, span, scopeName }: Site): TracebackFrame {
  const { line, column } = source.positionAt(span.start);
  return { path: source.path, line, column, function: scopeName, sourceLine: source.lineText(line) };
}
