/** The shortcuts for subscripts. Each leaves to `general` whatever is not its one case. */
import type { ItemAccess } from '../../evaluate/builder.js';
import type { Evaluate } from '../../evaluate/nodes.js';
import { buildItemAccess, buildOptional } from '../../evaluate/subscripts.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { List } from '../../runtime/values/list.js';
import { Slice } from '../../runtime/values/slice.js';
import { sliceStr } from '../../runtime/values/str.js';
import { isStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { isDict, isList, isText, isTuple } from '../guards.js';
import type { SampledBuilder } from '../sampled-builder.js';

/** Gives `undefined` if the samples suggest no shortcut. Four kinds are as many as V8 tells apart in line. */
export function hotItemAccess(
  builder: SampledBuilder,
  node: ast.Index | ast.Slice,
  general: ItemAccess,
): ItemAccess | undefined {
  const sample = builder.sampleOf(node.object);
  if (sample instanceof Dict) return new DictItems(builder.thread, builder.site(node), general);
  if (node.kind === 'Slice' || typeof builder.sampleOf(node.index) !== 'number') return undefined;
  if (sample instanceof List) return new ListItems(general);
  if (sample instanceof Tuple) return new TupleItems(general);
  return isStr(sample) ? new StrItems(builder.thread, builder.site(node), general) : undefined;
}

export function buildHotIndex(builder: SampledBuilder, node: ast.Index): Evaluate | undefined {
  const item = hotItemAccess(builder, node, buildItemAccess(builder, node));
  if (!item) return undefined;
  const container = builder.expression(node.object);
  const key = builder.expression(node.index);
  return (frame) => item.read(container.read(frame), key.read(frame));
}

export function buildHotSlice(builder: SampledBuilder, node: ast.Slice): Evaluate | undefined {
  if (!isStr(builder.sampleOf(node.object))) return undefined;
  const { thread } = builder;
  const [container, start, stop] = [node.object, node.start, node.stop].map((part) =>
    buildOptional(builder, part),
  );
  const general = buildItemAccess(builder, node);
  const site = builder.site(node);
  return (frame) => {
    const str = container.read(frame);
    const from = start.read(frame);
    const to = stop.read(frame);
    thread.site = site;
    return plainSliceOf(thread, str, from, to) ?? general.read(str, new Slice(from, to));
  };
}

function plainSliceOf(thread: Thread, str: Value, start: Value, stop: Value): Value | undefined {
  if (typeof str !== 'string' && !isText(str)) return undefined;
  const from = start === null ? 0 : start;
  const to = stop === null ? str.length : stop;
  if (typeof from !== 'number' || typeof to !== 'number') return undefined;
  return from >= 0 && from <= to && to <= str.length ? sliceStr(thread, str, from, to) : undefined;
}

/** A negative index counts from the end. The result may still be out of range. */
function fromStart(index: number, length: number): number {
  return index < 0 ? index + length : index;
}

class ListItems implements ItemAccess {
  constructor(private readonly general: ItemAccess) {}

  read(container: Value, key: Value): Value {
    if (typeof key === 'number' && isList(container)) {
      const { items } = container;
      const index = fromStart(key, items.length);
      if (index >= 0 && index < items.length) return items[index];
    }
    return this.general.read(container, key);
  }

  write(container: Value, key: Value, item: Value): void {
    if (typeof key === 'number' && isList(container)) {
      const { items } = container;
      const index = fromStart(key, items.length);
      if (index >= 0 && index < items.length) return void (items[index] = item);
    }
    this.general.write(container, key, item);
  }
}

class TupleItems implements ItemAccess {
  constructor(private readonly general: ItemAccess) {}

  read(container: Value, key: Value): Value {
    if (typeof key === 'number' && isTuple(container)) {
      const { length } = container;
      const index = fromStart(key, length);
      if (index >= 0 && index < length) return container.at(index);
    }
    return this.general.read(container, key);
  }

  write(container: Value, key: Value, item: Value): void {
    this.general.write(container, key, item);
  }
}

/** A str that is short now may be long later, so it takes both. */
class StrItems implements ItemAccess {
  constructor(
    private readonly thread: Thread,
    private readonly site: Site,
    private readonly general: ItemAccess,
  ) {}

  read(container: Value, key: Value): Value {
    if (typeof key === 'number' && typeof container === 'string') {
      const index = fromStart(key, container.length);
      if (index >= 0 && index < container.length) return container[index];
    } else if (typeof key === 'number' && isText(container)) {
      const index = fromStart(key, container.length);
      this.thread.site = this.site;
      if (index >= 0 && index < container.length) return container.at(index);
    }
    return this.general.read(container, key);
  }

  write(container: Value, key: Value, item: Value): void {
    this.general.write(container, key, item);
  }
}

class DictItems implements ItemAccess {
  constructor(
    private readonly thread: Thread,
    private readonly site: Site,
    private readonly general: ItemAccess,
  ) {}

  read(container: Value, key: Value): Value {
    this.thread.site = this.site;
    return isDict(container) ? container.getItem(this.thread, key) : this.general.read(container, key);
  }

  write(container: Value, key: Value, item: Value): void {
    this.thread.site = this.site;
    if (isDict(container)) container.set(this.thread, key, item);
    else this.general.write(container, key, item);
  }
}
