/** For the modules that CPython writes in Python, and that so take whatever their operations take. */
import { call, callWithKeywords } from '../runtime/calls/call.js';
import { Instance } from '../runtime/classes/instance.js';
import { getAttribute } from '../runtime/operations/attributes.js';
import { joinItems, repr } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { AttributeHolder, type Value } from '../runtime/values/value.js';

/** `receiver.name(*args)` */
export function callMethod(thread: Thread, receiver: Value, name: string, ...args: Value[]): Value {
  return call(thread, getAttribute(thread, receiver, name), args);
}

/** `name(*args, **keywords)`, whatever the program has bound to that name. */
export function callBuiltin(
  thread: Thread,
  name: string,
  args: Value[],
  keywords: Record<string, Value> = {},
): Value {
  const builtin = thread.library.builtins.get(name) as Value;
  return callWithKeywords(thread, builtin, args, new Map(Object.entries(keywords)));
}

/** Arguments as a call writes them: `1, 'a', key=None`. */
export function showArguments(
  thread: Thread,
  args: readonly Value[],
  keywords: Iterable<[string, Value]>,
): string {
  const all = [...args.map((arg): [string, Value] => ['', arg]), ...keywords];
  return joinItems(thread, all, ([name, value]) => `${name}${name && '='}${repr(thread, value)}`);
}

/** What the program has stored on an instance, a function or the like. */
export function ownAttributes(thread: Thread, owner: Value): [string, Value][] {
  if (owner instanceof AttributeHolder) return [...(owner.attributes ?? [])];
  if (!(owner instanceof Instance)) return [];
  return owner.ownAttributeNames().map((name) => [name, owner.stored(thread, name) ?? null]);
}
