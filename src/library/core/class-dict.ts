/** The `__dict__` of a program's class: a read-only mapping that follows the class. */
import { Dict } from '../../runtime/values/dict.js';
import { unsupported } from '../../runtime/halt.js';
import { makeStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { UserClass } from '../../runtime/classes/user-class.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';
import { MappingProxy } from './mapping-proxy.js';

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

export class ClassDict extends MappingProxy<UserClass> {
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

  override str(): never {
    throw unsupported("showing a class's __dict__");
  }
}
