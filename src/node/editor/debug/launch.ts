/** The arguments of `launch`, which a user writes. */
import { resolve } from 'node:path';
import { accessing, entryOf, InputError } from '../../projects/files.js';
import type { Launch } from './protocol.js';

export interface LaunchArguments {
  readonly program?: unknown;
  readonly input?: unknown;
  readonly args?: unknown;
  readonly files?: unknown;
  readonly cwd?: unknown;
  readonly stopOnEntry?: boolean;
  readonly noDebug?: boolean;
}

/** Goes into `cwd`, from which the other paths then start. */
export function enterLaunch(given: LaunchArguments, extensions: readonly string[]): Launch {
  const [program, input, files, cwd] = (['program', 'input', 'files', 'cwd'] as const).map((name) =>
    pathIn(given, name),
  );
  const { args } = given;
  if (program === undefined) throw new InputError('launch needs "program": a file, or a project folder');
  if (args !== undefined && !isTexts(args)) throw new InputError('"args" must be a list of strings');
  if (input !== undefined && (args?.length || files !== undefined))
    throw new InputError('"args" and "files" cannot go with "input": a session has its own');
  if (cwd !== undefined) accessing('read', cwd, () => process.chdir(cwd));
  return { program: entryOf(resolve(program)), input: input && resolve(input), args, files, extensions };
}

function pathIn(given: LaunchArguments, name: keyof LaunchArguments): string | undefined {
  const path = given[name] ?? '';
  if (typeof path !== 'string') throw new InputError(`"${name}" must be a path`);
  return path || undefined;
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}
