/** Running a program in the foreground, for the commands that do. */
import type { EmlError } from '../embed/error.js';
import { formatError, formatTraceback } from '../embed/format-error.js';
import { Interpreter, type Setup } from '../embed/interpreter.js';
import type { RunOptions } from '../embed/options.js';
import type { Streams } from '../embed/streams.js';
import type { Foreground } from '../node/foreground/foreground.js';
import { isTerminal, STDERR } from '../node/streams/descriptors.js';
import { errorFrom, type CompiledProgram } from '../sessions/replay.js';
import { FAILURE, INTERRUPT, SUCCESS } from './status.js';

/** Runs the program, says on standard error why it stopped if it did not just end, and gives the exit status. */
export function play(
  foreground: Foreground,
  { program, extensions }: CompiledProgram,
  options: RunOptions & Streams,
  setup: Setup,
): number {
  const { path } = program.entry.source;
  const interpreter = new Interpreter({ ...options, path }, { ...foreground.setup, ...setup, extensions });
  const error = errorFrom(() => interpreter.run(program));
  if (!error) return SUCCESS;
  options.onErrorOutput(reportOf(error));
  return error.exitCode ?? (isInterruption(error) ? INTERRUPT : FAILURE);
}

export function isInterruption({ exception, limit }: EmlError): boolean {
  return limit === 'signal' || exception?.type === 'KeyboardInterrupt';
}

/** `sys.exit` has no traceback, only its message if it was given one. */
export function reportOf(error: EmlError): string {
  if (error.exitCode !== undefined) return error.exception?.message ? `${error.exception.message}\n` : '';
  const report =
    error.limit === 'signal' ? `${formatTraceback(error.traceback)}KeyboardInterrupt\n` : formatError(error);
  // A terminal has just echoed `^C`.
  return isInterruption(error) && isTerminal(STDERR) ? `\n${report}` : report;
}
