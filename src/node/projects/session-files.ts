/** A session's files. Its stem is their path without `.in`, `.out` or `.json`. */
import { basename, dirname, join, resolve } from 'node:path';
import { ConditionsError, parseConditions, type Conditions } from '../../sessions/conditions.js';
import { typedLinesOf } from '../../sessions/typed-lines.js';
import { InputError, kindOf, readText } from './files.js';
import { readStartingFiles } from './folder-copy.js';
import { SESSIONS_FOLDER } from './folders.js';
import { refuseSpecialFile } from './special-files.js';

/** `session` is the name of one of the project's sessions, or a path. */
export function sessionStem(project: string, session: string): string {
  const stem = session.replace(/\.(in|out)$/, '');
  return /[/\\]/.test(stem) ? stem : join(project, SESSIONS_FOLDER, stem);
}

export function readSessionFile(path: string): string {
  refuseSpecialFile(path);
  return readText(path);
}

export function readTypedLines(stem: string): string[] {
  return typedLinesOf(readSessionFile(`${stem}.in`));
}

export function readConditions(stem: string): Conditions {
  return { ...readJson(stem), ...readStartingFiles(stem) };
}

/** Only a session in a `sessions` folder has one. Beside a single program, `NAME.json` may well be its data. */
function readJson(stem: string): Conditions {
  const path = `${stem}.json`;
  if (basename(resolve(dirname(stem))) !== SESSIONS_FOLDER || !kindOf(path)) return {};
  return checkingConditions(() => parseConditions(path, readSessionFile(path)));
}

/** Words wrong conditions as a reason why the work cannot start. */
export function checkingConditions(read: () => Conditions): Conditions {
  try {
    return read();
  } catch (error) {
    throw error instanceof ConditionsError ? new InputError(error.message) : error;
  }
}
