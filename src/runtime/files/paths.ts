import { bytesOf, fileError, type FileSystem } from './file-system.js';

/** Linux's limits. */
const MAX_LINKS = 40;
const MAX_NAME_BYTES = 255;
const MAX_PATH_BYTES = 4095;

/**
 * The plain form of a script's path, with no link in it, or '' for the top. Only its last part may be missing.
 * It is walked a part at a time, so a path that leaves is refused before anything outside is looked at.
 */
export function locate(system: FileSystem, path: string): string {
  if (path === '') throw fileError('ENOENT');
  if (path.startsWith('/')) throw fileError('EACCES');
  if (bytesOf(path).length > MAX_PATH_BYTES) throw fileError('ENAMETOOLONG');
  const ahead = partsOf(path);
  let walked: string[] = [];
  let links = 0;
  for (let part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    if (walked.length > 0) checkFolder(system, walked, [part, ...ahead]);
    if (bytesOf(part).length > MAX_NAME_BYTES) throw fileError('ENAMETOOLONG');
    if (part === '..' && walked.pop() === undefined) throw fileError('EACCES');
    if (part === '..' || part === '.') continue;
    walked.push(part);
    const target = system.linkTarget?.(walked.join('/'));
    if (target === undefined) continue;
    if (++links > MAX_LINKS) throw fileError('ELOOP');
    ahead.unshift(...partsOf(target));
    walked = [];
  }
  return walked.join('/');
}

function partsOf(path: string): string[] {
  return path.split('/').filter((part) => part !== '');
}

function checkFolder(system: FileSystem, walked: readonly string[], ahead: readonly string[]): void {
  const kind = system.kindOf ? system.kindOf(walked.join('/')) : 'folder';
  if (kind === 'folder') return;
  if (climbsOut(walked.length, ahead)) throw fileError('EACCES');
  throw fileError(kind === 'file' ? 'ENOTDIR' : 'ENOENT');
}

function climbsOut(depth: number, parts: readonly string[]): boolean {
  return parts.some((part) => (depth += part === '..' ? -1 : Number(part !== '.')) < 0);
}
