import { typeTable, type Entry, type NativeMethod } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { compare } from '../../runtime/operations/compare.js';
import { unhashable } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { Type } from '../../runtime/values/type.js';
import {
  EmlObject,
  type ComparisonOperator,
  type Value,
  type ValueIterator,
} from '../../runtime/values/value.js';

const mappingProxyType = new Type('mappingproxy');

/** A read-only view of the entries that its owner has. */
export abstract class MappingProxy<Owner = unknown> extends EmlObject {
  constructor(protected readonly owner: Owner) {
    super();
  }

  get type(): Type {
    return mappingProxyType;
  }

  /** The entries as they are now. */
  abstract snapshot(thread: Thread): Dict;

  override repr(thread: Thread): string {
    return `mappingproxy(${this.str(thread)})`;
  }

  override str(thread: Thread): string {
    return this.snapshot(thread).repr(thread);
  }

  override size(thread: Thread): number {
    return this.snapshot(thread).count;
  }

  override hash(): never {
    throw unhashable(new Dict());
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value {
    const mine = this.snapshot(thread);
    return compare(
      thread,
      operator,
      mine,
      other instanceof MappingProxy && other.owner === this.owner ? mine : other,
    );
  }

  override getItem(thread: Thread, key: Value): Value {
    return this.snapshot(thread).getItem(thread, key);
  }

  override contains(thread: Thread, key: Value): boolean {
    return this.snapshot(thread).contains(thread, key);
  }

  override iterate(thread: Thread): ValueIterator {
    return this.snapshot(thread).iterate();
  }

  override reversed(thread: Thread): Value {
    return this.snapshot(thread).reversed();
  }
}

function asOnDict(name: string, min: number, max = min): Entry<NativeMethod<MappingProxy>> {
  function run(this: Thread, self: MappingProxy, ...args: Value[]): Value {
    return call(this, getAttribute(this, self.snapshot(this), name), args);
  }
  return [run, min, max];
}

export const mappingProxyTable = typeTable<MappingProxy>(mappingProxyType, {
  methods: {
    copy: asOnDict('copy', 0),
    get: asOnDict('get', 1, 2),
    items: asOnDict('items', 0),
    keys: asOnDict('keys', 0),
    values: asOnDict('values', 0),
  },
});
