import { typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import type { Thread } from '../thread.js';
import { Type, typeType } from '../values/type.js';
import type { Value } from '../values/value.js';
import { UserClass, type Blueprint } from './user-class.js';

/** The type of a class, where that is not `type`. Only the library has these. */
export abstract class Metaclass extends Type {
  constructor(name: string, moduleName: string) {
    super(name, { base: typeType, moduleName });
  }

  make(thread: Thread, blueprint: Blueprint): UserClass {
    return new UserClass(thread, blueprint);
  }

  /** Called once the class is whole, and its bases have been told of it. */
  complete?(thread: Thread, created: UserClass): void;
}

/** The one that a class statement names, or that its bases have. */
export function metaclassFor(named: Value = typeType, bases: readonly Type[]): Metaclass | undefined {
  if (named !== typeType && !(named instanceof Metaclass)) throw unsupported('a metaclass');
  const [first, second] = new Set(
    [named, ...bases.map(({ type }) => type)].filter((each) => each instanceof Metaclass),
  );
  if (second === undefined) return first;
  throw typeError(
    'metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass of the metaclasses of all its bases',
  );
}
