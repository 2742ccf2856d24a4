import { Instance } from '../classes/instance.js';
import { Type } from '../values/type.js';
import { isObject, type Value } from '../values/value.js';

/** `callable(value)` */
export function isCallable(value: Value): boolean {
  if (value instanceof Instance) return value.special('__call__') !== undefined;
  return value instanceof Type || (isObject(value) && value.call !== undefined);
}
