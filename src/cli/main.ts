import { Command, CommanderError } from 'commander';
import { EmlError } from '../embed/error.js';
import { formatError } from '../embed/format-error.js';
import { ExtensionError } from '../extensions/extension-error.js';
import { errorCode, OutputClosed, STDERR, writeAll } from '../node/descriptors.js';
import { InputError } from '../node/files.js';
import { isVerifyWorker, serveJobs } from '../node/verify/serve-jobs.js';
import { examples, type Declaration } from './commands/declaration.js';
import { editorCommands } from './commands/editors.js';
import { playgroundCommands } from './commands/playground.js';
import { declareRun } from './commands/run.js';
import { sessionsCommands } from './commands/sessions.js';
import { declareTranspile } from './commands/transpile.js';
import { workbenchCommands } from './commands/workbench.js';
import { CANNOT_START, FAILURE, SUCCESS } from './status.js';

/** The build puts package.json's version here. */
declare const PACKAGE_VERSION: string;

const DECLARATIONS: readonly Declaration[] = [
  declareRun,
  ...sessionsCommands,
  declareTranspile,
  ...workbenchCommands,
  ...editorCommands,
  ...playgroundCommands,
];

function createProgram(): Command {
  const program = new Command('eml-ts')
    .description('Run, verify and explore EML programs, with no Python installed.')
    .version(PACKAGE_VERSION)
    .exitOverride()
    .showHelpAfterError('(add --help for usage)')
    .addHelpText(
      'after',
      examples(
        'eml-ts run eml/main.eml    play a project',
        "eml-ts verify              replay the project's recorded sessions",
        "eml-ts run --help          a command's flags and examples",
      ),
    );
  // `run` is the command whose start-up is felt, and it has no use for the others.
  for (const declare of process.argv[2] === 'run' ? [declareRun] : DECLARATIONS) declare(program);
  return program;
}

/** Reports what stopped a command, and gives the exit status. No JavaScript stack ever reaches the user. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : CANNOT_START;
  if (error instanceof OutputClosed || errorCode(error) === 'EPIPE') return SUCCESS;
  if (error instanceof EmlError)
    return complain(formatError(error), error.kind === 'compile' ? CANNOT_START : FAILURE);
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof InputError || error instanceof ExtensionError)
    return complain(`eml-ts: ${message}\n`, CANNOT_START);
  const isSystemError = error instanceof Error && 'syscall' in error;
  return complain(isSystemError ? `eml-ts: ${message}\n` : `eml-ts: error E_INTERNAL: ${message}\n`, FAILURE);
}

function complain(text: string, status: number): number {
  try {
    writeAll(STDERR, text);
  } catch {
    // With standard error gone too, the status is all that is left to give.
  }
  return status;
}

function main(): void {
  process.on('uncaughtException', (error) => process.exit(report(error)));
  createProgram()
    .parseAsync()
    .catch((error: unknown) => {
      process.exitCode = report(error);
    });
}

if (isVerifyWorker()) serveJobs();
else main();
