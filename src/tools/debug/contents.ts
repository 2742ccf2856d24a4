/** What is stored inside a value. Nothing here asks a property, `__getattr__` or a program's iterator. */
import { Deque } from '../../modules/collections/deque.js';
import { NamedTuple } from '../../modules/collections/named-tuple.js';
import { DeclaredSlot } from '../../runtime/classes/declared-slots.js';
import { Instance } from '../../runtime/classes/instance.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { iterate } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { Module } from '../../runtime/values/module.js';
import type { Namespace } from '../../runtime/values/namespace.js';
import { Sequence } from '../../runtime/values/sequence.js';
import { AnySet } from '../../runtime/values/set.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { AttributeHolder, type Value } from '../../runtime/values/value.js';

export type Container = Sequence | Dict | AnySet | Deque;

export interface Item {
  readonly value: Value;
  /** Only a dict's have one. */
  readonly key?: Value;
}

type Attribute = readonly [name: string, value: Value | undefined];

export function isContainer(value: Value): value is Container {
  return [Sequence, Dict, AnySet, Deque].some((Kind) => value instanceof Kind);
}

export function itemsOf(thread: Thread, container: Container, start: number, count: number): Item[] {
  if (container instanceof Sequence)
    return container.items.slice(start, start + count).map((value) => ({ value }));
  const items: Item[] = [];
  let position = 0;
  for (const item of eachItem(thread, container)) {
    if (items.length >= count) break;
    if (position++ >= start) items.push(item);
  }
  return items;
}

function* eachItem(thread: Thread, container: Container): Generator<Item> {
  if (container instanceof Dict) {
    for (const [key, value] of container.entries()) yield { key, value };
    return;
  }
  const iterator = iterate(thread, container);
  for (let value; (value = iterator.next()) !== undefined;) yield { value };
}

export function attributesOf(thread: Thread, value: Value): Map<string, Value> {
  const attributes = [...exceptionFields(value), ...storedAttributes(thread, value)];
  return new Map(attributes.filter((entry): entry is [string, Value] => entry[1] !== undefined));
}

/** Python's own, such as `__name__`, would crowd out the program's. */
export function isSpecialName(name: string): boolean {
  return /^__\w+__$/.test(name);
}

function exceptionFields(value: Value): Attribute[] {
  if (!(value instanceof EmlException)) return [];
  return [['args', new Tuple(value.args)], ...(value.fields ?? []), ['__cause__', value.cause]];
}

function storedAttributes(thread: Thread, value: Value): Attribute[] {
  if (value instanceof Instance) return [...declaredSlots(thread, value), ...ownAttributes(thread, value)];
  if (value instanceof NamedTuple) return tupleFields(value);
  if (value instanceof Module) return membersOf(value.globals);
  if (value instanceof UserClass) return membersOf(value.members);
  return value instanceof AttributeHolder ? [...(value.attributes ?? [])] : [];
}

function ownAttributes(thread: Thread, instance: Instance): Attribute[] {
  return instance.ownAttributeNames().map((name) => [name, instance.stored(thread, name)]);
}

function declaredSlots(thread: Thread, instance: Instance): Attribute[] {
  const { mro, resolved } = instance.userClass;
  const names = mro.toReversed().flatMap((type) => (type instanceof UserClass ? type.layout.slots : []));
  return names.map((name) => {
    const slot = resolved.get(name);
    const read = (): Value | undefined =>
      slot instanceof DeclaredSlot ? slot.readFor(thread, instance) : undefined;
    return [name, thread.attempt(read, exceptionTypes.AttributeError, () => undefined)];
  });
}

function tupleFields({ userClass, items }: NamedTuple): Attribute[] {
  const names = userClass.resolved.get('_fields');
  if (!(names instanceof Tuple)) return [];
  return names.items.filter((name) => typeof name === 'string').map((name, index) => [name, items[index]]);
}

function membersOf(namespace: Namespace): Attribute[] {
  return namespace.names().flatMap((name) => (isSpecialName(name) ? [] : [[name, namespace.get(name)]]));
}
