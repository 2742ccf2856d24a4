/** Ways into a target that is known when the node is built. They pass the arguments without an array. */
import { BoundBuiltin, Builtin, type NativeCallable } from '../runtime/calls/builtin.js';
import { call } from '../runtime/calls/call.js';
import { given } from '../runtime/calls/function.js';
import { Instance } from '../runtime/classes/instance.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import { Type } from '../runtime/values/type.js';
import { checkInitResult, UserClass } from '../runtime/classes/user-class.js';
import type { Value } from '../runtime/values/value.js';
import { newFrame } from './frames.js';
import { PlainFunction } from './plain-function.js';

/** Counting `self`. */
export const MAX_ARGUMENTS = 4;

/** Calls one target. It was built for a number of arguments, and the rest are `undefined`. */
export type Entry = (a?: Value, b?: Value, c?: Value, d?: Value) => Value;

/** Gives `undefined` if the call would fail, or the target is of a rare kind. */
export function entryOf(
  thread: Thread,
  site: Site,
  target: Value | undefined,
  count: number,
): Entry | undefined {
  if (count > MAX_ARGUMENTS) return undefined;
  if (target instanceof PlainFunction) return functionEntry(thread, site, target, count);
  if (target instanceof UserClass) return classEntry(thread, site, target, count);
  if (target instanceof BoundBuiltin) return boundEntry(thread, site, target, count);
  const native = target instanceof Type ? thread.library.tables.get(target)?.construct : target;
  return native instanceof Builtin && native.accepts(count)
    ? nativeEntry(thread, site, native, count)
    : undefined;
}

export function functionEntry(
  thread: Thread,
  site: Site,
  target: PlainFunction,
  count: number,
): Entry | undefined {
  if (target.arity !== count || count > MAX_ARGUMENTS) return undefined;
  const { frameSize, code } = target;
  // V8 takes a body that is known now into the caller's code. It does not look past `enter`, which all calls share.
  const body = code.captureSlots.length === 0 ? code.body.settled() : undefined;
  if (!body) return (a, b, c, d) => target.enter(thread, newFrame(frameSize, a, b, c, d), site);
  return (a, b, c, d) => {
    thread.enterAt(site);
    const result = body(newFrame(frameSize, a, b, c, d)) as Value | undefined;
    thread.leaveTo(site);
    return result === undefined ? null : result;
  };
}

function classEntry(thread: Thread, site: Site, target: UserClass, count: number): Entry | undefined {
  const { specials } = target;
  const init = target.members.get('__init__');
  const initialize = init instanceof PlainFunction && functionEntry(thread, site, init, count + 1);
  if (!initialize) return undefined;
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

function boundEntry(
  thread: Thread,
  site: Site,
  { method, self }: BoundBuiltin,
  count: number,
): Entry | undefined {
  if (count === MAX_ARGUMENTS || !method.accepts(count)) return undefined;
  const entry = nativeEntry(thread, site, method, count + 1);
  return (a, b, c) => entry(self, a, b, c);
}

/** Passes exactly `count` arguments, as a variadic builtin counts them. */
export function nativeEntry(thread: Thread, site: Site, { run }: NativeCallable, count: number): Entry {
  const pass = [
    () => run.call(thread),
    (a: Value) => run.call(thread, a),
    (a: Value, b: Value) => run.call(thread, a, b),
    (a: Value, b: Value, c: Value) => run.call(thread, a, b, c),
    (a: Value, b: Value, c: Value, d: Value) => run.call(thread, a, b, c, d),
  ][count] as Entry;
  return (a, b, c, d) => {
    thread.site = site;
    return pass(a, b, c, d);
  };
}
