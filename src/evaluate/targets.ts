/** What `=>`, `for`, `with` and `del` act on. */
import { valueError } from '../runtime/errors.js';
import { changeAttribute } from '../runtime/operations/attributes.js';
import { deleteItem } from '../runtime/operations/items.js';
import { toArray } from '../runtime/operations/iterate.js';
import type { Thread } from '../runtime/thread.js';
import { iteratorToUnpack, unpacked } from '../runtime/operations/unpack.js';
import { List } from '../runtime/values/list.js';
import { Tuple } from '../runtime/values/tuple.js';
import type { Value, ValueIterator } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { ComputedDestination, type Destination, type Execute, type Store } from './nodes.js';
import { buildKey } from './subscripts.js';
import { buildDeleteVariable, buildVariable } from './variables.js';

/** With `observed`, each store is reported to the observer, if there is one. */
export function buildTarget(builder: NodeBuilder, target: ast.Target, observed = false): Destination {
  if (target.kind === 'Unpack') return buildUnpack(builder, target, observed);
  const { run } = builder;
  const observer = observed && run.observer?.assign ? run.observer : undefined;
  const site = builder.site(target);
  if (target.kind === 'Attribute') {
    const object = builder.expression(target.object);
    const attribute = builder.attribute(target);
    return new ComputedDestination((frame, value) => {
      const owner = object.read(frame);
      attribute.write(owner, value);
      observer?.assign?.(site, target, value, false, owner);
    });
  }
  if (target.kind !== 'Name') {
    const container = builder.expression(target.object);
    const key = buildKey(builder, target);
    const item = builder.item(target);
    return new ComputedDestination((frame, value) => {
      item.write(container.read(frame), key.read(frame), value);
      observer?.assign?.(site, target, value, false);
    });
  }
  const variable = buildVariable(builder, target);
  if (!observer || target.fresh) return variable;
  const declares = builder.resolved.declares(target);
  return new ComputedDestination((frame, value) => {
    variable.write(frame, value);
    observer.assign?.(site, target, value, declares);
  });
}

export function partsOf({ targets }: ast.Unpack): ast.Target[] {
  return targets.map((target) => (target.kind === 'Starred' ? target.value : target));
}

function buildUnpack(builder: NodeBuilder, node: ast.Unpack, observed: boolean): Destination {
  const targets = partsOf(node).map((target) => buildTarget(builder, target, observed));
  const split = buildSplit(builder, node);
  const general: Store = (frame, value) => {
    const items = split(value);
    for (let index = 0; index < targets.length; index++) targets[index].write(frame, items[index]);
  };
  if (targets.length !== 2 || node.targets.some(({ kind }) => kind === 'Starred'))
    return new ComputedDestination(general);
  // A pair keeps its items without an array, and asking for one would make it.
  const [first, second] = targets;
  return new ComputedDestination((frame, value) => {
    if (!(value instanceof Tuple) || value.length !== 2) return general(frame, value);
    first.write(frame, value.at(0));
    second.write(frame, value.at(1));
  });
}

/** Gives an item for each target, and a list for the starred one. */
export function buildSplit(builder: NodeBuilder, node: ast.Unpack): (value: Value) => readonly Value[] {
  const { thread } = builder;
  const count = node.targets.length;
  const starred = node.targets.findIndex(({ kind }) => kind === 'Starred');
  const site = builder.site(node);
  if (starred >= 0) {
    return (value) => {
      thread.site = site;
      return takeAround(thread, iteratorToUnpack(thread, value), starred, count - starred - 1);
    };
  }
  return (value) => {
    if (value instanceof Tuple && value.length === count) return value.items;
    thread.site = site;
    return unpacked(thread, value, count);
  };
}

function takeAround(thread: Thread, iterator: ValueIterator, before: number, after: number): Value[] {
  const items = toArray(thread, iterator);
  const end = items.length - after;
  if (end < before)
    throw valueError(
      `not enough values to unpack (expected at least ${before + after}, got ${items.length})`,
    );
  return [...items.slice(0, before), new List(items.slice(before, end)), ...items.slice(end)];
}

export function buildDelete(builder: NodeBuilder, target: ast.Delete['targets'][number]): Execute {
  const { thread } = builder;
  if (target.kind === 'Name') return buildDeleteVariable(builder, target);
  const object = builder.expression(target.object);
  const key =
    target.kind === 'Attribute' ? builder.resolved.attributeName(target) : buildKey(builder, target);
  const site = builder.site(target);
  return (frame) => {
    const owner = object.read(frame);
    const subscript = typeof key === 'string' ? null : key.read(frame);
    thread.site = site;
    if (typeof key === 'string') changeAttribute(thread, owner, key, undefined);
    else deleteItem(thread, owner, subscript);
    return undefined;
  };
}
