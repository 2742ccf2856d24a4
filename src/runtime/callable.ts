import { Instance } from './instance.js';
import { Type } from './type.js';
import { isObject, type Value } from './value.js';

/** `callable(value)` */
export function isCallable(value: Value): boolean {
  if (value instanceof Instance) return value.special('__call__') !== undefined;
  return value instanceof Type || (isObject(value) && value.call !== undefined);
}
