/**
 * Node's default stack holds 1,000 calls of a simple function, but not of one that recurses from inside loops
 * and handlers. The size can be set only when Node starts, so a command that needs more starts itself again.
 */
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { isTerminal, readToEnd, STDERR, STDIN, STDOUT } from './streams/descriptors.js';

/** Of the 8 MB that Node's main thread has. */
const STACK_FLAG = '--stack-size=7000';
const JOURNAL_DESCRIPTOR = 3;
/** Tells the new process that there is a journal to read. */
const JOURNAL_VARIABLE = 'EML_TS_HANDOVER';

export function hasDefaultStack(): boolean {
  return !process.execArgv.some((flag) => /^--stack[-_]size/.test(flag));
}

/** A descriptor named on the command line, as by the shell's `<(...)`, would not be open in a new process. */
export function canEnlargeStack(): boolean {
  return hasDefaultStack() && !process.argv.some((argument) => /\/(dev|proc\/self)\/fd\//.test(argument));
}

/** Runs this whole command again on a large stack, and gives its exit status. */
export function rerunOnLargeStack(journal?: Buffer): Promise<number> {
  const child = spawn(process.execPath, [STACK_FLAG, ...process.execArgv, ...process.argv.slice(1)], {
    stdio: ['inherit', 'inherit', 'inherit', journal ? 'pipe' : 'ignore'],
    env: { ...process.env, [JOURNAL_VARIABLE]: journal && '1' },
  });
  // If the child ends before it has read it all, its status says why.
  (child.stdio[JOURNAL_DESCRIPTOR] as Writable | null)?.on('error', () => undefined).end(journal);
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  // A terminal sends Ctrl-C to the child itself, and a second signal would cut its report short.
  process.on('SIGINT', () => [STDIN, STDOUT, STDERR].some(isTerminal) || child.kill('SIGINT'));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (status, signal) => resolve(signal ? 128 + constants.signals[signal] : (status ?? 0)));
  });
}

/** The journal that `rerunOnLargeStack` gave this process, if it gave one. */
export function inheritedJournal(): Buffer | undefined {
  return process.env[JOURNAL_VARIABLE] && !hasDefaultStack() ? readToEnd(JOURNAL_DESCRIPTOR) : undefined;
}
