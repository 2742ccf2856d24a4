import type { Command } from 'commander';
import { Execution } from '../embed/execution.js';
import { COMMAND_LIMITS } from '../embed/limits.js';
import { isExtensionFile } from '../node/projects/extensions.js';
import { readText } from '../node/projects/files.js';
import { Handover, NO_JOURNAL, RecordingJournal, ReplayingJournal, type Journal } from '../node/journal.js';
import {
  canEnlargeStack,
  hasDefaultStack,
  inheritedJournal,
  rerunOnLargeStack,
} from '../node/large-stack.js';
import { ProcessHost, type ProcessHostOptions } from '../node/process-host.js';
import { compileApart } from '../node/worker/engine-tuning.js';
import type { Limits } from '../runtime/host.js';
import { typedLinesOf } from '../sessions/typed-lines.js';
import { examples, extensionOption } from './declaration.js';
import { count, integer, seconds } from './option-values.js';
import { compileTarget, formatWarnings, type ExtensionFlags } from './load.js';
import { play } from './play.js';

export interface RunFlags extends ExtensionFlags {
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
    .action(async (target: string, args: string[], flags: RunFlags) => {
      // All output has been written by now, and a natural exit would wait for V8's background compiler.
      process.exit(await runCommand(target, args, flags));
    });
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
    .addOption(extensionOption());
}

/** Few programs need the large stack, so a run starts without it, and is handed over if it does. */
async function runCommand(target: string, args: readonly string[], flags: RunFlags): Promise<number> {
  const runWith = (journal: Journal): Promise<number> => runProgram(target, args, flags, journal);
  const inherited = inheritedJournal();
  if (inherited) return runWith(new ReplayingJournal(inherited));
  if (!hasDefaultStack()) return runWith(NO_JOURNAL);
  // What someone's own JavaScript does cannot be repeated unseen.
  if (flags.extension?.some(isExtensionFile))
    return canEnlargeStack() ? rerunOnLargeStack() : runWith(NO_JOURNAL);
  const journal = new RecordingJournal();
  try {
    return await runWith(journal);
  } catch (error) {
    if (error instanceof Handover) return rerunOnLargeStack(journal.serialize());
    throw error;
  }
}

async function runProgram(
  target: string,
  args: readonly string[],
  flags: RunFlags,
  journal: Journal,
): Promise<number> {
  const { program, extensions, warnings } = await compileTarget(target, flags, journal);
  const { path } = program.entry.source;
  const host = new ProcessHost(hostOptionsFor(target === '-' ? target : path, args, flags, journal));
  host.writeError(formatWarnings(warnings));
  return play(new Execution(path, { host, limits: limitsFor(flags), extensions, compileApart }), program);
}

export function hostOptionsFor(
  name: string,
  args: readonly string[],
  { input, seed }: RunFlags,
  journal = NO_JOURNAL,
): ProcessHostOptions {
  const typedLines = input === undefined ? undefined : typedLinesOf(journal.read(() => readText(input)));
  return { argv: [name, ...args], seed, typedLines, journal };
}

export function limitsFor({ maxSteps = Infinity, timeout = Infinity }: RunFlags): Limits {
  return { ...COMMAND_LIMITS, depth: 1000, steps: maxSteps, timeMs: timeout * 1000 };
}
