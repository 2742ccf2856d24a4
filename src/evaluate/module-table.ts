import type { Executable } from '../resolve/executable.js';
import type { ResolvedModule } from '../resolve/resolved.js';
import type { Procedure } from '../runtime/calls/procedure.js';
import { errorOf } from '../runtime/errors.js';
import { unsupported } from '../runtime/halt.js';
import { changeAttribute } from '../runtime/operations/attributes.js';
import type { Thread } from '../runtime/thread.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import type { EmlException } from '../runtime/values/exception.js';
import { Module } from '../runtime/values/module.js';
import { makeStr } from '../runtime/values/text.js';
import type { Value } from '../runtime/values/value.js';

/** What the table needs of its run. */
export interface ModuleSupplier {
  readonly thread: Thread;
  /** The members of a module that is not written in EML. */
  nativeMembers(name: string): Iterable<readonly [string, Value]> | undefined;
  /** Runs the source in the module. */
  runIn(module: Module, resolved: ResolvedModule): Procedure;
}

/** The modules of one run. Each is loaded once, when it is first imported. */
export class ModuleTable {
  private readonly sources = new Map<string, ResolvedModule>();
  private readonly folders = new Set<string>();
  private readonly loaded = new Map<string, Module>();

  constructor(
    private readonly supplier: ModuleSupplier,
    main: Module,
  ) {
    this.loaded.set(main.name, main);
  }

  /** Makes the modules of a program importable. */
  offer({ modules, packages }: Executable): void {
    modules.forEach((resolved, name) => this.sources.set(name, resolved));
    packages.forEach((name) => this.folders.add(name));
  }

  /** `name` may have dots. Its folders are imported first. */
  *import(name: string): Procedure<Module> {
    const dot = name.lastIndexOf('.');
    const parent = dot < 0 ? undefined : yield* this.import(name.slice(0, dot));
    const known = this.loaded.get(name);
    if (known) return known;
    const module = this.isInProject(name) ? yield* this.loadSource(name) : this.loadNative(name, parent);
    parent?.globals.set(name.slice(dot + 1), module);
    return module;
  }

  /** The module that `from folder import name` means, where the folder has no such member of its own. */
  *submoduleOf(folder: Module, name: string): Procedure<Module | undefined> {
    const whole = `${folder.name}.${name}`;
    return folder.globals.get(name) === undefined && this.isInProject(whole)
      ? yield* this.import(whole)
      : undefined;
  }

  private isInProject(name: string): boolean {
    return this.sources.has(name) || this.folders.has(name);
  }

  /** The module is visible while its body runs, for the sake of cycles, and forgotten if the body fails. */
  private *loadSource(name: string): Procedure<Module> {
    const resolved = this.sources.get(`${name}.__init__`) ?? this.sources.get(name);
    const module = new Module(name, resolved?.source.path);
    this.loaded.set(name, module);
    module.isInitializing = true;
    try {
      if (resolved) yield* this.supplier.runIn(module, resolved);
      module.isInitializing = false;
    } finally {
      if (module.isInitializing) this.loaded.delete(name);
    }
    return module;
  }

  private loadNative(name: string, parent: Module | undefined): Module {
    const members = this.supplier.nativeMembers(name);
    if (!members) return this.refuse(name, parent);
    const module = new Module(name, undefined);
    for (const [member, value] of members) module.globals.set(member, value);
    this.loaded.set(name, module);
    return module;
  }

  private refuse(name: string, parent: Module | undefined): never {
    const { thread } = this.supplier;
    const [outermost] = name.split('.');
    if (!this.isInProject(outermost) && thread.library.python.hasModule(outermost))
      throw unsupported(`the module '${name}'`);
    const reason = parent && !this.folders.has(parent.name) ? `; '${parent.name}' is not a package` : '';
    throw importError(thread, 'ModuleNotFoundError', `No module named '${name}'${reason}`, name);
  }
}

export function importError(
  thread: Thread,
  type: 'ImportError' | 'ModuleNotFoundError',
  message: string,
  moduleName: string,
): EmlException {
  const error = errorOf(exceptionTypes[type], message);
  changeAttribute(thread, error, 'name', makeStr(moduleName));
  return error;
}
