/** The modules of a Python program, as they lie on disk. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../../syntax/source.js';
import { accessing, InputError, kindOf, readSource } from './files.js';
import { isSpecialFile } from './special-files.js';

/** Python never looks in the program's folder for these. */
const BUILT_IN = ['sys', 'time'];

export function readPythonFile(path: string): Source {
  if (isSpecialFile(path)) throw new InputError(`cannot read ${path}: it is not a regular file`);
  return readSource(path);
}

/** Every module under a folder, by the name under which it is imported. */
export function pythonModulesIn(folder: string): Map<string, Source> {
  const modules = new Map(
    namesUnder(folder).map((parts) => [parts.join('.'), readPythonFile(`${join(folder, ...parts)}.py`)]),
  );
  if (modules.size === 0) throw new InputError(`there is no .py file in ${folder}`);
  return modules;
}

/** It passes over virtual environments, links to folders, and what has a dot in its name and so is no module. */
function namesUnder(folder: string): string[][] {
  const entries = accessing('read', folder, () => readdirSync(folder, { withFileTypes: true }));
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const { name } = entry;
      if (!entry.isDirectory()) return /^[^.]+\.py$/.test(name) ? [[name.slice(0, -'.py'.length)]] : [];
      const isForeign =
        name.includes('.') || name === 'node_modules' || kindOf(join(folder, name, 'pyvenv.cfg'));
      return isForeign ? [] : namesUnder(join(folder, name)).map((parts) => [name, ...parts]);
    });
}

/** The file of a module in a program's folder, if it has one with this ending. */
export function moduleFile(folder: string, name: string, ending: '.py' | '.eml'): string | undefined {
  const path = join(folder, ...name.split('.')) + ending;
  return kindOf(path) === 'file' && !BUILT_IN.includes(name) ? path : undefined;
}
