import type { Declaration } from './declaration.js';
import { perform, report } from './perform.js';

/** In the order of the help. The build makes each `import()` a file of its own, so a command loads no other. */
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
  repl: () => import('./repl/repl.js'),
  ast: () => import('./ast.js'),
  trace: () => import('./trace.js'),
  playground: () => import('./playground.js'),
};

process.on('uncaughtException', (error) => process.exit(report(error)));
const name = process.argv[2];
const wanted = Object.hasOwn(COMMANDS, name) ? [COMMANDS[name]] : Object.values(COMMANDS);
const commands = await Promise.all(wanted.map((load) => load()));
await perform(commands.map(({ declare }) => declare));
