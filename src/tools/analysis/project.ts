/** Modules that import one another. */
import type { ExtensionSet } from '../../extensions/load.js';
import { library } from '../../modules/index.js';
import { BUILT_IN_MODULES, importsIn } from '../../resolve/executable.js';
import { Source } from '../../syntax/source.js';
import type { ModuleMeaning } from './meaning.js';
import { AnalyzedModule } from './module.js';
import { libraryModule } from './natives.js';
import { Stores } from './stores.js';

export interface ProjectFiles {
  /** By the name that an import gives, with its dots. */
  load(name: string): AnalyzedModule | undefined;
  /** Those that `load` would find, as far as they can be listed. */
  moduleNames(): readonly string[];
}

export class Project {
  /** The given modules, and every one of the project's own that they can import. */
  readonly modules: readonly AnalyzedModule[];
  readonly stores: Stores;
  private readonly found = new Map<string, ModuleMeaning | undefined>();
  private readonly imported: ReadonlySet<AnalyzedModule>;
  private ownNames: readonly string[] | undefined;

  constructor(
    given: readonly AnalyzedModule[],
    private readonly files: ProjectFiles,
    readonly extensions: ExtensionSet,
    /** The variables that the host gives the first module. */
    private readonly hostGlobals: readonly string[] = [],
  ) {
    this.modules = this.reachedFrom(given);
    this.imported = new Set(this.modules.flatMap((module) => this.importedBy(module)));
    this.stores = new Stores(this.modules);
  }

  reachedFrom(given: readonly AnalyzedModule[]): AnalyzedModule[] {
    const reached = new Set(given);
    // A set's iterator also visits what is added on the way.
    for (const module of reached) for (const next of this.importedBy(module)) reached.add(next);
    return [...reached];
  }

  /** The names that the module has from the host and the extensions, whose values only a run can know. */
  givenNames(module: AnalyzedModule): string[] {
    return [...(module === this.modules[0] ? this.hostGlobals : []), ...this.extensions.builtins.keys()];
  }

  /** What `import name` finds. */
  find(name: string): ModuleMeaning | undefined {
    const init = this.findModule(`${name}.__init__`);
    return (
      (init && { ...init, name }) ??
      this.findModule(name) ??
      (this.isPackage(name) ? { kind: 'package', name } : undefined)
    );
  }

  /** Only then can other code set its variables. */
  isImported(module: AnalyzedModule): boolean {
    return this.imported.has(module) || this.modules.some(importsMain);
  }

  /** All that `find` is known to find, the project's own first. */
  importableNames(): string[] {
    return [...this.ownModuleNames(), ...this.extensions.modules.keys(), ...library.modules.keys()];
  }

  private ownModuleNames(): readonly string[] {
    return (this.ownNames ??= this.files.moduleNames());
  }

  private isPackage(name: string): boolean {
    const isInside = (other: string): boolean => other.startsWith(`${name}.`);
    const loaded = [...this.found].filter(([, meaning]) => meaning).map(([other]) => other);
    return loaded.some(isInside) || this.ownModuleNames().some(isInside);
  }

  private importedBy(module: AnalyzedModule): AnalyzedModule[] {
    return importsIn(module.resolved.program.body).flatMap((name) => {
      const meaning = this.findModule(name);
      return meaning?.kind === 'module' ? meaning.module : [];
    });
  }

  private findModule(name: string): ModuleMeaning | undefined {
    if (!this.found.has(name)) this.found.set(name, this.ownModule(name) ?? this.otherModule(name));
    return this.found.get(name);
  }

  private ownModule(name: string): ModuleMeaning | undefined {
    const module = BUILT_IN_MODULES.has(name) ? undefined : this.files.load(name);
    return module && { kind: 'module', name, module };
  }

  private otherModule(name: string): ModuleMeaning | undefined {
    const members = this.extensionModule(name) ?? libraryModule(name);
    return members && { kind: 'library', name, members };
  }

  private extensionModule(name: string): Map<string, undefined> | undefined {
    const definition = this.extensions.modules.get(name);
    if (!definition) return undefined;
    const names =
      'source' in definition
        ? AnalyzedModule.of(new Source(name, definition.source), this.extensions.grammar).globals.keys()
        : Object.keys(definition.members);
    return new Map(Array.from(names, (member) => [member, undefined]));
  }
}

function importsMain(module: AnalyzedModule): boolean {
  return module.all('Import').some((node) => node.module.name === '__main__');
}
