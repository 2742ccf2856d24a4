/** The builtins of extensions, as values of one run. */
import type { SuppliedBuiltin } from '../extensions/supplies.js';
import { Builtin } from '../runtime/calls/builtin.js';
import { inPython } from '../runtime/calls/declared.js';
import type { Keywords } from '../runtime/calls/parameters.js';
import { perform } from '../runtime/calls/procedure.js';
import type { Thread } from '../runtime/thread.js';
import { Dict } from '../runtime/values/dict.js';
import { List } from '../runtime/values/list.js';
import { Module } from '../runtime/values/module.js';
import { makeStr } from '../runtime/values/text.js';
import type { Value } from '../runtime/values/value.js';
import type { Execution } from './execution.js';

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
    const value = execution.bridge.toScript(builtin.value, name);
    return builtin.parameters && value instanceof Builtin ? withParameters(value, builtin.parameters) : value;
  }
}

type Bound = Value | undefined | Value[] | Keywords;

function withParameters(positional: Builtin, parameters: readonly string[]): Builtin {
  function run(this: Thread, ...bound: Bound[]): Value {
    // What was left out stays `undefined`, so that the function's own defaults apply.
    return positional.run.apply(this, bound.map((each) => gathered(this, each)) as Value[]);
  }
  return new Builtin(positional.name, positional.name, inPython(run, parameters.join(', ')));
}

function gathered(thread: Thread, bound: Bound): Value | undefined {
  if (Array.isArray(bound)) return new List(bound);
  if (!(bound instanceof Map)) return bound as Value | undefined;
  const dict = new Dict();
  for (const [name, value] of bound as Keywords) dict.set(thread, makeStr(name), value);
  return dict;
}
