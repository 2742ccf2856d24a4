import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { moduleNameOfFile } from '../../resolve/file-names.js';
import type { Dialect } from '../../syntax/dialect.js';
import { accessing, kindOf } from './files.js';
import { modulesUnder } from './module-files.js';

/** The modules in the entry's folder and, if `imports` is on, those in its subfolders that an import can name. */
export function importableFiles(folder: string, dialect: Dialect): string[] {
  const beside = accessing('read', folder, () => readdirSync(folder))
    .filter((name) => name.endsWith('.eml') && !name.startsWith('.'))
    .map((name) => join(folder, name));
  const below = dialect.has('imports')
    ? modulesUnder(folder).filter((path) => moduleNameIn(folder, path)?.includes('.'))
    : [];
  return [...beside.sort(), ...below].filter((path) => kindOf(path) === 'file');
}

export function moduleNameIn(folder: string, path: string): string | undefined {
  return moduleNameOfFile(relative(folder, path).replaceAll(sep, '/'));
}
