import type { Command } from 'commander';
import { COMMAND_LIMITS } from '../embed/limits.js';
import type { RunOptions } from '../embed/options.js';
import { typing, type Streams } from '../embed/streams.js';
import type { Foreground } from '../node/foreground/foreground.js';
import { readText } from '../node/projects/files.js';
import { typedLinesOf } from '../sessions/typed-lines.js';
import { examples, extensionOption } from './declaration.js';
import { filesOption, grantOf, type FilesFlags } from './files.js';
import { inForeground } from './in-foreground.js';
import { loadProgram, type ExtensionFlags } from './load.js';
import { count, integer, seconds } from './option-values.js';
import { play } from './play.js';

export interface RunFlags extends ExtensionFlags, FilesFlags {
  readonly input?: string;
  readonly seed?: bigint;
  readonly maxSteps?: number;
  readonly timeout?: number;
}

export function declare(program: Command): void {
  withRunFlags(program.command('run'))
    .description('run a program')
    .addHelpText(
      'after',
      examples(
        'eml-ts run eml/main.eml',
        'eml-ts run . --input sessions/basic.in',
        'eml-ts run dice.eml --seed 7 -- 3 d6',
        `echo '"hello" ^0' | eml-ts run -`,
      ),
    )
    .action(inForeground(runCommand));
}

/** The arguments and flags of a command that runs one program. */
export function withRunFlags(command: Command): Command {
  return command
    .argument('<program>', 'a file, a project folder, or - for standard input')
    .argument('[args...]', 'the rest of sys.argv; put -- before them')
    .option('--input <file>', 'take the typed lines from a file, and echo each')
    .option('--seed <n>', 'start random as after random.seed(n)', integer)
    .option('--max-steps <n>', 'stop after this many loop turns and calls', count)
    .option('--timeout <seconds>', 'stop after this long, not counting waits for input', seconds)
    .addOption(filesOption())
    .addOption(extensionOption());
}

async function runCommand(
  foreground: Foreground,
  target: string,
  args: readonly string[],
  flags: RunFlags,
): Promise<number> {
  const compiled = await loadProgram(target, flags);
  return play(foreground, compiled, optionsFor(foreground.streams, args, flags), {
    programName: programNameFor(target),
    stdio: flags.input === undefined ? foreground.stdio : undefined,
  });
}

/** What the flags ask of a run on these streams. */
export function optionsFor(streams: Streams, args: readonly string[], flags: RunFlags): RunOptions & Streams {
  const { input, seed, maxSteps = Infinity, timeout = Infinity } = flags;
  return {
    ...(input === undefined
      ? streams
      : typing(typedLinesOf(readText(input)), { ...streams, input: () => undefined })),
    args,
    seed,
    ...grantOf(flags),
    limits: { ...COMMAND_LIMITS, steps: maxSteps, timeMs: timeout * 1000 },
  };
}

/** `sys.argv[0]`, where that is not the entry's path. */
export function programNameFor(target: string): string | undefined {
  return target === '-' ? target : undefined;
}
