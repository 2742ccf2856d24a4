import { typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import type { Library } from '../library.js';
import type { Thread } from '../thread.js';
import { Type, typeName } from '../values/type.js';
import { isObject, type Value } from '../values/value.js';
import type { Builtin } from './builtin.js';
import type { Keywords } from './parameters.js';

/** What a call of a built-in type runs. */
export function constructorOf(library: Library, callee: Value | undefined): Builtin | undefined {
  return callee instanceof Type ? library.tables.get(callee)?.construct : undefined;
}

/** The callee may keep or change `args`. */
export function call(thread: Thread, callee: Value, args: Value[]): Value {
  const result = isObject(callee) ? callee.call?.(thread, args) : undefined;
  if (result !== undefined) return result;
  if (!(callee instanceof Type)) throw typeError(`'${typeName(callee)}' object is not callable`);
  const construct = constructorOf(thread.library, callee);
  if (!construct) throw unsupported(`calling the type '${callee.name}'`);
  return construct.call(thread, args);
}

/** As `call`. There need be no keywords, as after `**{}`. */
export function callWithKeywords(thread: Thread, callee: Value, args: Value[], keywords: Keywords): Value {
  if (keywords.size === 0 || !isObject(callee)) return call(thread, callee, args);
  const result = callee.callWithKeywords?.(thread, args, keywords);
  if (result !== undefined) return result;
  const construct = constructorOf(thread.library, callee);
  if (construct) return construct.callWithKeywords(thread, args, keywords);
  if (callee instanceof Type) throw unsupported(`calling the type '${callee.name}'`);
  if (callee.call && !callee.callWithKeywords)
    throw unsupported(`calling a '${typeName(callee)}' with keywords`);
  throw typeError(`'${typeName(callee)}' object is not callable`);
}

/** As `callWithKeywords`, where the last of `args` go by these names, which differ from each other. */
export function callNaming(thread: Thread, callee: Value, args: Value[], names: readonly string[]): Value {
  if (names.length === 0) return call(thread, callee, args);
  const positionalCount = args.length - names.length;
  const keywords = new Map<string, Value>();
  for (let index = 0; index < names.length; index++)
    keywords.set(names[index], args[positionalCount + index]);
  return callWithKeywords(thread, callee, args.slice(0, positionalCount), keywords);
}
