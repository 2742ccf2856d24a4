import type { Thread } from '../thread.js';
import type { Value } from '../values/value.js';
import { Builtin, type Entry, type Native } from './builtin.js';
import type { Keywords } from './parameters.js';
import type { WaitingProcedure } from './procedure.js';

export type Waiting = (this: Thread, ...args: Value[]) => WaitingProcedure;

/** A builtin with a second form, which is used where a wait can pass. Both take the same arguments. */
export class WaitingBuiltin extends Builtin {
  constructor(
    name: string,
    qualifiedName: string,
    entry: Entry<Native>,
    private readonly waiting: Waiting,
  ) {
    super(name, qualifiedName, entry);
  }

  override waitingCall(thread: Thread, args: Value[], keywords: Keywords): WaitingProcedure | undefined {
    return keywords.size === 0 && this.accepts(args.length) ? this.waiting.apply(thread, args) : undefined;
  }
}
