/** The commands that are done on the main thread, and the help of them all. */
import { accessStreamsThrough, isTerminal, STDIN } from '../node/streams/descriptors.js';
import { beforeFlagsChange } from '../node/worker/engine-tuning.js';
import type { Loader } from './bundle.js';
import type { Declaration } from './declaration.js';
import { perform, report } from './perform.js';

/** The build makes this bundle a function, of which this is the parameter. */
declare const loader: Loader;

/** In the order of the help. A command's modules are set up only when it is named. */
const COMMANDS: Readonly<Record<string, () => Promise<{ declare: Declaration }>>> = {
  run: () => import('./run.js'),
  verify: () => import('./verify.js'),
  record: () => import('./record.js'),
  project: () => import('./project.js'),
  transpile: () => import('./transpile.js'),
  compress: () => import('./compress.js'),
  roundtrip: () => import('./roundtrip.js'),
  check: () => import('./check.js'),
  fmt: () => import('./fmt.js'),
  lsp: () => import('./lsp.js'),
  repl: () => import('./repl/repl.js'),
  ast: () => import('./ast.js'),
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

async function main(words: readonly string[]): Promise<number> {
  const named = Object.hasOwn(COMMANDS, words[0]) ? COMMANDS[words[0]] : undefined;
  const saveCache = named ? loader.saveCache : () => undefined;
  beforeFlagsChange(saveCache);
  const commands = await Promise.all((named ? [named] : Object.values(COMMANDS)).map((load) => load()));
  await readTerminalAhead(words);
  const status = await perform(
    commands.map(({ declare }) => declare),
    words,
  );
  saveCache();
  return status;
}

process.on('uncaughtException', (error) => process.exit(report(error)));
void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
