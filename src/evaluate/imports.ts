/** `import` and `from ... import`. */
import { getAttribute } from '../runtime/operations/attributes.js';
import { str } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import type { Module } from '../runtime/values/module.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { moduleNameOf } from '../syntax/forms.js';
import type { NodeBuilder, Steps } from './builder.js';
import { importError } from './module-table.js';
import { buildVariable } from './variables.js';

export function buildImport(builder: NodeBuilder, node: ast.Import): Steps {
  const { thread, run } = builder;
  const variable = buildVariable(builder, node.alias ?? node.module);
  const name = moduleNameOf(node);
  const site = builder.site(node);
  return function* (frame) {
    thread.site = site;
    const module = yield* run.modules.import(name);
    variable.write(
      frame,
      node.alias || !node.submodules ? module : yield* run.modules.import(node.module.name),
    );
  };
}

export function buildFromImport(builder: NodeBuilder, node: ast.FromImport): Steps {
  const { thread, run } = builder;
  const wanted = node.names.map(({ name, variable }) => ({
    name,
    variable: buildVariable(builder, variable),
  }));
  const site = builder.site(node);
  return function* (frame) {
    thread.site = site;
    const module = yield* run.modules.import(node.module);
    const submodules = new Map<string, Module | undefined>();
    for (const { name } of wanted) submodules.set(name, yield* run.modules.submoduleOf(module, name));
    for (const { name, variable } of wanted)
      variable.write(frame, submodules.get(name) ?? memberOf(thread, module, name));
  };
}

function memberOf(thread: Thread, module: Module, name: string): Value {
  return thread.attempt(
    () => getAttribute(thread, module, name),
    exceptionTypes.AttributeError,
    (missing) => {
      // The advice to rename a module is the same in both messages.
      const advice = / \(consider renaming .*\)$/.exec(str(thread, missing))?.[0];
      const place = advice ?? ` (${module.path ?? 'unknown location'})`;
      throw importError(
        thread,
        'ImportError',
        `cannot import name '${name}' from '${module.name}'${place}`,
        module.name,
      );
    },
  );
}
