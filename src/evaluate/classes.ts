import type { Binding, SuperArguments } from '../resolve/resolved.js';
import { call } from '../runtime/calls/call.js';
import { CallRequest } from '../runtime/calls/procedure.js';
import { createClass } from '../runtime/classes/create-class.js';
import { runtimeError } from '../runtime/errors.js';
import { Namespace } from '../runtime/values/namespace.js';
import { makeStr } from '../runtime/values/text.js';
import type { Cell, Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { buildKeywordArguments } from './arguments.js';
import type { NodeBuilder, Steps } from './builder.js';
import { buildCode, type Watch } from './code.js';
import { buildDecorators, decorate } from './decorators.js';
import { buildItems } from './displays.js';
import { docstringOf } from './docstring.js';
import { captureCells } from './frames.js';
import type { Evaluate, Frame } from './nodes.js';
import { PlainFunction } from './plain-function.js';
import { buildVariable } from './variables.js';

/** The body is built anew each time that it runs, since its nodes hold the cells of that one class. */
export function buildClassDefinition(builder: NodeBuilder, node: ast.ClassDefinition): Steps {
  const { thread, module, resolved } = builder;
  const { name } = node.name;
  const scope = resolved.scopeOf(node);
  const { qualifiedName } = scope;
  const decorators = buildDecorators(builder, node);
  const buildBases = buildItems(builder, node.bases ?? []);
  const buildKeywords = buildKeywordArguments(builder, node.keywords ?? []);
  const variable = buildVariable(builder, node.name);
  const doc = docstringOf(node.body);
  const site = builder.site(node);
  return function* (frame) {
    const wrappers = decorators(frame);
    const bases = buildBases(frame);
    const keywords = buildKeywords(frame, () => '__build_class__()');
    const members = new Namespace();
    members.set('__module__', makeStr(module.name));
    if (doc !== undefined) members.set('__doc__', makeStr(doc));
    let classCell: Cell | undefined;
    const watch: Watch = (own) => () => {
      if (scope.classCell !== undefined) classCell = own[scope.classCell] as Cell;
    };
    const code = buildCode(builder.nested(name, members), { node, statements: node.body, watch });
    thread.site = site;
    yield new CallRequest(new PlainFunction(code, captureCells(scope, frame)));
    const moduleName = module.name;
    const created = createClass(thread, {
      name,
      qualifiedName,
      moduleName,
      bases,
      members,
      keywords,
      classCell,
    });
    variable.write(frame, yield* decorate(thread, wrappers, created));
    builder.run.observer?.defineClass?.(site, node);
  };
}

/** For a call of the name `super` with no arguments, which the builtin of that name finds in the frame. */
export function buildBareSuper(
  builder: NodeBuilder,
  node: ast.Call,
  { owner, self }: SuperArguments,
): Evaluate {
  const { thread } = builder;
  const builtinSuper = thread.library.builtins.get('super');
  const callee = builder.expression(node.callee);
  const site = builder.site(node);
  return (frame) => {
    const target = callee.read(frame);
    thread.site = site;
    if (target !== builtinSuper) return call(thread, target, []);
    if (!self) throw runtimeError('super(): no arguments');
    const instance = valueInFrame(frame, self);
    if (instance === undefined) throw runtimeError('super(): arg[0] deleted');
    if (!owner) throw runtimeError('super(): __class__ cell not found');
    const type = valueInFrame(frame, owner);
    if (type === undefined) throw runtimeError('super(): empty __class__ cell');
    return call(thread, target, [type, instance]);
  };
}

function valueInFrame(frame: Frame, binding: Binding): Value | undefined {
  if (binding.kind === 'cell') return (frame[binding.slot] as Cell).value;
  return binding.kind === 'local' ? (frame[binding.slot] as Value | undefined) : undefined;
}
