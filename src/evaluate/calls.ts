import type { ImplicitCall } from '../resolve/resolved.js';
import { Builtin, type NativeCallable } from '../runtime/builtin.js';
import { call } from '../runtime/call.js';
import { given } from '../runtime/function.js';
import { Instance } from '../runtime/instance.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import { Type } from '../runtime/type.js';
import { checkInitResult, UserClass } from '../runtime/user-class.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import { AttributeSite } from './attribute-site.js';
import type { Builder } from './builder.js';
import { newFrame, type Argument } from './frames.js';
import { readAll, type Evaluate, type Operand } from './nodes.js';
import { PlainFunction } from './plain-function.js';
import { buildRead } from './variables.js';

/** This many arguments, `self` among them, are passed without an array. */
const MAX_DIRECT_ARGUMENTS = 4;

export function buildCall(builder: Builder, node: ast.Call): Evaluate {
  const { thread } = builder;
  const site = builder.site(node);
  const args = node.args.map((arg) => builder.expression(arg));
  if (node.callee.kind === 'Attribute') return buildMethodCall(builder, node.callee, args, site);
  return node.callee.kind === 'Name'
    ? buildCallByName(builder, node.callee, args, site)
    : buildCallOf(thread, site, builder.expression(node.callee), args);
}

/** Goes straight to a builtin for as long as the module has no variable of its name. */
export function buildCallByName(
  builder: Builder,
  callee: ast.Name | ImplicitCall,
  args: readonly Operand[],
  site: Site,
): Evaluate {
  const { thread } = builder;
  const general = buildCallOf(thread, site, buildRead(builder, callee), args);
  const { kind, name } = builder.resolved.bindingOf(callee);
  const native = kind === 'global' ? nativeOf(thread, builder.run.builtin(name), args.length) : undefined;
  if (!native || args.length === 0 || args.length > 3) return general;
  const shadow = builder.module.globals.cellOf(name);
  const { run } = native;
  const [first, second, third] = args;
  if (args.length === 1) {
    return (frame) => {
      if (shadow.value !== undefined) return general(frame);
      const a = first.read(frame);
      thread.site = site;
      return run.call(thread, a);
    };
  }
  return (frame) => {
    if (shadow.value !== undefined) return general(frame);
    const a = first.read(frame);
    const b = second.read(frame);
    const c = third?.read(frame);
    thread.site = site;
    return c === undefined ? run.call(thread, a, b) : run.call(thread, a, b, c);
  };
}

/** What a call of this builtin or built-in type runs, if it takes this many arguments. */
function nativeOf(thread: Thread, target: Value | undefined, count: number): Builtin | undefined {
  const native = target instanceof Type ? thread.library.tables.get(target)?.construct : target;
  return native instanceof Builtin && native.accepts(count) ? native : undefined;
}

function buildCallOf(thread: Thread, site: Site, callee: Operand, args: readonly Operand[]): Evaluate {
  if (args.length > MAX_DIRECT_ARGUMENTS) {
    return (frame) => {
      const target = callee.read(frame);
      const values = readAll(args, frame);
      thread.site = site;
      return call(thread, target, values);
    };
  }
  const [first, second, third, fourth] = args;
  const count = args.length;
  const callSite = new CallSite(thread, count);
  if (count === 1) {
    return (frame) => {
      const target = callee.read(frame);
      const a = first.read(frame);
      thread.site = site;
      if (target instanceof PlainFunction && target.arity === 1)
        return target.enter(thread, newFrame(target.frameSize, a));
      return callSite.call(target, a, undefined, undefined, undefined);
    };
  }
  return (frame) => {
    const target = callee.read(frame);
    const a = count > 0 ? first.read(frame) : undefined;
    const b = count > 1 ? second.read(frame) : undefined;
    const c = count > 2 ? third.read(frame) : undefined;
    const d = count > 3 ? fourth.read(frame) : undefined;
    thread.site = site;
    if (target instanceof PlainFunction && target.arity === count) {
      return target.enter(thread, newFrame(target.frameSize, a, b, c, d));
    }
    return callSite.call(target, a, b, c, d);
  };
}

function buildMethodCall(
  builder: Builder,
  callee: ast.Attribute,
  args: readonly Operand[],
  site: Site,
): Evaluate {
  const { thread } = builder;
  const object = builder.expression(callee.object);
  const attribute = new AttributeSite(builder, callee);
  if (args.length >= MAX_DIRECT_ARGUMENTS) {
    return (frame) => {
      const self = object.read(frame);
      const method = attribute.unboundMethod(self);
      const target = method ?? attribute.read(self);
      const values: Value[] = method ? [self] : [];
      for (const arg of args) values.push(arg.read(frame));
      thread.site = site;
      return call(thread, target, values);
    };
  }
  const [first, second, third] = args;
  const count = args.length;
  const callSite = new CallSite(thread, count);
  return (frame) => {
    const self = object.read(frame);
    const method = attribute.unboundMethod(self);
    const target = method ?? attribute.read(self);
    const a = count > 0 ? first.read(frame) : undefined;
    const b = count > 1 ? second.read(frame) : undefined;
    const c = count > 2 ? third.read(frame) : undefined;
    thread.site = site;
    if (method === undefined) return callSite.call(target, a, b, c, undefined);
    if (method === attribute.nativeMethod) {
      if (method.accepts(count)) return runNative(thread, method, count + 1, self, a, b, c);
    } else if (method instanceof PlainFunction && method.arity === count + 1) {
      return method.enter(thread, newFrame(method.frameSize, self, a, b, c));
    }
    return call(thread, method, given(self, a, b, c));
  };
}

/** One call in the source, with at most four arguments. It remembers the builtin or type that it last called. */
class CallSite {
  private nativeTarget: Value | undefined = undefined;
  private native: Builtin | undefined = undefined;

  constructor(
    private readonly thread: Thread,
    private readonly count: number,
  ) {}

  call(target: Value, a: Argument, b: Argument, c: Argument, d: Argument): Value {
    if (target !== this.nativeTarget) return this.callOther(target, a, b, c, d);
    return runNative(this.thread, this.native as Builtin, this.count, a, b, c, d);
  }

  private callOther(target: Value, a: Argument, b: Argument, c: Argument, d: Argument): Value {
    const { thread, count } = this;
    if (target instanceof PlainFunction && target.arity === count) {
      return target.enter(thread, newFrame(target.frameSize, a, b, c, d));
    }
    if (target instanceof UserClass) {
      const init = target.initializer.value;
      if (init instanceof PlainFunction && init.arity === count + 1 && count < MAX_DIRECT_ARGUMENTS) {
        const instance = new Instance(target);
        checkInitResult(init.enter(thread, newFrame(init.frameSize, instance, a, b, c)));
        return instance;
      }
    } else {
      const native = nativeOf(thread, target, count);
      if (native) {
        this.nativeTarget = target;
        this.native = native;
      }
    }
    return call(thread, target, given(a, b, c, d));
  }
}

/** Passes exactly `count` arguments, as a variadic builtin counts them. */
function runNative(
  thread: Thread,
  { run }: NativeCallable,
  count: number,
  a: Argument,
  b: Argument,
  c: Argument,
  d: Argument,
): Value {
  switch (count) {
    case 0:
      return run.call(thread);
    case 1:
      return run.call(thread, a as Value);
    case 2:
      return run.call(thread, a as Value, b as Value);
    case 3:
      return run.call(thread, a as Value, b as Value, c as Value);
    default:
      return run.call(thread, a as Value, b as Value, c as Value, d as Value);
  }
}
