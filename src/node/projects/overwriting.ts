/** Keeps a command's output off the files that it reads, by whatever path or link they are reached. */
import { fstatSync, readdirSync, statSync, type BigIntStats } from 'node:fs';
import { dirname, join } from 'node:path';
import { STDIN } from '../streams/descriptors.js';
import { entryOf, InputError } from './files.js';

/** `-` among the paths stands for standard input. `role` says what they are to the command. */
export function refuseToOverwrite(out: string, role: string, paths: readonly string[]): void {
  const target = identityOf(() => statSync(out, { bigint: true }));
  if (target === undefined) return;
  for (const path of paths) {
    const stat = (): BigIntStats =>
      path === '-' ? fstatSync(STDIN, { bigint: true }) : statSync(path, { bigint: true });
    if (identityOf(stat) === target)
      throw new InputError(`--out would overwrite the ${role}, ${path === '-' ? out : path}`);
  }
}

/** Only a regular file has one, as nothing else is destroyed by a write. */
function identityOf(stat: () => BigIntStats): string | undefined {
  try {
    const stats = stat();
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** The entry that a command's argument stands for, and the modules beside it. */
export function sourcesAround(target: string): string[] {
  const entry = entryOf(target);
  const folder = dirname(entry);
  try {
    return [
      entry,
      ...readdirSync(folder).flatMap((name) => (name.endsWith('.eml') ? join(folder, name) : [])),
    ];
  } catch {
    return [entry];
  }
}
