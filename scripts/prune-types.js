// The compiler declares every source file, but a user's compiler reads only those that an entry point leads to.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import typescript from 'typescript';

/** Removes the declarations in `folder` that none of `entries` imports, however indirectly. */
export function pruneTypes(folder, entries) {
  const reached = new Set(entries.map(normalize));
  for (const file of reached) {
    for (const { fileName } of typescript.preProcessFile(readFileSync(file, 'utf8')).importedFiles)
      if (fileName.startsWith('.')) reached.add(join(dirname(file), fileName.replace(/\.js$/, '.d.ts')));
  }
  for (const name of readdirSync(folder, { recursive: true })) {
    const file = join(folder, name);
    if (file.endsWith('.d.ts') && !reached.has(file)) rmSync(file);
  }
}
