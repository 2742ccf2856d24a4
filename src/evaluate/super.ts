import type { Binding, SuperArguments } from '../resolve/resolved.js';
import { call } from '../runtime/calls/call.js';
import { runtimeError, typeError } from '../runtime/errors.js';
import type { EmlException } from '../runtime/values/exception.js';
import type { Type } from '../runtime/values/type.js';
import type { Cell, Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { Cursor } from './cursor.js';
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
  const isSummed = node.callee.kind === 'Name' && builder.resolved.isSummed(node.callee);
  const site = builder.site(node);
  return (frame) => {
    const target = callee.read(frame);
    thread.site = site;
    if (target !== builtinSuper) return call(thread, target, []);
    if (isSummed && owner) throw misfit(frame, owner, 'iterator');
    if (!self) throw runtimeError('super(): no arguments');
    const instance = valueInFrame(frame, self);
    if (instance === undefined) throw runtimeError('super(): arg[0] deleted');
    if (!owner) throw runtimeError('super(): __class__ cell not found');
    const type = valueInFrame(frame, owner);
    if (type === undefined) throw runtimeError('super(): empty __class__ cell');
    if (instance instanceof Cursor) throw misfit(frame, owner, instance.iteratorName(thread));
    return call(thread, target, [type, instance]);
  };
}

/** The first argument of a generator expression, and so of a `Σ`, is its iterator. */
function misfit(frame: Frame, owner: Binding, iteratorName: string): EmlException {
  const { name } = valueInFrame(frame, owner) as Type;
  return typeError(
    `super(type, obj): obj (instance of ${iteratorName}) is not an instance or subtype of type (${name}).`,
  );
}

function valueInFrame(frame: Frame, binding: Binding): Value | undefined {
  if (binding.kind === 'cell') return (frame[binding.slot] as Cell).value;
  return binding.kind === 'local' ? (frame[binding.slot] as Value | undefined) : undefined;
}
