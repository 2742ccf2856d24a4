/**
 * What `bin` names. A command that runs a program is done in a worker, which starts before anything else is loaded.
 * The others are done on this thread.
 */
import { isTerminal, STDIN, STDOUT } from '../node/streams/descriptors.js';
import { dedicateProcess } from '../node/worker/engine-tuning.js';
import { supervise } from './supervise.js';

/** Those that worker.ts declares. */
const IN_WORKER = /^(run|trace|record|repl|project run)( |$)/;

/** With no command named, a terminal gets the REPL. */
function wantsPrompt(words: readonly string[]): boolean {
  const isExtension = (word: string, index: number): boolean =>
    word.startsWith('--extension') || words[index - 1] === '--extension';
  return words.every(isExtension) && isTerminal(STDIN) && isTerminal(STDOUT);
}

const given = process.argv.slice(2);
const words = wantsPrompt(given) ? ['repl', ...given] : given;
if (IN_WORKER.test(words.filter((word) => word !== '--').join(' '))) {
  dedicateProcess();
  // All output has been written by then, and a natural exit would wait for V8's background compiler.
  void supervise(words).then((status) => process.exit(status));
} else {
  void import(new URL('./cli.js', import.meta.url).href);
}
