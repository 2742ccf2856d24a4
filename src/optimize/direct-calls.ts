/** Ways into a target that is known when the node is built. They pass the arguments without an array. */
import { newFrame } from '../evaluate/frames.js';
import type { Execute } from '../evaluate/nodes.js';
import { PlainFunction } from '../evaluate/plain-function.js';
import { BoundBuiltin, Builtin, type NativeCallable } from '../runtime/calls/builtin.js';
import { call } from '../runtime/calls/call.js';
import { given } from '../runtime/calls/function.js';
import { Instance } from '../runtime/classes/instance.js';
import { checkInitResult, UserClass } from '../runtime/classes/user-class.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import { Type } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';
import { HotSpot } from './hot-spot.js';

/** Counting `self`. */
export const MAX_ARGUMENTS = 4;

/** Calls one target. It was built for a number of arguments, and the rest are `undefined`. */
export type DirectCall = (a?: Value, b?: Value, c?: Value, d?: Value) => Value;

/** Gives `undefined` if the call would fail, or the target is of a rare kind. */
export function directCallOf(
  thread: Thread,
  site: Site,
  target: Value | undefined,
  count: number,
): DirectCall | undefined {
  if (count > MAX_ARGUMENTS) return undefined;
  if (target instanceof PlainFunction) return functionCall(thread, site, target, count);
  if (target instanceof UserClass) return classCall(thread, site, target, count);
  if (target instanceof BoundBuiltin) return boundCall(thread, site, target, count);
  const native = target instanceof Type ? thread.library.tables.get(target)?.construct : target;
  return native instanceof Builtin && native.accepts(count)
    ? nativeCall(thread, site, native, count)
    : undefined;
}

export function functionCall(
  thread: Thread,
  site: Site,
  target: PlainFunction,
  count: number,
): DirectCall | undefined {
  if (!target.takes(count) || target.arity > MAX_ARGUMENTS) return undefined;
  if (count < target.arity)
    return withDefaults(functionCall(thread, site, target, target.arity) as DirectCall, target);
  const { frameSize, code } = target;
  // V8 takes a body that is known now into the caller's code. It does not look past `enter`, which all calls share.
  const body =
    code.captureSlots.length === 0 && code.body instanceof HotSpot
      ? (code.body as HotSpot<Execute>).settled()
      : undefined;
  if (!body) return (a, b, c, d) => target.enter(thread, newFrame(frameSize, a, b, c, d), site);
  return (a, b, c, d) => {
    thread.enterAt(site);
    const result = body(newFrame(frameSize, a, b, c, d)) as Value | undefined;
    thread.leaveTo(site);
    return result === undefined ? null : result;
  };
}

function withDefaults(direct: DirectCall, { defaults }: PlainFunction): DirectCall {
  const [first, second, third, fourth] = defaults;
  return (a = first, b = second, c = third, d = fourth) => direct(a, b, c, d);
}

function classCall(thread: Thread, site: Site, target: UserClass, count: number): DirectCall | undefined {
  const { specials } = target;
  const { init } = specials;
  const initialize = init instanceof PlainFunction && functionCall(thread, site, init, count + 1);
  const isOrdinary = target.constructor === UserClass && target.abstractMethods.length === 0;
  if (!initialize || specials.new !== undefined || !isOrdinary) return undefined;
  return (a, b, c) => {
    if (target.specials !== specials) {
      thread.site = site;
      return call(thread, target, given(a, b, c));
    }
    const instance = new Instance(target);
    checkInitResult(initialize(instance, a, b, c));
    return instance;
  };
}

function boundCall(
  thread: Thread,
  site: Site,
  { method, self }: BoundBuiltin,
  count: number,
): DirectCall | undefined {
  if (count === MAX_ARGUMENTS || !method.accepts(count)) return undefined;
  const direct = nativeCall(thread, site, method, count + 1);
  return (a, b, c) => direct(self, a, b, c);
}

/** Passes exactly `count` arguments, as a variadic builtin counts them. */
export function nativeCall(thread: Thread, site: Site, { run }: NativeCallable, count: number): DirectCall {
  const pass = [
    () => run.call(thread),
    (a: Value) => run.call(thread, a),
    (a: Value, b: Value) => run.call(thread, a, b),
    (a: Value, b: Value, c: Value) => run.call(thread, a, b, c),
    (a: Value, b: Value, c: Value, d: Value) => run.call(thread, a, b, c, d),
  ][count] as DirectCall;
  return (a, b, c, d) => {
    thread.site = site;
    return pass(a, b, c, d);
  };
}
