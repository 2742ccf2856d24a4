/** A project's files as the editor has them: unsaved text first, and the disk for the rest. */
import { join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { configFileOf } from '../projects/extensions.js';
import { InputError, kindOf, readText } from '../projects/files.js';
import { filesAround } from '../projects/module-files.js';
import { isSpecialFile } from '../projects/special-files.js';

/** The paths are those of the language service. */
export interface EditorFiles {
  /** Where `eml.json` is, or belongs. */
  configPath(): string | undefined;
  paths(): string[];
  pathOf(uri: string): string;
  uriOf(path: string): string;
  document(path: string): TextDocument | undefined;
}

export class FolderFiles implements EditorFiles {
  private readonly entry: string;

  constructor(
    private readonly folder: string,
    private readonly open: TextDocuments<TextDocument>,
  ) {
    this.entry = join(folder, 'main.eml');
  }

  configPath(): string {
    return this.relative(configFileOf(this.entry));
  }

  paths(): string[] {
    const unsaved = this.open.keys().map((uri) => this.pathOf(uri));
    return [...new Set([...filesAround(this.entry), ...unsaved.filter((path) => /^[^/]+\.eml$/.test(path))])];
  }

  pathOf(uri: string): string {
    const file = fileOf(uri);
    return file === undefined ? '' : this.relative(file);
  }

  /** An open file keeps the URI that the editor gave it, however that is spelled. */
  uriOf(path: string): string {
    return this.openAt(path)?.uri ?? pathToFileURL(join(this.folder, path)).href;
  }

  document(path: string): TextDocument | undefined {
    return this.openAt(path) ?? readFromDisk(join(this.folder, path));
  }

  private openAt(path: string): TextDocument | undefined {
    return this.open.all().find(({ uri }) => this.pathOf(uri) === path);
  }

  private relative(file: string): string {
    return relative(this.folder, file).replaceAll(sep, '/');
  }
}

/** A text that has no file is a project by itself. */
export function untitledFiles(uri: string, open: TextDocuments<TextDocument>): EditorFiles {
  const name = '<untitled>';
  return {
    configPath: () => undefined,
    paths: () => [name],
    pathOf: () => name,
    uriOf: () => uri,
    document: (path) => (path === name ? open.get(uri) : undefined),
  };
}

export function fileOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

function readFromDisk(file: string): TextDocument | undefined {
  if (kindOf(file) !== 'file' || isSpecialFile(file)) return undefined;
  return TextDocument.create(pathToFileURL(file).href, 'eml', 0, textOrStandIn(file));
}

/** A file that cannot be read is taken for one with a syntax error, of whose contents nothing is assumed. */
function textOrStandIn(file: string): string {
  try {
    return readText(file);
  } catch (error) {
    if (error instanceof InputError) return '\uFFFD';
    throw error;
  }
}
