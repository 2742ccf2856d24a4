import { statSync } from 'node:fs';
import { InputError } from './files.js';

/** A FIFO, a socket or a device, from which a read may never return. */
export function isSpecialFile(path: string): boolean {
  try {
    const stats = statSync(path);
    return !stats.isFile() && !stats.isDirectory();
  } catch {
    return false;
  }
}

export function refuseSpecialFile(path: string): void {
  if (isSpecialFile(path)) throw new InputError(`cannot read ${path}: it is not a regular file`);
}
