import { call } from '../runtime/calls/call.js';
import type { Site } from '../runtime/site.js';
import type { Value } from '../runtime/values/value.js';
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
    if (takesFrame(target, args.length)) {
      return target.enter(thread, gatherFrame(target, undefined, args, frame), site);
    }
    const values = gather(undefined, args, frame);
    thread.site = site;
    return call(thread, target, values);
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
    if (takesFrame(target, method ? args.length + 1 : args.length)) {
      return target.enter(thread, gatherFrame(target, method && self, args, frame), site);
    }
    const values = gather(method && self, args, frame);
    thread.site = site;
    return call(thread, target, values);
  };
  return methodShortcut(thread, site, builder.sampleOf(object), attribute, object, args, general) ?? general;
}

function takesFrame(target: Value, count: number): target is PlainFunction {
  return target instanceof PlainFunction && target.arity === count;
}

/** Evaluates the arguments, after `self` if there is one. */
function gather(self: Value | undefined, args: readonly Operand[], frame: Frame): Value[] {
  const start = self === undefined ? 0 : 1;
  const values = new Array<Value>(start + args.length);
  if (self !== undefined) values[0] = self;
  for (let index = 0; index < args.length; index++) values[start + index] = args[index].read(frame);
  return values;
}

/** As `gather`, into a frame. Were one store to fill both, V8 would give frames the form of arrays with holes. */
function gatherFrame(
  target: PlainFunction,
  self: Value | undefined,
  args: readonly Operand[],
  frame: Frame,
): Frame {
  const inner = newFrame(target.frameSize, self);
  const start = self === undefined ? 0 : 1;
  for (let index = 0; index < args.length; index++) inner[start + index] = args[index].read(frame);
  return inner;
}
