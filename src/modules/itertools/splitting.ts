/** The tools that make several iterators of one. */
import { runtimeError, valueError } from '../../runtime/errors.js';
import { equals } from '../../runtime/operations/compare.js';
import { toSize } from '../../runtime/operations/convert.js';
import { iterate } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Type } from '../../runtime/values/type.js';
import { ValueIterator, type Value } from '../../runtime/values/value.js';
import { Adapter, callWithin } from '../../library/containers/adapters.js';
import { toolType, type Advance } from './tool.js';

const grouperType = toolType('_grouper');
export const teeType = toolType('_tee');
const BYTES_PER_TEE = 64;

export function groupby(this: Thread, iterable: Value, keyOf: Value = null): Advance {
  const source = iterate(this, iterable);
  /** The item that has been read but not handed out, with its key. */
  let ahead: { item: Value; key: Value } | undefined;
  let groupKey: Value | undefined;
  let currentGroup: Adapter | undefined;

  const read = (): typeof ahead => {
    const item = source.next();
    const key = item === undefined || keyOf === null ? item : callWithin(this, keyOf, [item]);
    return item === undefined || key === undefined ? undefined : (ahead = { item, key });
  };
  const groupOf = (key: Value): Adapter => {
    const group: Adapter = new Adapter(grouperType, () => {
      const entry = group === currentGroup ? (ahead ?? read()) : undefined;
      if (!entry || !equals(this, key, entry.key)) return undefined;
      ahead = undefined;
      return entry.item;
    });
    return group;
  };
  return () => {
    currentGroup = undefined;
    let entry = ahead ?? read();
    for (; entry && groupKey !== undefined && equals(this, groupKey, entry.key); entry = read()) this.step();
    return entry && Tuple.pair((groupKey = entry.key), (currentGroup = groupOf(entry.key)));
  };
}

/** An item that some branch has yet to reach. The last link is empty until a branch reads it from the source. */
interface Link {
  item: Value;
  rest: Link | undefined;
}

export class Tee extends ValueIterator {
  constructor(
    private readonly source: { readonly items: ValueIterator; isRunning: boolean },
    private link: Link,
  ) {
    super();
  }

  get type(): Type {
    return teeType;
  }

  next(): Value | undefined {
    const { link } = this;
    if (!link.rest) {
      const item = this.read();
      if (item === undefined) return undefined;
      link.item = item;
      link.rest = { item: null, rest: undefined };
    }
    this.link = link.rest;
    return link.item;
  }

  private read(): Value | undefined {
    const { source } = this;
    if (source.isRunning) throw runtimeError('cannot re-enter the tee iterator');
    source.isRunning = true;
    try {
      return source.items.next();
    } finally {
      source.isRunning = false;
    }
  }

  branch(): Tee {
    return new Tee(this.source, this.link);
  }
}

export function tee(this: Thread, iterable: Value, n: Value = 2): Tuple {
  const length = toSize(this, n);
  if (length < 0) throw valueError('n must be >= 0');
  if (length === 0) return new Tuple([]);
  this.reserve(length, BYTES_PER_TEE);
  const items = iterate(this, iterable);
  const trunk =
    items instanceof Tee ? items : new Tee({ items, isRunning: false }, { item: null, rest: undefined });
  return new Tuple(Array.from({ length }, () => trunk.branch()));
}
