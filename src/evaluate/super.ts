import type { Binding, SuperArguments } from '../resolve/resolved.js';
import { call } from '../runtime/calls/call.js';
import { runtimeError } from '../runtime/errors.js';
import type { Cell, Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import type { Evaluate, Frame } from './nodes.js';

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
