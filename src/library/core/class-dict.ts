/** The `__dict__` of a program's class: a read-only mapping that follows the class. */
import { Dict } from '../../runtime/values/dict.js';
import { unsupported } from '../../runtime/halt.js';
import { makeStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { UserClass } from '../../runtime/classes/user-class.js';
import { EmlObject } from '../../runtime/values/value.js';
import { intType, type Type } from '../../runtime/values/type.js';
import { tupleType } from '../../runtime/values/tuple.js';
import { fieldType } from '../../runtime/classes/native-members.js';
import { hasDict, isWeakTarget } from '../../runtime/classes/declared-slots.js';
import { MappingProxy } from './mapping-proxy.js';

/** The names of the entries in CPython's order, with those that it adds for its own use. */
function entryNames({ members, layout, blueprint }: UserClass): string[] {
  const [module, ...body] = blueprint.bodyNames;
  const present = (names: readonly string[]): string[] =>
    names.filter((name) => members.get(name) !== undefined);
  const names = [
    ...[module, '__firstlineno__', ...present(body), '__static_attributes__', ...present(layout.slots)],
    ...(layout.hasDict && !hasDict(blueprint.base) ? ['__dict__'] : []),
    ...(layout.isWeakTarget && !isWeakTarget(blueprint.base) ? ['__weakref__'] : []),
    ...members.names(),
  ];
  return [...new Set(names)];
}

/** The value of an entry that CPython adds. A program may pass over it, with `isinstance` too, but not look at it. */
export class InternalEntry extends EmlObject {
  constructor(private readonly name: string) {
    super();
  }

  get actualType(): Type {
    if (this.name === '__firstlineno__') return intType;
    return this.name === '__static_attributes__' ? tupleType : fieldType;
  }

  get type(): never {
    return this.compare();
  }

  override compare(): never {
    throw unsupported(`the entry '${this.name}' of a class's __dict__`);
  }
}

export class ClassDict extends MappingProxy<UserClass> {
  snapshot(thread: Thread): Dict {
    const { members } = this.owner;
    const dict = new Dict();
    for (const name of entryNames(this.owner)) {
      thread.step();
      const member = members.get(name);
      dict.set(thread, makeStr(name), member === undefined ? new InternalEntry(name) : member);
    }
    return dict;
  }

  override str(): never {
    throw unsupported("showing a class's __dict__");
  }
}
