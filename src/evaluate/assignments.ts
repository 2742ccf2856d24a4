import { typeError, valueError } from '../runtime/errors.js';
import { asIterator } from '../runtime/operations/iterate.js';
import type { Thread } from '../runtime/thread.js';
import { Dict } from '../runtime/values/dict.js';
import { Sequence } from '../runtime/values/sequence.js';
import { typeName } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { ComputedDestination, type Destination, type Execute } from './nodes.js';
import { buildKey } from './subscripts.js';
import { buildVariable } from './variables.js';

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
  if (target.kind === 'Index') {
    const container = builder.expression(target.object);
    const key = buildKey(builder, target);
    const { write } = builder.item(target);
    return new ComputedDestination((frame, value) => {
      write(container.read(frame), key.read(frame), value);
      observer?.assign?.(site, target, value, false);
    });
  }
  const variable = buildVariable(builder, target as ast.Name);
  if (!observer) return variable;
  const declares = builder.resolved.declares(target as ast.Name);
  return new ComputedDestination((frame, value) => {
    variable.write(frame, value);
    observer.assign?.(site, target, value, declares);
  });
}

function buildUnpack(builder: NodeBuilder, node: ast.Unpack, observed: boolean): Destination {
  const { thread } = builder;
  const targets = node.targets.map((target) => buildTarget(builder, target as ast.Target, observed));
  const site = builder.site(node);
  return new ComputedDestination((frame, value) => {
    thread.site = site;
    unpack(thread, value, targets.length).forEach((item, index) => targets[index].write(frame, item));
  });
}

function unpack(thread: Thread, value: Value, count: number): Value[] {
  const iterator = asIterator(thread, value);
  if (!iterator) throw typeError(`cannot unpack non-iterable ${typeName(value)} object`);
  const items: Value[] = [];
  for (let item = iterator.next(); item !== undefined; item = iterator.next()) {
    if (items.push(item) <= count) continue;
    const got = value instanceof Sequence || value instanceof Dict ? `, got ${value.size()}` : '';
    throw valueError(`too many values to unpack (expected ${count}${got})`);
  }
  if (items.length < count)
    throw valueError(`not enough values to unpack (expected ${count}, got ${items.length})`);
  return items;
}

export function buildAssign(builder: NodeBuilder, node: ast.Assign | ast.Overlay): Execute {
  const { evaluate } = builder.expression(node.value);
  const destination = buildTarget(builder, node.target, true);
  return (frame) => {
    const value = evaluate(frame);
    destination.write(frame, value);
    return undefined;
  };
}

/** Evaluates the parts of the target once. */
export function buildAugment(builder: NodeBuilder, node: ast.Augment | ast.Overlay): Execute {
  const { observer } = builder.run;
  const statement = builder.site(node);
  const report =
    observer?.augment &&
    ((result: Value, owner?: Value) =>
      observer.augment?.(statement, node.target, node.operator as ast.AugmentOperator, result, owner));
  const { target } = node;
  const update = builder.update(node);
  if (target.kind === 'Name') {
    const current = builder.expression(target);
    const variable = buildVariable(builder, target);
    return (frame) => {
      const result = update(frame, current.read(frame));
      variable.write(frame, result);
      report?.(result);
      return undefined;
    };
  }
  const object = builder.expression(target.object);
  if (target.kind === 'Attribute') {
    const attribute = builder.attribute(target);
    return (frame) => {
      const owner = object.read(frame);
      const result = update(frame, attribute.read(owner));
      attribute.write(owner, result);
      report?.(result, owner);
      return undefined;
    };
  }
  const subscript = buildKey(builder, target);
  const { read, write } = builder.item(target);
  return (frame) => {
    const container = object.read(frame);
    const key = subscript.read(frame);
    const result = update(frame, read(container, key));
    write(container, key, result);
    report?.(result);
    return undefined;
  };
}
