import { chmodSync, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { accessing, InputError, kindOf } from './files.js';

/**
 * Writes each text beside its path, and only when all are written renames them into place. So a full disk or a
 * missing permission changes no file, and nobody ever reads half of one.
 */
export function writeAtomically(
  files: readonly (readonly [path: string, text: string | Uint8Array])[],
): void {
  const drafts = files.map(([path, text]) => {
    if (kindOf(path) === 'folder') throw new InputError(`cannot write ${path}: it is a folder`);
    // A link stays a link.
    const target = existsSync(path) ? realpathSync(path) : path;
    return {
      path,
      text,
      target,
      // Not made from the target's name, which may be as long as a name can be.
      draft: join(dirname(target), `.eml-ts-${crypto.randomUUID()}`),
    };
  });
  try {
    for (const { path, text, target, draft } of drafts) {
      accessing('write', path, () => {
        writeFileSync(draft, text, { flag: 'wx' });
        if (existsSync(target)) chmodSync(draft, statSync(target).mode);
      });
    }
    for (const { path, target, draft } of drafts) accessing('write', path, () => renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) if (existsSync(draft)) rmSync(draft);
  }
}
