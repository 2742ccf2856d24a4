import { call } from '../runtime/calls/call.js';
import { BoundMethod } from '../runtime/calls/function.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { newFrame } from './frames.js';
import { readAll, type Evaluate, type Frame, type Operand } from './nodes.js';
import { PlainFunction } from './plain-function.js';

export function buildCall(builder: NodeBuilder, node: ast.Call): Evaluate {
  const { thread } = builder;
  const callee = builder.expression(node.callee);
  const args = node.args.map((arg) => builder.expression(arg));
  const site = builder.site(node);
  return (frame) => {
    const value = callee.read(frame);
    // Recursion runs through this node, and going straight into a function spares the JS stack.
    const self = value instanceof BoundMethod ? value.self : undefined;
    const target = value instanceof BoundMethod ? value.method : value;
    if (takesFrame(target, self, args))
      return target.enter(thread, gatherFrame(target, self, args, frame), site);
    const values = readAll(args, frame);
    thread.site = site;
    return call(thread, value, values);
  };
}

/** Whether these arguments, after `self` if there is one, are just the target's parameters. */
export function takesFrame(
  target: Value,
  self: Value | undefined,
  args: readonly Operand[],
): target is PlainFunction {
  return (
    target instanceof PlainFunction && target.arity === (self === undefined ? args.length : args.length + 1)
  );
}

/** Evaluates the arguments into a new frame for the target. */
export function gatherFrame(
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
