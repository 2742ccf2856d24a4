/** Moves the state of an instance to its copy, through `__getstate__` and `__setstate__` where it has them. */
import { Instance } from '../../runtime/classes/instance.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { changeAttribute, getAttribute, optionalAttribute } from '../../runtime/operations/attributes.js';
import { forEach } from '../../runtime/operations/iterate.js';
import { str } from '../../runtime/operations/repr.js';
import { unpacked } from '../../runtime/operations/unpack.js';
import type { Thread } from '../../runtime/thread.js';
import { dictOf } from '../../runtime/values/dict.js';
import { EmlException } from '../../runtime/values/exception.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import { call } from '../../runtime/calls/call.js';
import { storageOf, type NamedTuple } from '../collections/named-tuple.js';
import { callMethod, ownAttributes } from '../general.js';
import type { Copier } from './copier.js';

const HOOKS = ['__getstate__', '__setstate__', '__getattr__', '__slots__'];

export function restoreState({ thread, part }: Copier, original: Instance | NamedTuple, copy: Value): void {
  const { resolved } = original.userClass;
  const isPlain =
    original instanceof Instance && original.shape && HOOKS.every((name) => resolved.get(name) === undefined);
  if (isPlain && copy instanceof Instance) {
    // Neither needs a `__dict__` for this, which would make it slower from then on.
    for (const [name, value] of ownAttributes(thread, original)) copy.store(thread, name, part(value));
    return;
  }
  const state =
    resolved.get('__getstate__') === undefined
      ? defaultState(thread, original)
      : callMethod(thread, original, '__getstate__');
  if (state !== null) applyState(thread, copy, part(state));
}

/** The `__dict__` or `None`, paired with a dict of the slots if any is set. */
function defaultState(thread: Thread, original: Instance | NamedTuple): Value {
  const { layout, mro } = original.userClass;
  const dict = layout.hasDict ? (storageOf(original) as Instance).asDict(thread) : undefined;
  const attributes = dict?.count ? dict : null;
  const slots = mro
    .flatMap((type) => (type instanceof UserClass ? type.layout.slots : []))
    .map((name) => [name, optionalAttribute(thread, original, name)])
    .filter((entry): entry is [string, Value] => entry[1] !== undefined);
  return slots.length === 0 ? attributes : Tuple.pair(attributes, dictOf(thread, slots));
}

function applyState(thread: Thread, copy: Value, state: Value): void {
  // An exception's own `__setstate__` does as is done here.
  const isInherited =
    copy instanceof EmlException &&
    copy.type instanceof UserClass &&
    copy.type.resolved.get('__setstate__') === undefined;
  const hook = isInherited ? undefined : optionalAttribute(thread, copy, '__setstate__');
  if (hook !== undefined) return void call(thread, hook, [state]);
  const [attributes, slots] = state instanceof Tuple && state.length === 2 ? state.items : [state, null];
  if (attributes !== null) callMethod(thread, getAttribute(thread, copy, '__dict__'), 'update', attributes);
  if (slots === null) return;
  forEach(thread, callMethod(thread, slots, 'items'), (entry) => {
    const [name, value] = unpacked(thread, entry, 2);
    changeAttribute(thread, copy, str(thread, name), value);
  });
}
