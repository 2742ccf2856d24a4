import { Command, CommanderError } from 'commander';
import { EmlError } from '../embed/error.js';
import { formatError } from '../embed/format-error.js';
import { ExtensionError } from '../extensions/extension-error.js';
import { InputError } from '../node/projects/files.js';
import { OutputClosed } from '../node/streams/buffered-writer.js';
import { errorCode, Interrupted, STDERR, STDOUT, writeAll } from '../node/streams/descriptors.js';
import { examples, type Declaration } from './declaration.js';
import { CANNOT_START, FAILURE, INTERRUPT, SUCCESS } from './status.js';

/** The build puts package.json's version here. */
declare const PACKAGE_VERSION: string;

/** Does what the words of a command line say, and gives the exit status. */
export async function perform(
  declarations: readonly Declaration[],
  words: readonly string[],
): Promise<number> {
  const program = createProgram();
  for (const declare of declarations) declare(program);
  try {
    await program.parseAsync(words, { from: 'user' });
    return Number(process.exitCode ?? SUCCESS);
  } catch (error) {
    return report(error);
  }
}

function createProgram(): Command {
  return new Command('eml-ts')
    .description('Run, verify and explore EML programs, with no Python installed.')
    .version(PACKAGE_VERSION)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => writeAll(STDOUT, text),
      writeErr: (text) => writeAll(STDERR, text),
    })
    .showHelpAfterError('(add --help for usage)')
    .addHelpText(
      'after',
      examples(
        'eml-ts run eml/main.eml    play a project',
        "eml-ts verify              replay the project's recorded sessions",
        "eml-ts run --help          a command's flags and examples",
      ),
    );
}

/** Reports what stopped a command, and gives the exit status. No JavaScript stack ever reaches the user. */
export function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : CANNOT_START;
  if (error instanceof OutputClosed || errorCode(error) === 'EPIPE') return SUCCESS;
  if (error instanceof Interrupted) return complain('\nKeyboardInterrupt\n', INTERRUPT);
  if (error instanceof EmlError)
    return complain(formatError(error), error.kind === 'compile' ? CANNOT_START : FAILURE);
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof InputError || error instanceof ExtensionError)
    return complain(`eml-ts: ${message}\n`, CANNOT_START);
  const isSystemError = error instanceof Error && 'syscall' in error;
  return complain(isSystemError ? `eml-ts: ${message}\n` : `eml-ts: error E_INTERNAL: ${message}\n`, FAILURE);
}

function complain(text: string, status: number): number {
  writeAll(STDERR, text);
  return status;
}
