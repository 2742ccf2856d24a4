import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, 'programs');

/** Each NAME.py, with what NAME.in types and the path of what CPython prints. */
export function pythonPrograms() {
  const names = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.py'));
  return names.sort().map((name) => {
    const path = join(FOLDER, name);
    const [inputPath, outputPath] = ['.in', '.out'].map((ending) => path.replace(/\.py$/, ending));
    return { name, path, outputPath, typed: existsSync(inputPath) ? readFileSync(inputPath, 'utf8') : '' };
  });
}
