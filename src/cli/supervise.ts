/** The main thread's part in a command that runs a program: the keyboard, the terminal and Ctrl-C. */
import { EmlError } from '../embed/error.js';
import { Keyboard } from '../node/foreground/keyboard.js';
import type { Completer } from '../node/foreground/line-editor.js';
import { isTerminal, STDERR, STDIN, writeAll } from '../node/streams/descriptors.js';
import { DEEP_STACK_MB, Supervisor } from '../node/worker/supervisor.js';
import { FAILURE, INTERRUPT } from './status.js';

/** How long a run gets to notice a second Ctrl-C, and then its worker to end. */
const PATIENCE_MS = 500;
/** npm passes on a Ctrl-C that the terminal has already sent here, within this time. */
const NPM_ECHO_MS = 100;

/** The code of the command's workers, which the build puts beside this. */
export function commandWorker(): URL {
  return new URL('./command-worker.cjs', import.meta.url);
}

/** Has a worker do what these words of a command line say, and gives the exit status. */
export async function supervise(words: readonly string[]): Promise<number> {
  const worker = new Supervisor({
    entry: commandWorker(),
    memoryMb: Infinity,
    stackMb: DEEP_STACK_MB,
    hasOwnStreams: true,
    streams: {
      output: (text) => written(process.stdout, text),
      errorOutput: (text) => written(process.stderr, text),
    },
  });
  const keyboard = new Keyboard();
  const remote = {
    read: () => (worker.pendingInterrupts > 0 ? undefined : keyboard.read()),
    edit: (prompt: string, complete: Completer) => keyboard.edit(prompt, complete),
  };
  onCtrlC(() => {
    if (worker.pendingInterrupts > 0)
      setTimeout(() => worker.pendingInterrupts > 0 && void giveUp(worker), PATIENCE_MS);
    worker.interrupt();
    keyboard.cancel();
  });
  try {
    return (await worker.request('command', [words, remote])) as number;
  } catch (error) {
    // `giveUp` ends the process.
    if (error === INTERRUPT) return new Promise(() => undefined);
    const isFull = error instanceof EmlError && error.limit === 'memoryMb';
    writeAll(STDERR, isFull ? 'MemoryError\n' : `eml-ts: error E_INTERNAL: ${(error as Error).message}\n`);
    return FAILURE;
  }
}

/** A terminal that has gone stops nothing. */
function written(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
  if (stream.listenerCount('error') === 0) stream.on('error', () => undefined);
  return new Promise((resolve) => stream.write(text, resolve));
}

function onCtrlC(action: () => void): void {
  let last = -Infinity;
  process.on('SIGINT', () => {
    const isEcho = Date.now() - last < NPM_ECHO_MS && 'npm_execpath' in process.env && isTerminal(STDIN);
    last = Date.now();
    if (!isEcho) action();
  });
}

/** The last resort, which loses the traceback. A worker that is stuck in a system call yields only to the signal. */
async function giveUp(worker: Supervisor): Promise<void> {
  process.removeAllListeners('SIGINT');
  setTimeout(() => process.kill(process.pid, 'SIGINT'), PATIENCE_MS);
  await worker.abandon(INTERRUPT);
  writeAll(STDERR, '\nKeyboardInterrupt\n');
  process.exit(INTERRUPT);
}
