/** A string stands for its UTF-8. What a script writes is a string, unless it is not UTF-8. */
export type FileContent = string | Uint8Array;

/**
 * The files that a host grants. A path is relative, has `/` between its parts, and has no `.` or `..` among them.
 * A method may throw an error with a `code` as Node's have, such as `EACCES`, which the script gets as an `OSError`.
 */
export interface FileSystem {
  /** The whole file, or `undefined` if there is none. */
  read(path: string): FileContent | undefined;
  /** Creates or replaces a file. Without it, the files can only be read. */
  write?(path: string, content: FileContent): void;
  /** Adds to a file that exists. Without it, the whole file is written again. */
  append?(path: string, content: FileContent): void;
  /** What is at the path, if anything. Without it, every folder on the way to a file is taken to exist. */
  kindOf?(path: string): 'file' | 'folder' | undefined;
  /** @internal If the path is a symbolic link, the way to its target from the top. */
  linkTarget?(path: string): string | undefined;
}

/** A refusal, in the form that a host gives one. */
export function fileError(code: string): Error {
  return Object.assign(new Error(code), { code });
}

export function codeOf(thrown: unknown): string | undefined {
  const code = (thrown as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' && /^E[A-Z]+$/.test(code) ? code : undefined;
}

export function bytesOf(content: FileContent): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

/** A copy, which is a string if it can be. */
export function contentOf(bytes: Uint8Array): FileContent {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return Uint8Array.from(bytes);
  }
}
