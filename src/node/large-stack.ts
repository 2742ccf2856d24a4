/**
 * Node's default stack holds 1,000 calls of a simple function, but not of one that recurses from inside loops
 * and handlers. The size can be set only when Node starts, so a command that needs more starts itself again.
 */
import { isTerminal, STDERR, STDIN, STDOUT } from './descriptors.js';

/** Of the 8 MB that Node's main thread has. */
const STACK_FLAG = '--stack-size=7000';

/** A descriptor named on the command line, as by the shell's `<(...)`, would not be open in a new process. */
export function canEnlargeStack(): boolean {
  const hasOwnSize = process.execArgv.some((flag) => /^--stack[-_]size/.test(flag));
  return !hasOwnSize && !process.argv.some((argument) => /\/(dev|proc\/self)\/fd\//.test(argument));
}

/** Runs this whole command again on a large stack, and gives its exit status. */
export async function rerunOnLargeStack(): Promise<number> {
  const [{ spawn }, { constants }] = await Promise.all([import('node:child_process'), import('node:os')]);
  const args = [STACK_FLAG, ...process.execArgv, ...process.argv.slice(1)];
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  // A terminal sends Ctrl-C to the child itself, and a second signal would cut its report short.
  process.on('SIGINT', () => [STDIN, STDOUT, STDERR].some(isTerminal) || child.kill('SIGINT'));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (status, signal) => resolve(signal ? 128 + constants.signals[signal] : (status ?? 0)));
  });
}
