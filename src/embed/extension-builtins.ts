/** The builtins of extensions, as values of one run. */
import type { SuppliedBuiltin } from '../extensions/supplies.js';
import { Builtin } from '../runtime/calls/builtin.js';
import { inPython } from '../runtime/calls/declared.js';
import { callWithKeywords } from '../runtime/calls/call.js';
import { NO_KEYWORDS, type Keywords } from '../runtime/calls/parameters.js';
import { perform, type WaitingProcedure } from '../runtime/calls/procedure.js';
import type { WaitingBuiltin } from '../runtime/calls/waiting-builtin.js';
import type { Thread } from '../runtime/thread.js';
import { Dict } from '../runtime/values/dict.js';
import { List } from '../runtime/values/list.js';
import { Module } from '../runtime/values/module.js';
import { makeStr } from '../runtime/values/text.js';
import type { Value } from '../runtime/values/value.js';
import type { Execution } from './execution.js';
import type { HostFunction } from './host-values.js';

/** Each is made when the program first names it. */
export class ExtensionBuiltins {
  private readonly made = new Map<string, Value | undefined>();

  constructor(
    private readonly execution: Execution,
    private readonly supplied: ReadonlyMap<string, SuppliedBuiltin> = new Map(),
  ) {
    // Before any program's, so that a project's own module still wins.
    for (const builtin of supplied.values())
      if ('program' in builtin) execution.modules.offer(builtin.program);
  }

  /** While the source of a builtin runs, that builtin is not there yet. */
  get(name: string): Value | undefined {
    const builtin = this.supplied.get(name);
    if (!builtin || this.made.has(name)) return this.made.get(name);
    this.made.set(name, undefined);
    try {
      this.made.set(name, this.make(name, builtin));
    } catch (error) {
      this.made.delete(name);
      throw error;
    }
    return this.made.get(name);
  }

  private make(name: string, builtin: SuppliedBuiltin): Value | undefined {
    const { execution } = this;
    if ('program' in builtin) {
      const { entry } = builtin.program;
      const module = new Module(name, entry.source.path);
      perform(execution.thread, execution.runIn(module, entry));
      return module.globals.get(name);
    }
    const { value, parameters, live: isLive = false } = builtin;
    if (!parameters && !isLive) return execution.bridge.toScript(value, name);
    const positional = execution.bridge.calls.builtinFor({ run: value as HostFunction, name, isLive });
    return parameters ? new DeclaredBuiltin(positional, parameters.join(', ')) : positional;
  }
}

type Bound = Value | undefined | Value[] | Keywords;

/** Checks its calls against the parameters, and hands them on by position. */
class DeclaredBuiltin extends Builtin {
  /** Gives the arguments in order, as a list. */
  private readonly binder: Builtin;

  constructor(
    private readonly positional: WaitingBuiltin,
    parameters: string,
  ) {
    const { name } = positional;
    function run(this: Thread, ...bound: Bound[]): Value {
      return positional.call(this, inOrder.apply(this, bound).items);
    }
    super(name, name, inPython(run, parameters));
    this.binder = new Builtin(name, name, inPython(inOrder, parameters));
  }

  override waitingCall(thread: Thread, args: Value[], keywords: Keywords): WaitingProcedure | undefined {
    const { items } = callWithKeywords(thread, this.binder, args, keywords) as List;
    return this.positional.waitingCall(thread, items, NO_KEYWORDS);
  }
}

/** What was left out stays `undefined`, so that the function's own defaults apply. */
function inOrder(this: Thread, ...bound: Bound[]): List {
  return new List(bound.map((each) => gathered(this, each)) as Value[]);
}

function gathered(thread: Thread, bound: Bound): Value | undefined {
  if (Array.isArray(bound)) return new List(bound);
  if (!(bound instanceof Map)) return bound as Value | undefined;
  const dict = new Dict();
  for (const [name, value] of bound as Keywords) dict.set(thread, makeStr(name), value);
  return dict;
}
