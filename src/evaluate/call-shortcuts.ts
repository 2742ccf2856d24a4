/** The shortcuts for a call that keeps going to the same target. */
import { Dict } from '../runtime/values/dict.js';
import type { Instance } from '../runtime/classes/instance.js';
import { List } from '../runtime/values/list.js';
import { Module } from '../runtime/values/module.js';
import { EmlSet } from '../runtime/values/set.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import { typeOf } from '../runtime/values/type.js';
import { UserClass } from '../runtime/classes/user-class.js';
import type { Value } from '../runtime/values/value.js';
import type { AttributeSite } from './attribute-site.js';
import { entryOf, functionEntry, MAX_ARGUMENTS, nativeEntry, type Entry } from './entries.js';
import { isDict, isInstance, isList, isSet } from './guards.js';
import { Constant, type Evaluate, type Frame, type Operand } from './nodes.js';
import { PlainFunction } from './plain-function.js';

/** The general node of a call. It can be given its callee, or the object before the dot, already evaluated. */
export type GeneralCall = (frame: Frame, value?: Value) => Value;
type Guard = (value: Value) => boolean;

const ABSENT = new Constant(undefined);

export function callShortcut(
  thread: Thread,
  site: Site,
  sample: Value | undefined,
  callee: Operand,
  args: readonly Operand[],
  general: GeneralCall,
): Evaluate | undefined {
  const entry = entryOf(thread, site, sample, args.length);
  return entry && withoutSelf(callee, (target) => target === sample, args, entry, general);
}

export function methodShortcut(
  thread: Thread,
  site: Site,
  sample: Value | undefined,
  attribute: AttributeSite,
  object: Operand,
  args: readonly Operand[],
  general: GeneralCall,
): Evaluate | undefined {
  if (sample instanceof Module || sample instanceof UserClass) {
    const cell = attribute.cellIn(sample);
    const target = cell.value;
    const entry = entryOf(thread, site, target, args.length);
    return (
      entry && withoutSelf(object, (owner) => owner === sample && cell.value === target, args, entry, general)
    );
  }
  const method =
    sample === undefined || args.length >= MAX_ARGUMENTS ? undefined : attribute.unboundMethod(sample);
  if (sample === undefined || !method) return undefined;
  if (method instanceof PlainFunction) {
    const entry = functionEntry(thread, site, method, args.length + 1);
    return entry && withSelf(object, findsMethod(sample as Instance, attribute.name), args, entry, general);
  }
  if (!method.accepts(args.length)) return undefined;
  return withSelf(
    object,
    hasTypeOf(sample),
    args,
    nativeEntry(thread, site, method, args.length + 1),
    general,
  );
}

function withoutSelf(
  callee: Operand,
  fits: Guard,
  args: readonly Operand[],
  entry: Entry,
  general: GeneralCall,
): Evaluate {
  const [first = ABSENT, second = ABSENT, third = ABSENT, fourth = ABSENT] = args;
  return (frame) => {
    const value = callee.read(frame);
    if (!fits(value)) return general(frame, value);
    return entry(first.read(frame), second.read(frame), third.read(frame), fourth.read(frame));
  };
}

function withSelf(
  object: Operand,
  fits: Guard,
  args: readonly Operand[],
  entry: Entry,
  general: GeneralCall,
): Evaluate {
  const [first = ABSENT, second = ABSENT, third = ABSENT] = args;
  return (frame) => {
    const self = object.read(frame);
    if (!fits(self)) return general(frame, self);
    return entry(self, first.read(frame), second.read(frame), third.read(frame));
  };
}

/** An instance of the same shape is of the same class, and has no attribute of its own to hide the method. */
function findsMethod({ shape, userClass }: Instance, name: string): Guard {
  const cell = userClass.members.cellOf(name);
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
