/** Running a program in the foreground, for the commands that do. */
import { EmlError } from '../embed/error.js';
import type { Execution } from '../embed/execution.js';
import { framesOf } from '../embed/failure.js';
import { formatError, formatTraceback } from '../embed/format-error.js';
import type { Executable } from '../resolve/executable.js';
import { INTERRUPTED, interruptibly } from '../node/interrupt.js';
import type { Thread } from '../runtime/thread.js';
import { FAILURE, INTERRUPT, SUCCESS } from './status.js';

/** Runs the program, says on standard error why it stopped if it did not just end, and gives the exit status. */
export function play(execution: Execution, program: Executable): number {
  const { thread } = execution;
  const { host } = thread;
  try {
    if (interruptibly(() => execution.run(program)) !== INTERRUPTED) return SUCCESS;
    host.writeError(interruptionReport(thread));
    return INTERRUPT;
  } catch (error) {
    if (!(error instanceof EmlError)) throw error;
    host.writeError(reportOf(error));
    return error.exitCode ?? (error.exception?.type === 'KeyboardInterrupt' ? INTERRUPT : FAILURE);
  } finally {
    host.flush();
  }
}

/** It starts on a new line, as the terminal has just echoed `^C`. */
export function interruptionReport(thread: Thread): string {
  return `\n${formatTraceback(framesOf(thread.traceback(0)))}KeyboardInterrupt\n`;
}

/** `sys.exit` has no traceback, only its message if it was given one. */
export function reportOf(error: EmlError): string {
  if (error.exitCode === undefined) return formatError(error);
  return error.exception?.message ? `${error.exception.message}\n` : '';
}
