import type { Thread } from '../runtime/thread.js';
import type { EmlException } from '../runtime/values/exception.js';
import { EmlGenerator } from '../runtime/values/generator.js';
import type { Value } from '../runtime/values/value.js';

/** For a function that is a generator in CPython. It ignores what is sent to it, and catches nothing. */
export class LibraryGenerator extends EmlGenerator {
  constructor(
    thread: Thread,
    name: string,
    private readonly advance: () => Value | undefined,
  ) {
    super(thread, { name, qualifiedName: name });
  }

  resume(sent: Value, thrown: EmlException | undefined): Value | undefined {
    if (!this.wake(sent, thrown)) return undefined;
    const { depth, handling } = this.thread;
    try {
      if (thrown) throw thrown;
      const item = this.advance();
      return item === undefined ? this.returned(null) : this.yielded(item);
    } catch (error) {
      throw this.failed(error, depth, handling);
    }
  }
}
