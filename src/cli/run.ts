import { Execution } from '../embed/execution.js';
import { COMMAND_LIMITS } from '../embed/limits.js';
import { readText } from '../node/files.js';
import { ProcessHost } from '../node/process-host.js';
import { typedLinesOf } from '../sessions/typed-lines.js';
import { loadProgram, type ExtensionFlags } from './load.js';
import { play } from './play.js';

export interface RunFlags extends ExtensionFlags {
  readonly input?: string;
  readonly seed?: bigint;
  readonly maxSteps?: number;
  readonly timeout?: number;
}

export async function runCommand(target: string, args: readonly string[], flags: RunFlags): Promise<number> {
  const typedLines = flags.input === undefined ? undefined : typedLinesOf(readText(flags.input));
  const { program, extensions } = await loadProgram(target, flags);
  const { path } = program.entry.source;
  const host = new ProcessHost({
    argv: [target === '-' ? target : path, ...args],
    seed: flags.seed,
    typedLines,
  });
  const limits = {
    ...COMMAND_LIMITS,
    steps: flags.maxSteps ?? Infinity,
    timeMs: (flags.timeout ?? Infinity) * 1000,
  };
  return play(new Execution(path, { host, limits, extensions }), program);
}
