/** `def` and `class`. */
import type { ProgramFunction } from '../runtime/calls/function.js';
import { createClass } from '../runtime/classes/create-class.js';
import { Namespace } from '../runtime/values/namespace.js';
import { makeStr } from '../runtime/values/text.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { CachedFunction } from './cached-function.js';
import { AsyncFunction } from './coroutines.js';
import { docstringOf } from './docstring.js';
import { captureCells, newFrame, withCells } from './frames.js';
import type { Execute, Frame } from './nodes.js';
import type { ObservedFunction } from './observer.js';
import { PlainFunction, type FunctionCode } from './plain-function.js';
import { buildTemporalDecorator } from './temporal.js';
import { buildVariable } from './variables.js';

export function buildFunctionDefinition(builder: NodeBuilder, node: ast.FunctionDefinition): Execute {
  const { resolved, run } = builder;
  const scope = resolved.scopeOf(node);
  const className = builder.classMembers && scope.qualifiedName.split('.').at(-2);
  const definition: ObservedFunction = { node, className, decoration: resolved.decorationOf(node) };
  const code = builder.once<FunctionCode>(node, () => ({
    name: node.name.name,
    qualifiedName: scope.qualifiedName,
    moduleName: builder.module.name,
    doc: docstringOf(node.body),
    parameters: node.parameters.map((parameter) => resolved.bindingOf(parameter).name),
    frameSize: scope.slotCount,
    body: builder
      .nested(node.name.name)
      .body((inner) => observeCalls(builder, definition, withCells(scope, inner.block(node.body)))),
    captureSlots: scope.captures.map(({ to }) => to),
  }));
  const decorate = buildDecorators(builder, definition);
  const variable = buildVariable(builder, node.name);
  const site = builder.site(node);
  return (frame) => {
    const plain = new PlainFunction(code, captureCells(scope, frame));
    variable.write(frame, decorate(frame, plain));
    if (className === undefined) run.observer?.defineFunction?.(site, definition);
    return undefined;
  };
}

function buildDecorators(
  builder: NodeBuilder,
  definition: ObservedFunction,
): (frame: Frame, plain: PlainFunction) => Value {
  const { node, decoration } = definition;
  const { observer } = builder.run;
  const site = builder.site(node);
  const temporal = decoration.temporal && buildTemporalDecorator(builder, decoration.temporal);
  const onHit =
    observer?.cacheHit &&
    ((args: readonly Value[], result: Value) => observer.cacheHit?.(site, definition, args, result));
  return (frame, plain) => {
    let decorated: ProgramFunction = node.isAsync ? new AsyncFunction(plain) : plain;
    if (temporal) decorated = temporal(frame, decorated);
    return decoration.cached ? new CachedFunction(decorated, onHit) : decorated;
  };
}

function observeCalls(builder: NodeBuilder, definition: ObservedFunction, body: Execute): Execute {
  const { observer } = builder.run;
  if (!observer?.call && !observer?.return) return body;
  const site = builder.site(definition.node);
  return (frame) => {
    const args = frame.slice(0, definition.node.parameters.length) as Value[];
    observer.call?.(site, definition, args);
    const result = (body(frame) as Value | undefined) ?? null;
    observer.return?.(site, definition, args, result);
    return result;
  };
}

/** The body is built anew each time that it runs, since its nodes hold the cells of that one class. */
export function buildClassDefinition(builder: NodeBuilder, node: ast.ClassDefinition): Execute {
  const { thread, module } = builder;
  const { name } = node.name;
  const scope = builder.resolved.scopeOf(node);
  const variable = buildVariable(builder, node.name);
  const site = builder.site(node);
  return (frame) => {
    thread.site = site;
    const members = new Namespace();
    members.set('__module__', makeStr(module.name));
    const body = withCells(scope, builder.nested(name, members).block(node.body));
    const own = newFrame(scope.slotCount);
    for (const { from, to } of scope.captures) own[to] = frame[from];
    thread.enter();
    body(own);
    thread.leave();
    variable.write(
      frame,
      createClass(thread, {
        name,
        qualifiedName: scope.qualifiedName,
        moduleName: module.name,
        bases: [],
        members,
      }),
    );
    builder.run.observer?.defineClass?.(site, node);
    return undefined;
  };
}
