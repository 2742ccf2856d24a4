/** The command's worker. It does the commands that run a program, and the replays of `verify`. */
import { Foreground, type RemoteKeyboard } from '../node/foreground/foreground.js';
import { STDERR, STDOUT, writeAll } from '../node/streams/descriptors.js';
import { verifyOperations } from '../node/verify/operations.js';
import { Parent } from '../node/worker/parent.js';
import type { Declaration } from './declaration.js';
import { enterForeground } from './in-foreground.js';
import { perform } from './perform.js';
import { declare as record } from './record.js';
import { declare as repl } from './repl/repl.js';
import { declare as run } from './run.js';
import { declare as trace } from './trace.js';
import type { Loader } from './worker-launcher.js';

/** The build makes this bundle a function, of which this is the parameter. */
declare const loader: Loader;

/** launcher.ts names them too. */
const COMMANDS: Readonly<Record<string, Declaration>> = {
  run,
  trace,
  record,
  repl,
  project: (program) => run(program.command('project')),
};

async function command(words: readonly string[], keyboard: RemoteKeyboard): Promise<number> {
  const foreground = new Foreground(parent, keyboard);
  enterForeground(foreground);
  // A worker's own streams wait for its event loop, which a run never gets back to. An extension may use them.
  process.stdout.write = (text: string | Uint8Array) => writeAll(STDOUT, Buffer.from(text).toString());
  process.stderr.write = (text: string | Uint8Array) => writeAll(STDERR, Buffer.from(text).toString());
  const status = await perform([COMMANDS[words.find((word) => word !== '--') as string]], words);
  loader.saveCache();
  return status;
}

const parent = new Parent();
void parent.serve({ command, ...verifyOperations(parent) });
