/** The shortcuts for a call that keeps going to the same target. */
import { gatherFrame, takesFrame } from '../../evaluate/calls.js';
import { Constant, type Evaluate, type Frame, type Operand } from '../../evaluate/nodes.js';
import { PlainFunction } from '../../evaluate/plain-function.js';
import { call } from '../../runtime/calls/call.js';
import type { Instance } from '../../runtime/classes/instance.js';
import { ClassMethod, StaticMethod } from '../../runtime/classes/method-kinds.js';
import { Super } from '../../runtime/classes/super.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { List } from '../../runtime/values/list.js';
import { Module } from '../../runtime/values/module.js';
import { EmlSet } from '../../runtime/values/set.js';
import { typeOf } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { AttributeSite } from '../attribute-site.js';
import { directCallOf, functionCall, MAX_ARGUMENTS, nativeCall, type DirectCall } from '../direct-calls.js';
import { isDict, isInstance, isList, isSet } from '../guards.js';
import type { SampledBuilder } from '../sampled-builder.js';
import { sampled } from './operators.js';

/** The rest of a call in general, once its callee, or the object before the dot, has been evaluated. */
type GeneralCall = (frame: Frame, value: Value) => Value;
type Guard = (value: Value) => boolean;

const ABSENT = new Constant(undefined);

export function buildHotCall(builder: SampledBuilder, node: ast.Call): Evaluate {
  const site = builder.site(node);
  const args = node.args.map((arg) => builder.expression(arg));
  return node.callee.kind === 'Attribute'
    ? buildMethodCall(builder, site, node.callee, args)
    : buildFunctionCall(builder, site, node.callee, args);
}

function buildFunctionCall(
  builder: SampledBuilder,
  site: Site,
  node: ast.Expression,
  args: readonly Operand[],
): Evaluate {
  const { thread } = builder;
  const { operand: callee, sample } = sampled(builder, node);
  const general: GeneralCall = (frame, target) => invoke(thread, site, target, undefined, args, frame);
  const direct = directCallOf(thread, site, sample, args.length);
  if (!direct) return (frame) => general(frame, callee.read(frame));
  return withoutSelf(callee, (target) => target === sample, args, direct, general);
}

function buildMethodCall(
  builder: SampledBuilder,
  site: Site,
  node: ast.Attribute,
  args: readonly Operand[],
): Evaluate {
  const { thread } = builder;
  const { operand: object, sample } = sampled(builder, node.object);
  const attribute = new AttributeSite(builder, node);
  const general: GeneralCall = (frame, self) => {
    const method = attribute.unboundMethod(self);
    return invoke(thread, site, method ?? attribute.read(self), method && self, args, frame);
  };
  const shortcut = methodShortcut(thread, site, sample, attribute, object, args, general);
  return shortcut ?? ((frame) => general(frame, object.read(frame)));
}

/** Evaluates the arguments, and calls the target with them, after `self` if there is one. */
function invoke(
  thread: Thread,
  site: Site,
  target: Value,
  self: Value | undefined,
  args: readonly Operand[],
  frame: Frame,
): Value {
  if (takesFrame(target, self, args))
    return target.enter(thread, gatherFrame(target.frameSize, self, args, frame), site);
  const start = self === undefined ? 0 : 1;
  const values = new Array<Value>(start + args.length);
  if (self !== undefined) values[0] = self;
  for (let index = 0; index < args.length; index++) values[start + index] = args[index].read(frame);
  thread.site = site;
  return call(thread, target, values);
}

function methodShortcut(
  thread: Thread,
  site: Site,
  sample: Value | undefined,
  attribute: AttributeSite,
  object: Operand,
  args: readonly Operand[],
  general: GeneralCall,
): Evaluate | undefined {
  if (sample instanceof Module || sample instanceof UserClass)
    return memberShortcut(thread, site, sample, attribute, object, args, general);
  if (sample instanceof Super) return superShortcut(thread, site, attribute, object, args, general);
  const method =
    sample === undefined || args.length >= MAX_ARGUMENTS ? undefined : attribute.unboundMethod(sample);
  if (sample === undefined || !method) return undefined;
  if (method instanceof PlainFunction) {
    const direct = functionCall(thread, site, method, args.length + 1);
    return direct && withSelf(object, findsMethod(sample as Instance, attribute.name), args, direct, general);
  }
  if (!method.accepts(args.length)) return undefined;
  return withSelf(
    object,
    hasTypeOf(sample),
    args,
    nativeCall(thread, site, method, args.length + 1),
    general,
  );
}

function memberShortcut(
  thread: Thread,
  site: Site,
  sample: Module | UserClass,
  attribute: AttributeSite,
  object: Operand,
  args: readonly Operand[],
  general: GeneralCall,
): Evaluate | undefined {
  const cell = attribute.cellIn(sample);
  const member = cell.value;
  const fits: Guard = (owner) => owner === sample && cell.value === member;
  if (member instanceof ClassMethod && sample instanceof UserClass) {
    const direct = directCallOf(thread, site, member.wrapped, args.length + 1);
    return direct && withSelf(object, fits, args, direct, general);
  }
  const direct = directCallOf(
    thread,
    site,
    member instanceof StaticMethod ? member.wrapped : member,
    args.length,
  );
  return direct && withoutSelf(object, fits, args, direct, general);
}

/** `super().name(...)` for an instance, with no bound method in between. */
function superShortcut(
  thread: Thread,
  site: Site,
  { name }: AttributeSite,
  object: Operand,
  args: readonly Operand[],
  general: GeneralCall,
): Evaluate {
  return (frame) => {
    const proxy = object.read(frame);
    if (!(proxy instanceof Super) || proxy.self === proxy.selfClass) return general(frame, proxy);
    const member = proxy.selfClass.memberAfter(proxy.after, name);
    if (!(member instanceof PlainFunction)) return general(frame, proxy);
    return invoke(thread, site, member, proxy.self, args, frame);
  };
}

function withoutSelf(
  callee: Operand,
  fits: Guard,
  args: readonly Operand[],
  direct: DirectCall,
  general: GeneralCall,
): Evaluate {
  const [first = ABSENT, second = ABSENT, third = ABSENT, fourth = ABSENT] = args;
  return (frame) => {
    const value = callee.read(frame);
    if (!fits(value)) return general(frame, value);
    return direct(first.read(frame), second.read(frame), third.read(frame), fourth.read(frame));
  };
}

function withSelf(
  object: Operand,
  fits: Guard,
  args: readonly Operand[],
  direct: DirectCall,
  general: GeneralCall,
): Evaluate {
  const [first = ABSENT, second = ABSENT, third = ABSENT] = args;
  return (frame) => {
    const self = object.read(frame);
    if (!fits(self)) return general(frame, self);
    return direct(self, first.read(frame), second.read(frame), third.read(frame));
  };
}

/** An instance of the same shape is of the same class, and has no attribute of its own to hide the method. */
function findsMethod({ shape, userClass }: Instance, name: string): Guard {
  const cell = userClass.resolved.cellOf(name);
  const method = cell.value;
  return (self) => isInstance(self) && self.shape === shape && cell.value === method;
}

function hasTypeOf(sample: Value): Guard {
  if (typeof sample === 'string') return (self) => typeof self === 'string';
  if (sample instanceof List) return isList;
  if (sample instanceof EmlSet) return isSet;
  const type = typeOf(sample);
  if (sample instanceof Dict) return (self) => isDict(self) && self.type === type;
  return (self) => typeOf(self) === type;
}
