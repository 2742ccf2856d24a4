/** The shortcuts for a call that keeps going to the same target. */
import { gatherFrame } from '../../evaluate/calls.js';
import { Constant, type Evaluate, type Frame, type Operand } from '../../evaluate/nodes.js';
import { PlainFunction } from '../../evaluate/plain-function.js';
import { callNaming } from '../../runtime/calls/call.js';
import { BoundMethod } from '../../runtime/calls/function.js';
import type { Instance } from '../../runtime/classes/instance.js';
import { ClassMethod, StaticMethod } from '../../runtime/classes/method-kinds.js';
import { Super } from '../../runtime/classes/super.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { dictType } from '../../runtime/values/dict.js';
import { listType } from '../../runtime/values/list.js';
import { Module } from '../../runtime/values/module.js';
import { strType, typeOf, type Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { AttributeSite } from '../attribute-site.js';
import {
  directCallOf,
  functionCall,
  nativeCall,
  withSelf,
  type CallForm,
  type DirectCall,
} from '../direct-calls.js';
import { isDict, isInstance, isList } from '../guards.js';
import type { SampledBuilder } from '../sampled-builder.js';
import { sampled } from './operators.js';

/** A call in the source, whose arguments are each written out. */
interface CallSite extends CallForm {
  /** The positional ones, and then those with keywords. */
  readonly args: readonly Operand[];
}

/** The rest of a call in general, once its callee, or the object before the dot, has been evaluated. */
type GeneralCall = (frame: Frame, value: Value) => Value;

/** A call after a dot. */
interface MethodSite {
  readonly call: CallSite;
  readonly object: Operand;
  readonly attribute: AttributeSite;
  readonly general: GeneralCall;
}

const ABSENT = new Constant(undefined);

export function buildHotCall(builder: SampledBuilder, node: ast.Call): Evaluate | undefined {
  const { keywords: named = [], callee } = node;
  const keywords = named.flatMap((keyword) => builder.resolved.keywordName(keyword) ?? []);
  const isSpread = keywords.length < named.length || node.args.some(({ kind }) => kind === 'Starred');
  if (isSpread || builder.resolved.superArgumentsOf(node)) return undefined;
  const call: CallSite = {
    thread: builder.thread,
    site: builder.site(node),
    positionalCount: node.args.length,
    keywords,
    args: [...node.args, ...named.map(({ value }) => value)].map((arg) => builder.expression(arg)),
  };
  return callee.kind === 'Attribute'
    ? buildMethodCall(builder, call, callee)
    : buildFunctionCall(builder, call, callee);
}

/** What to evaluate for each parameter of `enter` that is not `self`. */
function operandsFor(
  { fillings }: DirectCall,
  { args }: CallSite,
  selfCount = 0,
): Operand<Value | undefined>[] {
  return fillings
    .slice(selfCount)
    .map((filling) =>
      typeof filling === 'number' ? args[filling - selfCount] : new Constant(filling.fixed),
    );
}

function buildFunctionCall(builder: SampledBuilder, call: CallSite, node: ast.Expression): Evaluate {
  const { operand: callee, sample } = sampled(builder, node);
  const general: GeneralCall = (frame, target) =>
    target instanceof BoundMethod
      ? invoke(call, target.method, target.self, frame)
      : invoke(call, target, undefined, frame);
  const direct = directCallOf(sample, call);
  if (!direct) return (frame) => general(frame, callee.read(frame));
  const [first = ABSENT, second = ABSENT, third = ABSENT, fourth = ABSENT] = operandsFor(direct, call);
  return (frame) => {
    const target = callee.read(frame);
    if (target !== sample) return general(frame, target);
    return direct.enter(first.read(frame), second.read(frame), third.read(frame), fourth.read(frame));
  };
}

function buildMethodCall(builder: SampledBuilder, call: CallSite, node: ast.Attribute): Evaluate {
  const { operand: object, sample } = sampled(builder, node.object);
  const attribute = new AttributeSite(builder, node);
  const general: GeneralCall = (frame, self) => {
    const method = attribute.unboundMethod(self);
    return invoke(call, method ?? attribute.read(self), method && self, frame);
  };
  const shortcut = sample !== undefined && methodShortcut(sample, { call, object, attribute, general });
  return shortcut || ((frame) => general(frame, object.read(frame)));
}

/** Evaluates the arguments, and calls the target with them, after `self` if there is one. */
function invoke(call: CallSite, target: Value, self: Value | undefined, frame: Frame): Value {
  const { thread, site, args, keywords } = call;
  const start = self === undefined ? 0 : 1;
  const count = start + args.length;
  if (keywords.length === 0 && target instanceof PlainFunction && target.takes(count))
    return target.enter(
      thread,
      target.addDefaults(gatherFrame(target.frameSize, self, args, frame), count),
      site,
    );
  const values = new Array<Value>(count);
  if (self !== undefined) values[0] = self;
  for (let index = 0; index < args.length; index++) values[start + index] = args[index].read(frame);
  thread.site = site;
  return callNaming(thread, target, values, keywords);
}

function methodShortcut(sample: Value, site: MethodSite): Evaluate | undefined {
  if (sample instanceof Module || sample instanceof UserClass) return memberShortcut(sample, site);
  if (sample instanceof Super) return superShortcut(site);
  const method = site.attribute.unboundMethod(sample);
  if (method instanceof PlainFunction) {
    const direct = functionCall(method, withSelf(site.call));
    return direct && instanceShortcut(sample as Instance, direct, site);
  }
  const direct = method && nativeCall(method, withSelf(site.call));
  return direct && nativeShortcut(typeOf(sample), direct, site);
}

function memberShortcut(
  sample: Module | UserClass,
  { call, object, attribute, general }: MethodSite,
): Evaluate | undefined {
  const cell = attribute.cellIn(sample);
  const member = cell.value;
  const direct =
    member instanceof ClassMethod && sample instanceof UserClass
      ? directCallOf(new BoundMethod(member.wrapped, sample), call)
      : directCallOf(member instanceof StaticMethod ? member.wrapped : member, call);
  if (!direct) return undefined;
  const [first = ABSENT, second = ABSENT, third = ABSENT, fourth = ABSENT] = operandsFor(direct, call);
  return (frame) => {
    const owner = object.read(frame);
    if (owner !== sample || cell.value !== member) return general(frame, owner);
    return direct.enter(first.read(frame), second.read(frame), third.read(frame), fourth.read(frame));
  };
}

/** `super().name(...)` for an instance, with no bound method in between. */
function superShortcut({ call, object, attribute, general }: MethodSite): Evaluate {
  return (frame) => {
    const proxy = object.read(frame);
    if (!(proxy instanceof Super) || proxy.self === proxy.selfClass) return general(frame, proxy);
    const member = proxy.selfClass.memberAfter(proxy.after, attribute.name);
    return member instanceof PlainFunction ? invoke(call, member, proxy.self, frame) : general(frame, proxy);
  };
}

/** An instance of the same shape is of the same class, and has no attribute of its own to hide the method. */
function instanceShortcut(
  { shape, userClass }: Instance,
  direct: DirectCall,
  { call, object, attribute, general }: MethodSite,
): Evaluate {
  const cell = userClass.resolved.cellOf(attribute.name);
  const method = cell.value;
  const [first = ABSENT, second = ABSENT, third = ABSENT] = operandsFor(direct, call, 1);
  return (frame) => {
    const self = object.read(frame);
    if (!isInstance(self) || self.shape !== shape || cell.value !== method) return general(frame, self);
    return direct.enter(self, first.read(frame), second.read(frame), third.read(frame));
  };
}

function nativeShortcut(type: Type, direct: DirectCall, { call, object, general }: MethodSite): Evaluate {
  const [first = ABSENT, second = ABSENT, third = ABSENT] = operandsFor(direct, call, 1);
  return (frame) => {
    const self = object.read(frame);
    if (!hasType(self, type)) return general(frame, self);
    return direct.enter(self, first.read(frame), second.read(frame), third.read(frame));
  };
}

/** The commonest types are spared `typeOf`, which meets too many classes for V8 to do it in line. */
function hasType(value: Value, type: Type): boolean {
  if (type === listType) return isList(value);
  if (type === strType && typeof value === 'string') return true;
  return type === dictType ? isDict(value) && value.type === type : typeOf(value) === type;
}
