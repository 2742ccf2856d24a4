/** `check` over files on disk. */
import { dirname, join, resolve } from 'node:path';
import { EmlError } from '../../embed/error.js';
import type { ExtensionSet } from '../../extensions/load.js';
import { diagnostic, type Diagnostic } from '../../syntax/diagnostic.js';
import { Source } from '../../syntax/source.js';
import { fileOfModule, moduleNameOfFile } from '../../resolve/file-names.js';
import { AnalyzedModule } from '../../tools/analysis/module.js';
import { Project, type ProjectFiles } from '../../tools/analysis/project.js';
import { checkModule } from '../../tools/check/check.js';
import { extensionsFor } from './extensions.js';
import { kindOf } from './files.js';
import { entryAround, filesAround } from './module-files.js';
import { isSpecialFile } from './special-files.js';

type Read = (path: string) => Source;

/** Reports on each file once, however often it is named or imported. */
export class FileChecker {
  private readonly reported = new Set<string>();
  private readonly folders = new Map<string, ProjectFolder>();

  constructor(
    private readonly specifiers: readonly string[],
    private readonly read: Read,
  ) {}

  get fileCount(): number {
    return this.reported.size;
  }

  /** The diagnostics of the file and of those that it imports. */
  async check(file: string): Promise<Diagnostic[]> {
    if (this.reported.has(resolve(file))) return [];
    const folder = await this.folderOf(entryAround(file));
    const first = folder.moduleAt(file);
    // The rest of the program may set this module's variables.
    const main = folder.load('main');
    const project = new Project(main ? [first, main] : [first], folder, folder.extensions);
    return project.reachedFrom([first]).flatMap((module) => {
      const path = resolve(module.source.path);
      if (this.reported.has(path)) return [];
      this.reported.add(path);
      return checkModule(module, project);
    });
  }

  private async folderOf(entry: string): Promise<ProjectFolder> {
    let folder = this.folders.get(entry);
    folder ??= new ProjectFolder(entry, await extensionsFor(this.specifiers, entry), this.read);
    this.folders.set(entry, folder);
    return folder;
  }
}

class ProjectFolder implements ProjectFiles {
  private readonly modules = new Map<string, AnalyzedModule>();
  private names: string[] | undefined;

  constructor(
    private readonly entry: string,
    readonly extensions: ExtensionSet,
    private readonly read: Read,
  ) {}

  load(name: string): AnalyzedModule | undefined {
    const path = join(dirname(this.entry), fileOfModule(name));
    return kindOf(path) === 'file' || isSpecialFile(path) ? this.moduleAt(path) : undefined;
  }

  moduleNames(): string[] {
    return (this.names ??= filesAround(this.entry).flatMap((path) => moduleNameOfFile(path) ?? []));
  }

  moduleAt(path: string): AnalyzedModule {
    const module = this.modules.get(resolve(path)) ?? this.analyze(path);
    this.modules.set(resolve(path), module);
    return module;
  }

  /** A file that is not text is one more thing to report, and no reason to stop. */
  private analyze(path: string): AnalyzedModule {
    if (path.endsWith('.eml') && isSpecialFile(path)) return AnalyzedModule.unreadable(path, [skipped(path)]);
    try {
      return AnalyzedModule.of(this.read(path), this.extensions.grammar);
    } catch (error) {
      if (!(error instanceof EmlError)) throw error;
      return AnalyzedModule.unreadable(path, error.diagnostics);
    }
  }
}

function skipped(path: string): Diagnostic {
  const message = 'this is not a regular file, so it is not checked';
  return diagnostic(new Source(path, ''), { start: 0, end: 0 }, 'W_NOT_A_FILE', message);
}
