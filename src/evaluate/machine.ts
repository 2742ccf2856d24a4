import { library } from '../modules/index.js';
import type { Executable } from '../resolve/executable.js';
import type { ResolvedModule } from '../resolve/resolved.js';
import { errorOf } from '../runtime/errors.js';
import { unsupported } from '../runtime/halt.js';
import type { Host, Limits } from '../runtime/host.js';
import { Thread } from '../runtime/thread.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { Module } from '../runtime/values/module.js';
import { makeStr } from '../runtime/values/text.js';
import type { Value } from '../runtime/values/value.js';
import type { NodeBuilder, Run, ScopeContext } from './builder.js';
import { ConstantSets } from './constant-sets.js';
import { docstringOf } from './docstring.js';
import { newFrame } from './frames.js';
import type { Observer } from './observer.js';
import { ScopeBuilder } from './scope-builder.js';
import { TemporalLoops } from './temporal.js';

/** Stands in for the plain builder, with nodes that do the same faster. */
export type Optimizer = (context: ScopeContext) => NodeBuilder;

export interface MachineOptions {
  readonly host: Host;
  readonly limits: Limits;
  readonly observe?: (thread: Thread) => Observer;
  readonly optimizer?: Optimizer;
}

/** One run: its thread and its modules. It shares nothing that a program can change with any other. */
export class Machine implements Run {
  readonly thread: Thread;
  readonly observer: Observer | undefined;
  readonly temporalLoops: TemporalLoops;
  readonly builderFor: (context: ScopeContext) => NodeBuilder;
  readonly main: Module;
  private readonly importable = new Map<string, ResolvedModule>();
  private readonly imported = new Map<string, Module>();

  /** `path` is that of the main module. */
  constructor(path: string, options: MachineOptions) {
    this.thread = new Thread(options.host, library, options.limits);
    this.observer = options.observe?.(this.thread);
    this.thread.onOutput = this.observer?.output?.bind(this.observer);
    this.temporalLoops = new TemporalLoops(this.thread, this.observer);
    this.builderFor = options.optimizer ?? ((context) => new ScopeBuilder(context));
    this.main = new Module('__main__', path);
    this.imported.set(this.main.name, this.main);
  }

  /**
   * Runs the entry in the main module, which keeps its variables for the next program. Gives the value of the
   * last statement if that is an expression, and otherwise `None`.
   */
  execute({ entry, modules }: Executable): Value {
    modules.forEach((resolved, name) => this.importable.set(name, resolved));
    return this.executeIn(this.main, entry);
  }

  /** After an interruption, which runs no `finally`: forgets the calls, loops and imports that were under way. */
  abandon(): void {
    this.thread.restart();
    this.temporalLoops.abandon();
    for (const [name, module] of this.imported) if (module.isInitializing) this.imported.delete(name);
  }

  builtin(name: string): Value | undefined {
    return library.builtins.get(name);
  }

  /** The members of a module that is not written in EML. */
  protected nativeMembers(name: string): Iterable<readonly [string, Value]> | undefined {
    const factory = library.modules.get(name);
    return factory && Object.entries(factory(this.thread));
  }

  importModule(name: string): Module {
    const resolved = this.importable.get(name);
    return this.imported.get(name) ?? (resolved ? this.loadSource(name, resolved) : this.loadNative(name));
  }

  private executeIn(module: Module, resolved: ResolvedModule): Value {
    const { body } = resolved.program;
    const doc = docstringOf(body);
    if (module.globals.get('__doc__') === undefined)
      module.globals.set('__doc__', doc === undefined ? null : makeStr(doc));
    if (resolved.usesTemporalLoops) this.temporalLoops.provideTo(module);
    // As a `return`, a last expression hands its value out as the block's completion.
    const last = body.at(-1);
    const statements =
      last?.kind === 'ExpressionStatement'
        ? body.with(-1, { kind: 'Return', span: last.span, value: last.expression })
        : body;
    const builder = this.builderFor({
      run: this,
      resolved,
      module,
      constantSets: new ConstantSets(this.thread, resolved.program),
      scopeName: '<module>',
      classMembers: undefined,
      made: new Map(),
    });
    this.thread.enter();
    this.thread.site = builder.site(body.at(0) ?? resolved.program);
    const result = builder.block(statements)(newFrame(resolved.scopeOf(resolved.program).slotCount));
    this.thread.leave();
    return (result as Value | undefined) ?? null;
  }

  /** The module is visible while its body runs, for the sake of cycles, and forgotten if the body fails. */
  private loadSource(name: string, resolved: ResolvedModule): Module {
    const module = new Module(name, resolved.source.path);
    this.imported.set(name, module);
    module.isInitializing = true;
    try {
      this.executeIn(module, resolved);
      module.isInitializing = false;
    } finally {
      if (module.isInitializing) this.imported.delete(name);
    }
    return module;
  }

  private loadNative(name: string): Module {
    const members = this.nativeMembers(name);
    if (!members) {
      if (library.python.hasModule(name)) throw unsupported(`the module '${name}'`);
      const error = errorOf(exceptionTypes.ModuleNotFoundError, `No module named '${name}'`);
      error.changeAttribute(this.thread, 'name', makeStr(name));
      throw error;
    }
    const module = new Module(name, undefined);
    for (const [member, value] of members) module.globals.set(member, value);
    this.imported.set(name, module);
    return module;
  }
}
