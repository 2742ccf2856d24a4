/** A project's folder as the data that the playground's page opens. */
import { createHash } from 'node:crypto';
import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { optionsOf } from '../../extensions/shipped.js';
import { fileOfModule } from '../../resolve/file-names.js';
import type { Session } from '../../sessions/api.js';
import { ConditionsError, parseConditions, type Conditions } from '../../sessions/conditions.js';
import { configuredExtensions } from '../projects/extensions.js';
import { accessing, entryOf, InputError, kindOf, readText } from '../projects/files.js';
import { importableFiles, moduleNameIn } from '../projects/importable.js';

export interface Snapshot {
  /** The browser keeps edits under it. It differs for each folder, and does not give the path away. */
  readonly id: string;
  readonly project: {
    readonly name: string;
    readonly modules: readonly { readonly name: string; readonly text: string }[];
    readonly sessions: readonly Session[];
    readonly extensions: readonly string[];
  };
}

export interface SnapshotOptions {
  /** Names of extensions that ship, to add to those of `eml.json`. */
  readonly extensions?: readonly string[];
  /** Is told of each file that is left out. */
  readonly warn: (message: string) => void;
}

export function snapshotOf(folder: string, { extensions = [], warn }: SnapshotOptions): Snapshot {
  const root = accessing('read', folder, () => realpathSync(folder));
  if (kindOf(root) !== 'folder') throw new InputError(`${folder} is a file; give a project's folder`);
  const entry = entryOf(folder);
  const read = (path: string): string => readWithin(root, path);
  const turnedOn = [...new Set([...configuredExtensions(entry), ...extensions])];
  return {
    id: `folder:${createHash('sha256').update(root).digest('hex').slice(0, 16)}`,
    project: {
      name: basename(root),
      modules: moduleNamesIn(dirname(entry), turnedOn, warn).map((name) => ({
        name,
        text: read(join(dirname(entry), fileOfModule(name))),
      })),
      sessions: sessionNamesIn(join(folder, 'sessions'), warn).map((name) => ({
        name,
        input: read(join(folder, 'sessions', `${name}.in`)),
        expected: read(join(folder, 'sessions', `${name}.out`)),
        ...conditionsIn(join(folder, 'sessions', `${name}.json`), read),
      })),
      extensions: turnedOn,
    },
  };
}

/** The entry comes first. */
function moduleNamesIn(
  folder: string,
  extensions: readonly string[],
  warn: SnapshotOptions['warn'],
): string[] {
  const names = importableFiles(folder, new Set(extensions.flatMap(optionsOf))).flatMap((path) => {
    const name = moduleNameIn(folder, path);
    if (!name) warn(`${path} is left out: no import can name it`);
    return name ?? [];
  });
  return ['main', ...names.filter((name) => name !== 'main')];
}

function sessionNamesIn(folder: string, warn: SnapshotOptions['warn']): string[] {
  const [inputs, goldens] = [stemsIn(folder, '.in'), stemsIn(folder, '.out')];
  return [...new Set([...inputs, ...goldens])].filter((name) => {
    const isWhole = inputs.includes(name) && goldens.includes(name);
    if (!isWhole) warn(`the session ${name} is left out: it needs both ${name}.in and ${name}.out`);
    return isWhole;
  });
}

function conditionsIn(path: string, read: (path: string) => string): Conditions {
  try {
    return kindOf(path) === 'file' ? parseConditions(path, read(path)) : {};
  } catch (error) {
    throw error instanceof ConditionsError ? new InputError(error.message) : error;
  }
}

/** The names, in order and without the suffix, of the visible files that have it. */
function stemsIn(folder: string, suffix: string): string[] {
  if (kindOf(folder) !== 'folder') return [];
  return accessing('read', folder, () => readdirSync(folder))
    .filter((name) => name.endsWith(suffix) && !name.startsWith('.') && kindOf(join(folder, name)) === 'file')
    .map((name) => basename(name, suffix))
    .sort();
}

/** What is read here may be published, so a link must not bring in a file from elsewhere. */
function readWithin(root: string, path: string): string {
  if (accessing('read', path, () => realpathSync(path)).startsWith(join(root, sep))) return readText(path);
  throw new InputError(`${path} is a link to a file outside the project`);
}
