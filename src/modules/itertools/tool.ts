/** What the iterators of `itertools` have in common. */
import { typeTable, type Entry, type Native, type TypeTable } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { Type } from '../../runtime/values/type.js';
import { ValueIterator, type Value } from '../../runtime/values/value.js';

/** Gives the next item, or `undefined` at the end. It may be asked again after that. */
export type Advance = () => Value | undefined;

/** Checks the arguments of a tool, and starts it. */
export type Start = (this: Thread, ...args: never[]) => Advance;

export class Tool extends ValueIterator {
  constructor(
    readonly type: Type,
    readonly next: Advance,
  ) {
    super();
  }
}

export function toolType(name: string): Type {
  return new Type(`itertools.${name}`, { moduleName: 'itertools' });
}

/** The table of a tool that has no members. `declare` gives the constructor its parameters. */
export function toolTable(name: string, start: Start, declare: (run: Native) => Entry<Native>): TypeTable {
  const type = toolType(name);
  function construct(this: Thread, ...args: Value[]): Tool {
    return new Tool(type, start.apply(this, args as never[]));
  }
  return typeTable(type, { construct: declare(construct) });
}

/** Calls the program's function for a tool, to which a `StopIteration` is the end of the items. */
export function consult(thread: Thread, callee: Value, args: Value[]): Value | undefined {
  const { depth, handling } = thread;
  try {
    return call(thread, callee, args);
  } catch (thrown) {
    thread.recoverOnly(exceptionTypes.StopIteration, thrown, depth, handling);
    return undefined;
  }
}
