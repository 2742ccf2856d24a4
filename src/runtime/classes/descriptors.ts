/** How what is found on a class becomes an attribute. */
import type { Thread } from '../thread.js';
import type { Type } from '../values/type.js';
import { isObject, type EmlObject, type Value } from '../values/value.js';

/** The member of `owner`, as read from an instance or, with `undefined`, from the class. */
export function bound(thread: Thread, member: Value, instance: Value | undefined, owner: Type): Value {
  const result = isObject(member) ? member.readFor?.(thread, instance, owner) : undefined;
  return result === undefined ? member : result;
}

export type DataDescriptor = EmlObject & Required<Pick<EmlObject, 'writeFor'>>;

export function isDataDescriptor(member: Value | undefined): member is DataDescriptor {
  return isObject(member) && member.governsWrites?.() === true;
}
