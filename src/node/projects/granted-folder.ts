/** The folder of `--files`. The disk hands it only plain paths that it has walked, link by link. */
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileError, type FileContent, type FileSystem } from '../../runtime/files/file-system.js';
import { MAX_FILE_BYTES } from '../../runtime/files/stored-file.js';
import { accessing, InputError, kindOf } from './files.js';

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_TRUNC, O_WRONLY } = constants;

export class GrantedFolder implements FileSystem {
  private readonly root: string;

  constructor(folder: string) {
    if (kindOf(folder) !== 'folder') throw new InputError(`--files needs a folder, and ${folder} is not one`);
    this.root = accessing('read', folder, () => realpathSync(folder));
  }

  read(path: string): FileContent {
    return this.withFile(path, O_RDONLY, (descriptor) => {
      if (fstatSync(descriptor).size > MAX_FILE_BYTES) throw fileError('EFBIG');
      return readFileSync(descriptor);
    });
  }

  write(path: string, content: FileContent): void {
    this.withFile(path, O_WRONLY | O_CREAT | O_TRUNC, (descriptor) => writeFileSync(descriptor, content));
  }

  append(path: string, content: FileContent): void {
    this.withFile(path, O_WRONLY | O_CREAT | O_APPEND, (descriptor) => writeFileSync(descriptor, content));
  }

  /** A pipe or a device could block for ever, and is no part of the grant. */
  kindOf(path: string): 'file' | 'folder' | undefined {
    const status = lstatSync(this.at(path), { throwIfNoEntry: false });
    if (!status) return undefined;
    if (status.isDirectory()) return 'folder';
    if (status.isFile()) return 'file';
    throw fileError('EACCES');
  }

  linkTarget(path: string): string | undefined {
    if (!lstatSync(this.at(path), { throwIfNoEntry: false })?.isSymbolicLink()) return undefined;
    const target = readlinkSync(this.at(path));
    const way = isAbsolute(target) ? relative(this.root, target) : `${dirname(path)}/${target}`;
    if (isAbsolute(way)) throw fileError('EACCES');
    return way.replaceAll(sep, '/');
  }

  /** Windows has further ways out: a backslash, a drive, a stream. */
  private at(path: string): string {
    if (sep === '\\' && /[\\:]/.test(path)) throw fileError('EACCES');
    return join(this.root, path);
  }

  /** The flags hold even if something else has put a link or a pipe in the file's place. */
  private withFile<Result>(path: string, flags: number, use: (descriptor: number) => Result): Result {
    const descriptor = openSync(this.at(path), flags | O_NOFOLLOW | O_NONBLOCK);
    try {
      return use(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}
