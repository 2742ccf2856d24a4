import { call, callWithKeywords } from '../runtime/calls/call.js';
import { BoundMethod } from '../runtime/calls/function.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { buildArguments, isSimpleCall } from './arguments.js';
import type { NodeBuilder } from './builder.js';
import { newFrame } from './frames.js';
import { readAll, type Evaluate, type Frame, type Operand } from './nodes.js';
import { PlainFunction } from './plain-function.js';
import { buildBareSuper } from './super.js';

export function buildCall(builder: NodeBuilder, node: ast.Call): Evaluate {
  const superArguments = builder.resolved.superArgumentsOf(node);
  if (superArguments) return buildBareSuper(builder, node, superArguments);
  return isSimpleCall(node) ? buildSimpleCall(builder, node) : buildFullCall(builder, node);
}

function buildFullCall(builder: NodeBuilder, node: ast.Call): Evaluate {
  const { thread } = builder;
  const operand = builder.expression(node.callee);
  const request = buildArguments(builder, node);
  return (frame) => {
    const { callee, args, keywords } = request(frame, operand.read(frame));
    return callWithKeywords(thread, callee, args, keywords);
  };
}

function buildSimpleCall(builder: NodeBuilder, node: ast.Call): Evaluate {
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
      return target.enter(thread, gatherFrame(target.frameSize, self, args, frame), site);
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

/** Evaluates the arguments into a new frame of this size. */
export function gatherFrame(
  size: number,
  self: Value | undefined,
  args: readonly Operand[],
  frame: Frame,
): Frame {
  const inner = newFrame(size, self);
  const start = self === undefined ? 0 : 1;
  for (let index = 0; index < args.length; index++) inner[start + index] = args[index].read(frame);
  return inner;
}
