import { library } from '../modules/index.js';
import type { Executable } from '../resolve/executable.js';
import type { ResolvedModule } from '../resolve/resolved.js';
import { CallRequest, type Procedure } from '../runtime/calls/procedure.js';
import type { Host, Limits } from '../runtime/host.js';
import { Thread } from '../runtime/thread.js';
import { Module } from '../runtime/values/module.js';
import { makeStr } from '../runtime/values/text.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder, Run, ScopeContext } from './builder.js';
import { buildCode, type Watch } from './code.js';
import { ConstantSets } from './constant-sets.js';
import { docstringOf } from './docstring.js';
import { ModuleTable, type ModuleSupplier } from './module-table.js';
import type { Observer } from './observer.js';
import { PlainFunction } from './plain-function.js';
import { Scheduler } from './resumable/scheduler.js';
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
export class Machine implements Run, ModuleSupplier {
  readonly thread: Thread;
  readonly scheduler: Scheduler;
  readonly observer: Observer | undefined;
  readonly temporalLoops: TemporalLoops;
  readonly builderFor: (context: ScopeContext) => NodeBuilder;
  readonly main: Module;
  readonly modules: ModuleTable;

  /** `path` is that of the main module. */
  constructor(path: string, options: MachineOptions) {
    this.thread = new Thread(options.host, library, options.limits);
    this.scheduler = new Scheduler(this.thread);
    this.observer = options.observe?.(this.thread);
    this.thread.onOutput = this.observer?.output?.bind(this.observer);
    this.thread.onTraceback = this.observer?.traceback?.bind(this.observer);
    this.temporalLoops = new TemporalLoops(this.thread, this.observer);
    this.builderFor = options.optimizer ?? ((context) => new ScopeBuilder(context));
    this.main = new Module('__main__', path);
    this.modules = new ModuleTable(this, this.main);
  }

  /**
   * Runs the entry in the main module, which keeps its variables for the next program. Gives the value of the
   * last statement if that is an expression, and otherwise `None`.
   */
  executing(executable: Executable): Procedure {
    this.modules.offer(executable);
    return this.runIn(this.main, executable.entry);
  }

  builtin(name: string): Value | undefined {
    return library.builtins.get(name);
  }

  nativeMembers(name: string): Iterable<readonly [string, Value]> | undefined {
    const factory = library.modules.get(name);
    return factory && Object.entries(factory(this.thread));
  }

  *runIn(module: Module, resolved: ResolvedModule): Procedure {
    const { program } = resolved;
    const doc = docstringOf(program.body);
    if (module.globals.get('__doc__') === undefined)
      module.globals.set('__doc__', doc === undefined ? null : makeStr(doc));
    if (resolved.usesTemporalLoops) this.temporalLoops.provideTo(module);
    const builder = this.builderFor({
      run: this,
      resolved,
      module,
      constantSets: new ConstantSets(this.thread, program),
      scopeName: '<module>',
      classMembers: undefined,
      made: new Map(),
      spills: new Map(),
    });
    const watch: Watch = () => {
      this.thread.site = builder.site(program.body.at(0) ?? program);
      return () => undefined;
    };
    const code = buildCode(builder, { node: program, statements: returningLast(program.body), watch });
    return yield new CallRequest(new PlainFunction(code, []));
  }
}

/** As a `return`, a last expression hands its value out as the block's completion. */
function returningLast(body: ast.Block): ast.Block {
  const last = body.at(-1);
  if (last?.kind !== 'ExpressionStatement') return body;
  return body.with(-1, { kind: 'Return', span: last.span, value: last.expression });
}
