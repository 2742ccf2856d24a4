/** The attributes of an instance as `object` deals with them: past the hooks of its class, but not its descriptors. */
import { attributeError } from '../errors.js';
import { unsupported } from '../halt.js';
import type { Thread } from '../thread.js';
import type { Value } from '../values/value.js';
import { bound, isDataDescriptor } from './descriptors.js';
import type { Instance } from './instance.js';

export function readAttribute(thread: Thread, instance: Instance, name: string): Value | undefined {
  const { userClass } = instance;
  if (name === '__dict__') return userClass.layout.hasDict ? instance.asDict(thread) : undefined;
  const member = instance.special(name);
  const governed = isDataDescriptor(member) ? member.readFor?.(thread, instance, userClass) : undefined;
  if (governed !== undefined) return governed;
  const stored = instance.stored(thread, name);
  return stored !== undefined || member === undefined ? stored : bound(thread, member, instance, userClass);
}

/** Deletes when `value` is undefined. Declines if there is no such attribute to change. */
export function writeAttribute(
  thread: Thread,
  instance: Instance,
  name: string,
  value: Value | undefined,
): true | undefined {
  if (name === '__class__' || name === '__dict__') throw unsupported(`changing an instance's '${name}'`);
  const member = instance.special(name);
  if (isDataDescriptor(member)) {
    member.writeFor(thread, instance, value);
    return true;
  }
  if (instance.userClass.layout.hasDict) return instance.store(thread, name, value);
  const subject = `'${instance.type.name}' object`;
  if (member !== undefined) throw attributeError(`${subject} attribute '${name}' is read-only`);
  if (instance.special('__setattr__') !== undefined || instance.special('__delattr__') !== undefined)
    return undefined;
  throw attributeError(`${subject} has no attribute '${name}' and no __dict__ for setting new attributes`);
}
