/** Writing a new session. */
import { accessSync, constants, mkdirSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatConditions, type Conditions } from '../../sessions/conditions.js';
import { goldenFor } from '../../sessions/golden.js';
import { writeAtomically } from './atomic-write.js';
import { accessing, InputError, kindOf } from './files.js';
import { readFolder, replaceFolder } from './folder-copy.js';
import { readConditions, sessionStem } from './session-files.js';

/** What common file systems allow. */
const MAX_NAME_BYTES = 255;

interface NewSession {
  readonly input: string;
  readonly expected: string;
  readonly conditions: Conditions;
}

/** `verify` would not find a session in another folder, or a hidden one. */
export function newSessionStem(project: string, name: string): string {
  if (/^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(name)) return sessionStem(project, name);
  throw new InputError(`${JSON.stringify(name)} cannot name a session; give a plain name, such as basic`);
}

export function checkSavable(stem: string, conditions: Conditions, force = false): void {
  const json = changesConditions(stem, conditions, force) ? [`${stem}.json`] : [];
  for (const path of [`${stem}.in`, `${stem}.out`, ...json]) {
    if (Buffer.byteLength(basename(path)) > MAX_NAME_BYTES)
      throw new InputError(`cannot write ${path}: the name is too long, at over ${MAX_NAME_BYTES} bytes`);
    if (kindOf(path) === 'folder') throw new InputError(`cannot write ${path}: it is a folder`);
    if (kindOf(path) && !force) throw new InputError(`${path} exists; add --force to overwrite it`);
  }
  const files = `${stem}.files`;
  if (kindOf(files) === 'file') throw new InputError(`cannot write ${files}: a file is in the way`);
  if (kindOf(files) && !force && !holds(files, conditions))
    throw new InputError(`${files} exists; add --force to overwrite it`);
  if (conditions.files && Buffer.byteLength(basename(files)) > MAX_NAME_BYTES)
    throw new InputError(`cannot write ${files}: the name is too long, at over ${MAX_NAME_BYTES} bytes`);
  const folder = dirname(stem);
  if (kindOf(folder) === 'file') throw new InputError(`cannot write ${folder}: a file is in the way`);
  accessing('write', folder, () => accessSync(kindOf(folder) ? folder : dirname(folder), constants.W_OK));
}

/** Gives what it did, in words. */
export function saveSession(stem: string, session: NewSession, force = false): string {
  const { conditions } = session;
  checkSavable(stem, conditions, force);
  accessing('write', dirname(stem), () => mkdirSync(dirname(stem), { recursive: true }));
  const folder = `${stem}.files`;
  const save = (): string => saveTexts(stem, session, force);
  if (!conditions.files || (kindOf(folder) && !force)) return save();
  return `${replaceFolder(folder, conditions.files, save)}, with the starting files in ${folder}`;
}

function holds(folder: string, { files }: Conditions): boolean {
  return isDeepStrictEqual(readFolder(folder), files);
}

function saveTexts(stem: string, { input, expected, conditions }: NewSession, force: boolean): string {
  const path = `${stem}.json`;
  const json = formatConditions(conditions);
  const changes = changesConditions(stem, conditions, force);
  writeAtomically([
    [`${stem}.in`, input],
    [`${stem}.out`, goldenFor(expected)],
    ...(changes && json !== undefined ? [[path, json] as const] : []),
  ]);
  if (!changes) return `saved ${stem}.in and ${stem}.out`;
  if (json !== undefined) return `saved ${stem}.in, ${stem}.out and ${path}`;
  accessing('write', path, () => rmSync(path));
  return `saved ${stem}.in and ${stem}.out, and removed the old ${path}`;
}

/** Whether `NAME.json` has to be written or removed. With `force`, the old one need not even be valid. */
function changesConditions(stem: string, conditions: Conditions, force: boolean): boolean {
  const json = formatConditions(conditions);
  if (force) return json !== undefined || kindOf(`${stem}.json`) !== undefined;
  return json !== formatConditions(readConditions(stem));
}
