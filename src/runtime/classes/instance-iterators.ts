/** The two ways in which an instance is iterated. */
import { ClosureIterator } from '../operations/iterate.js';
import type { Thread } from '../thread.js';
import { exceptionTypes } from '../values/exception-types.js';
import { Type } from '../values/type.js';
import { ValueIterator, type Int, type Value } from '../values/value.js';
import { endingAt, type Instance } from './instance.js';

const indexIteratorType = new Type('iterator');

/** For an instance that has only `__getitem__`. */
export function iterateByIndex(thread: Thread, instance: Instance): ValueIterator {
  let index = 0;
  const fetch = (): Value | undefined =>
    endingAt(exceptionTypes.IndexError, thread, () => instance.getItem(thread, index++));
  const iterator = new ClosureIterator(indexIteratorType, () =>
    endingAt(exceptionTypes.StopIteration, thread, fetch),
  );
  iterator.hintLength = () => endingAt(exceptionTypes.TypeError, thread, () => instance.size(thread));
  return iterator;
}

/** Drives an instance that has `__next__`. */
export class NextCaller extends ValueIterator {
  constructor(
    private readonly thread: Thread,
    private readonly instance: Instance,
  ) {
    super();
  }

  get type(): Type {
    return this.instance.type;
  }

  next(): Value | undefined {
    const { thread, instance } = this;
    const { depth, handling } = thread;
    try {
      return instance.callFound(thread, instance.userClass.specials.next);
    } catch (thrown) {
      return void thread.recoverOnly(exceptionTypes.StopIteration, thrown, depth, handling);
    }
  }

  override hintLength(thread: Thread): Int | undefined {
    return this.instance.hintLength(thread);
  }

  override asValue(): Value {
    return this.instance;
  }
}
