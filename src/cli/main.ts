/** The commands that are done on the main thread, and the help of them all. */
import { accessStreamsThrough, isTerminal, STDIN } from '../node/streams/descriptors.js';
import type { Declaration } from './declaration.js';
import { perform, report } from './perform.js';

/** In the order of the help. The build makes each `import()` a file of its own, so a command loads no other. */
const COMMANDS: Readonly<Record<string, () => Promise<{ declare: Declaration }>>> = {
  run: () => import('./run.js'),
  init: () => import('./init.js'),
  verify: () => import('./verify.js'),
  record: () => import('./record.js'),
  project: () => import('./project.js'),
  transpile: () => import('./transpile.js'),
  compress: () => import('./compress.js'),
  roundtrip: () => import('./roundtrip.js'),
  check: () => import('./check.js'),
  fmt: () => import('./fmt.js'),
  lsp: () => import('./lsp.js'),
  dap: () => import('./dap.js'),
  repl: () => import('./repl/repl.js'),
  ast: () => import('./ast.js'),
  parse: () => import('./parse.js'),
  trace: () => import('./trace.js'),
  extensions: () => import('./extensions.js'),
  playground: () => import('./playground.js'),
};

/** Commands read `-` with blocking calls, which a terminal's text must not go through. */
async function readTerminalAhead(words: readonly string[]): Promise<void> {
  if (!words.includes('-') || !isTerminal(STDIN)) return;
  const chunks = (await process.stdin.toArray()) as Buffer[];
  accessStreamsThrough({ readChunk: () => chunks.shift() ?? Buffer.alloc(0) });
}

process.on('uncaughtException', (error) => process.exit(report(error)));
const words = process.argv.slice(2);
const wanted = Object.hasOwn(COMMANDS, words[0]) ? [COMMANDS[words[0]]] : Object.values(COMMANDS);
const commands = await Promise.all(wanted.map((load) => load()));
await readTerminalAhead(words);
process.exitCode = await perform(
  commands.map(({ declare }) => declare),
  words,
);
