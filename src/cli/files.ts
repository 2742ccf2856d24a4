import { Option } from 'commander';
import type { FileOptions } from '../embed/files.js';
import { GrantedFolder } from '../node/projects/granted-folder.js';

export interface FilesFlags {
  readonly files?: string;
}

export function filesOption(description = 'let open() read and write in this folder'): Option {
  return new Option('--files <folder>', description);
}

/** The user's own program is limited only by the disk. */
export function grantOf({ files }: FilesFlags): FileOptions {
  return files === undefined ? {} : { files: new GrantedFolder(files), maxFileBytes: Infinity };
}
