// The layout of the language tests, for the tests and for the script that asks CPython what they print.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const LANGUAGE_TESTS = dirname(fileURLToPath(import.meta.url));

/** A module is a file named `lib_*.eml`, or any file in a folder named `lib_*`. */
const isModule = (name) => name.split(sep).some((part) => part.startsWith('lib_'));

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.eml'))
    .sort();

/** The programs at any depth, relative to the folder. */
export const programsIn = (folder) => sourcesIn(folder).filter((name) => !isModule(name));

/** The modules beside the program and in subfolders, by their dotted names, and its extensions. */
export function optionsOf(program) {
  const folder = dirname(program);
  const modules = sourcesIn(folder)
    .filter(isModule)
    .map((name) => [
      name.replace(/\.eml$/, '').replaceAll(sep, '.'),
      readFileSync(join(folder, name), 'utf8'),
    ]);
  const [area] = relative(LANGUAGE_TESTS, program).split(sep);
  return { modules: Object.fromEntries(modules), extensions: area === 'python' ? ['python'] : [] };
}
