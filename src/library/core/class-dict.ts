/** The `__dict__` of a program's class: a read-only mapping that follows the class. */
import { getAttribute } from '../../runtime/operations/attributes.js';
import { typeTable, type Entry, type NativeMethod } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { compare } from '../../runtime/operations/compare.js';
import { Dict } from '../../runtime/values/dict.js';
import { unsupported } from '../../runtime/halt.js';
import { unhashable } from '../../runtime/tables/hash.js';
import { makeStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Type } from '../../runtime/values/type.js';
import type { UserClass } from '../../runtime/classes/user-class.js';
import {
  EmlObject,
  type ComparisonOperator,
  type Value,
  type ValueIterator,
} from '../../runtime/values/value.js';

const mappingProxyType = new Type('mappingproxy');

/** The entries that CPython adds for its own use, by the member that they follow or precede. */
const AFTER_MODULE = ['__firstlineno__'];
const BEFORE_DOC = ['__static_attributes__', '__dict__', '__weakref__'];

/** The value of such an entry. A program may pass over it, but not look at it. */
class InternalEntry extends EmlObject {
  constructor(private readonly name: string) {
    super();
  }

  get type(): never {
    return this.compare();
  }

  override compare(): never {
    throw unsupported(`the entry '${this.name}' of a class's __dict__`);
  }
}

export class ClassDict extends EmlObject {
  constructor(private readonly owner: UserClass) {
    super();
  }

  get type(): Type {
    return mappingProxyType;
  }

  /** The entries as they are now. */
  snapshot(thread: Thread): Dict {
    const { members } = this.owner;
    const dict = new Dict();
    const addInternal = (name: string): void => dict.set(thread, name, new InternalEntry(name));
    for (const name of members.names()) {
      thread.step();
      if (name === '__doc__') BEFORE_DOC.forEach(addInternal);
      dict.set(thread, makeStr(name), members.get(name) as Value);
      if (name === '__module__') AFTER_MODULE.forEach(addInternal);
    }
    return dict;
  }

  override repr(): never {
    throw unsupported("showing a class's __dict__");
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
      other instanceof ClassDict && other.owner === this.owner ? mine : other,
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

function asOnDict(name: string, min: number, max = min): Entry<NativeMethod<ClassDict>> {
  function run(this: Thread, self: ClassDict, ...args: Value[]): Value {
    return call(this, getAttribute(this, self.snapshot(this), name), args);
  }
  return [run, min, max];
}

export const classDictTable = typeTable<ClassDict>(mappingProxyType, {
  methods: {
    copy: asOnDict('copy', 0),
    get: asOnDict('get', 1, 2),
    items: asOnDict('items', 0),
    keys: asOnDict('keys', 0),
    values: asOnDict('values', 0),
  },
});
