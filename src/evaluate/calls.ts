import { call } from '../runtime/call.js';
import type { Site } from '../runtime/site.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import { AttributeSite } from './attribute-site.js';
import type { Builder } from './builder.js';
import { callShortcut, methodShortcut, type GeneralCall } from './call-shortcuts.js';
import { newFrame } from './frames.js';
import type { Evaluate, Frame, Operand } from './nodes.js';
import { PlainFunction } from './plain-function.js';

export function buildCall(builder: Builder, node: ast.Call): Evaluate {
  const site = builder.site(node);
  const args = node.args.map((arg) => builder.expression(arg));
  return node.callee.kind === 'Attribute'
    ? buildMethodCall(builder, site, node.callee, args)
    : buildCallOf(builder, site, builder.expression(node.callee), args);
}

export function buildCallOf(
  builder: Builder,
  site: Site,
  callee: Operand,
  args: readonly Operand[],
): Evaluate {
  const { thread } = builder;
  const general: GeneralCall = (frame, target = callee.read(frame)) => {
    const values = gather(target, undefined, args, frame);
    thread.site = site;
    return takesFrame(target, args.length)
      ? target.enter(thread, values)
      : call(thread, target, values as Value[]);
  };
  return callShortcut(thread, site, builder.sampleOf(callee), callee, args, general) ?? general;
}

function buildMethodCall(
  builder: Builder,
  site: Site,
  callee: ast.Attribute,
  args: readonly Operand[],
): Evaluate {
  const { thread } = builder;
  const object = builder.expression(callee.object);
  const attribute = new AttributeSite(builder, callee);
  const general: GeneralCall = (frame, self = object.read(frame)) => {
    const method = attribute.unboundMethod(self);
    const target = method ?? attribute.read(self);
    const values = gather(target, method && self, args, frame);
    thread.site = site;
    return takesFrame(target, method ? args.length + 1 : args.length)
      ? target.enter(thread, values)
      : call(thread, target, values as Value[]);
  };
  return methodShortcut(thread, site, builder.sampleOf(object), attribute, object, args, general) ?? general;
}

function takesFrame(target: Value, count: number): target is PlainFunction {
  return target instanceof PlainFunction && target.arity === count;
}

/** Evaluates the arguments, after `self` if there is one. They are in a whole frame if the target takes one. */
function gather(target: Value, self: Value | undefined, args: readonly Operand[], frame: Frame): Frame {
  const start = self === undefined ? 0 : 1;
  const count = start + args.length;
  const values = takesFrame(target, count) ? newFrame(target.frameSize) : new Array<Value>(count);
  if (self !== undefined) values[0] = self;
  for (let index = 0; index < args.length; index++) values[start + index] = args[index].read(frame);
  return values;
}
