import { statSync } from 'node:fs';
import { Execution } from '../embed/execution.js';
import { COMMAND_LIMITS } from '../embed/limits.js';
import { needsLargeStack } from '../evaluate/stack-use.js';
import { kindOf, readText } from '../node/files.js';
import { canEnlargeStack, rerunOnLargeStack } from '../node/large-stack.js';
import { ProcessHost, type ProcessHostOptions } from '../node/process-host.js';
import type { Limits } from '../runtime/host.js';
import { typedLinesOf } from '../sessions/typed-lines.js';
import { compileTarget, printWarnings, type ExtensionFlags } from './load.js';
import { play } from './play.js';

export interface RunFlags extends ExtensionFlags {
  readonly input?: string;
  readonly seed?: bigint;
  readonly maxSteps?: number;
  readonly timeout?: number;
}

export async function runCommand(target: string, args: readonly string[], flags: RunFlags): Promise<number> {
  // What can be read only once cannot be looked at first.
  if (canEnlargeStack() && isStream(target)) return rerunOnLargeStack();
  const { program, extensions, warnings } = await compileTarget(target, flags);
  const trees = [program.entry, ...program.modules.values()].map((module) => module.program);
  if (canEnlargeStack() && needsLargeStack(trees)) return rerunOnLargeStack();
  const { path } = program.entry.source;
  const host = new ProcessHost(hostOptionsFor(target === '-' ? target : path, args, flags));
  printWarnings(warnings);
  return play(new Execution(path, { host, limits: limitsFor(flags), extensions }), program);
}

export function hostOptionsFor(
  name: string,
  args: readonly string[],
  { input, seed }: RunFlags,
): ProcessHostOptions {
  const typedLines = input === undefined ? undefined : typedLinesOf(readText(input));
  return { argv: [name, ...args], seed, typedLines };
}

export function limitsFor({ maxSteps = Infinity, timeout = Infinity }: RunFlags): Limits {
  return { ...COMMAND_LIMITS, steps: maxSteps, timeMs: timeout * 1000 };
}

function isStream(target: string): boolean {
  return target === '-' || (kindOf(target) === 'file' && !statSync(target).isFile());
}
