/** The conditions that a session runs under, when it is recorded and at every replay. */
import type { HostOptions, Platform } from '../embed/callback-host.js';
import { flawIn, type FilesInMemory } from '../embed/files.js';

/** What a session's `NAME.json` and `NAME.files/` hold. */
export interface Conditions {
  /** `random` starts as after `random.seed(seed)`; 0 by default. */
  readonly seed?: number;
  /** `sys.argv`, after the program's name. */
  readonly args?: readonly string[];
  /** The files that it starts with. A run changes only its own copy. */
  readonly files?: Readonly<FilesInMemory>;
}

/** The message names the file or the session, and says what is wrong. */
export class ConditionsError extends TypeError {}

/** What an `Interpreter` needs to run the program at this path as a session does: spread each part into its own. */
export function underConditions(
  entryPath: string,
  { seed = 0, args = [], files }: Conditions,
): { options: Omit<HostOptions, 'input'>; setup: Platform } {
  return {
    options: { seed, args, virtualClock: true, ...(files && { files: { ...files } }) },
    setup: { programName: programNameOf(entryPath), entropy: fixedEntropy(seed) },
  };
}

/** The seeds of the generators that one run leaves unseeded. Goldens depend on these texts, under CPython too. */
export function fixedEntropy(seed: number): () => string {
  let count = 0;
  return () => `entropy ${seed} ${++count}`;
}

/** `sys.argv[0]` has no folder, so that a screen is the same wherever the project lies. */
export function programNameOf(entryPath: string): string {
  return entryPath.replace(/^.*[/\\#]/s, '');
}

/** Takes the text of a `NAME.json`. */
export function parseConditions(path: string, text: string): Conditions {
  const value = parseJson(path, text.replace(/^\uFEFF/, ''));
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new ConditionsError(`${path} must look like { "seed": 7, "args": ["-v"] }`);
  const unknownKey = Object.keys(value).find((key) => key !== 'seed' && key !== 'args');
  if (unknownKey === undefined) return checkedConditions(path, value);
  throw new ConditionsError(
    `${path} has the unknown key ${JSON.stringify(unknownKey)}; it may have "seed" and "args"`,
  );
}

function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ConditionsError(`${path} is not valid JSON: ${(error as Error).message}`);
  }
}

/** A larger seed is refused, as JSON would round it to another. */
export function checkedConditions(
  owner: string,
  { seed, args, files }: { readonly [Key in keyof Conditions]?: unknown },
): Conditions {
  if (seed !== undefined && !isSeed(seed))
    throw new ConditionsError(`${owner}: "seed" must be a whole number within ±${Number.MAX_SAFE_INTEGER}`);
  if (args !== undefined && !isTexts(args))
    throw new ConditionsError(`${owner}: "args" must be a list of strings, such as ["-v", "3"]`);
  return {
    ...(seed !== undefined && { seed }),
    ...(args !== undefined && { args }),
    ...(files !== undefined && { files: checkedFiles(owner, files) }),
  };
}

function checkedFiles(owner: string, files: unknown): FilesInMemory {
  if (Object.prototype.toString.call(files) !== '[object Object]')
    throw new ConditionsError(`${owner}: "files" must be an object, such as { "scores.txt": "3" }`);
  const flaw = flawIn(Object.entries(files as object));
  if (flaw !== undefined) throw new ConditionsError(`${owner}: ${flaw}`);
  return files as FilesInMemory;
}

function isSeed(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** The text of a `NAME.json`, or `undefined` if the session needs none. */
export function formatConditions({ seed, args = [] }: Conditions): string | undefined {
  const members = [
    ...(seed === undefined ? [] : [`"seed": ${seed}`]),
    ...(args.length === 0 ? [] : [`"args": [${args.map((arg) => JSON.stringify(arg)).join(', ')}]`]),
  ];
  return members.length === 0 ? undefined : `{ ${members.join(', ')} }\n`;
}
