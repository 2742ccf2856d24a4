import { call } from '../runtime/call.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import { AttributeSite } from './attribute-site.js';
import type { Builder } from './builder.js';
import { callShortcut, methodShortcut } from './call-shortcuts.js';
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
  const general = buildInvocation(thread, site, args);
  const shortcut = callShortcut(thread, site, builder.sampleOf(callee), callee, args, general);
  return shortcut ?? ((frame) => general(frame, callee.read(frame)));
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
  const invoke = buildInvocation(thread, site, args);
  const general = (frame: Frame, self: Value): Value => {
    const method = attribute.unboundMethod(self);
    return method ? invoke(frame, method, self) : invoke(frame, attribute.read(self));
  };
  const shortcut = methodShortcut(thread, site, builder.sampleOf(object), attribute, object, args, general);
  return shortcut ?? ((frame) => general(frame, object.read(frame)));
}

/** Evaluates the arguments and calls any target, with `self` before them if it is given. */
function buildInvocation(
  thread: Thread,
  site: Site,
  args: readonly Operand[],
): (frame: Frame, target: Value, self?: Value) => Value {
  return (frame, target, self) => {
    const offset = self === undefined ? 0 : 1;
    const isDirect = target instanceof PlainFunction && target.arity === offset + args.length;
    const values: Frame = isDirect ? newFrame(target.frameSize, self) : self === undefined ? [] : [self];
    for (let index = 0; index < args.length; index++) values[offset + index] = args[index].read(frame);
    thread.site = site;
    return isDirect ? target.enter(thread, values) : call(thread, target, values as Value[]);
  };
}
