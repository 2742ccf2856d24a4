import { Execution } from '../embed/execution.js';
import { COMMAND_LIMITS } from '../embed/limits.js';
import { isExtensionFile } from '../node/extensions.js';
import { readText } from '../node/files.js';
import { Handover, NO_JOURNAL, RecordingJournal, ReplayingJournal, type Journal } from '../node/journal.js';
import {
  canEnlargeStack,
  hasDefaultStack,
  inheritedJournal,
  rerunOnLargeStack,
} from '../node/large-stack.js';
import { ProcessHost, type ProcessHostOptions } from '../node/process-host.js';
import type { Limits } from '../runtime/host.js';
import { typedLinesOf } from '../sessions/typed-lines.js';
import { compileTarget, formatWarnings, type ExtensionFlags } from './load.js';
import { play } from './play.js';

export interface RunFlags extends ExtensionFlags {
  readonly input?: string;
  readonly seed?: bigint;
  readonly maxSteps?: number;
  readonly timeout?: number;
}

/** Few programs need the large stack, so a run starts without it, and is handed over if it does. */
export async function runCommand(target: string, args: readonly string[], flags: RunFlags): Promise<number> {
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
  return play(new Execution(path, { host, limits: limitsFor(flags), extensions }), program);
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
  return { ...COMMAND_LIMITS, steps: maxSteps, timeMs: timeout * 1000 };
}
