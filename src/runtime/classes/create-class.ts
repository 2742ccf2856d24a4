import type { Keywords } from '../calls/parameters.js';
import { unsupported } from '../halt.js';
import type { Thread } from '../thread.js';
import type { Namespace } from '../values/namespace.js';
import type { Cell, Value } from '../values/value.js';
import { UserClass } from './user-class.js';

export interface ClassDefinition {
  readonly name: string;
  readonly qualifiedName: string;
  readonly moduleName: string;
  readonly bases: readonly Value[];
  /** What the body bound, after `__module__`. The class takes it over. */
  readonly members: Namespace;
  readonly keywords?: Keywords | undefined;
  /** The `__class__` of its methods. It is filled before any of the program's code runs. */
  readonly classCell?: Cell | undefined;
}

/** What a `class` statement does once its body has run. */
export function createClass(_thread: Thread, definition: ClassDefinition): UserClass {
  const { name, qualifiedName, moduleName, bases, members, keywords, classCell } = definition;
  if (bases.length > 0 || keywords?.size) throw unsupported('a class with bases');
  const created = new UserClass(name, qualifiedName, moduleName, members);
  if (classCell) classCell.value = created;
  return created;
}
