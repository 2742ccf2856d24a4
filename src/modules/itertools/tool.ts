/** What the iterators of `itertools` have in common. */
import { typeTable, type Entry, type Native, type TypeTable } from '../../runtime/calls/builtin.js';
import type { Thread } from '../../runtime/thread.js';
import { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { Adapter } from '../../library/containers/adapters.js';

/** Gives the next item, or `undefined` at the end. It may be asked again after that. */
export type Advance = () => Value | undefined;

/** Checks the arguments of a tool, and starts it. */
export type Start = (this: Thread, ...args: never[]) => Advance;

export function toolType(name: string): Type {
  return new Type(`itertools.${name}`, { moduleName: 'itertools' });
}

/** The table of a tool that has no members. `declare` gives the constructor its parameters. */
export function toolTable(name: string, start: Start, declare: (run: Native) => Entry<Native>): TypeTable {
  const type = toolType(name);
  function construct(this: Thread, ...args: Value[]): Adapter {
    return new Adapter(type, start.apply(this, args as never[]));
  }
  return typeTable(type, { construct: declare(construct) });
}
