/** `async def` and `await`. Nothing runs concurrently, so a coroutine is just a call that has been put off. */
import { ProgramFunction } from '../runtime/calls/function.js';
import { NO_KEYWORDS, type Keywords } from '../runtime/calls/parameters.js';
import { calling, CallRequest, type Procedure } from '../runtime/calls/procedure.js';
import { runtimeError, typeError, valueError } from '../runtime/errors.js';
import { addressOf } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { withoutStopIteration } from '../runtime/values/generator.js';
import { Type, typeName } from '../runtime/values/type.js';
import { EmlObject, type Value } from '../runtime/values/value.js';
import type { PlainFunction } from './plain-function.js';

const coroutineType = new Type('coroutine');

export class Coroutine extends EmlObject {
  private state: 'waiting' | 'running' | 'done' = 'waiting';

  constructor(
    private readonly qualifiedName: string,
    private readonly body: Procedure,
  ) {
    super();
  }

  get type(): Type {
    return coroutineType;
  }

  override repr(thread: Thread): string {
    return `<coroutine object ${this.qualifiedName} at ${addressOf(thread, this)}>`;
  }

  *finish(thread: Thread): Procedure {
    if (this.state === 'running') throw valueError('coroutine already executing');
    if (this.state === 'done') throw runtimeError('cannot reuse already awaited coroutine');
    const { depth, handling } = thread;
    this.state = 'running';
    try {
      return yield* this.body;
    } catch (thrown) {
      throw withoutStopIteration(thread, 'coroutine', thrown, depth, handling);
    } finally {
      this.state = 'done';
    }
  }
}

export class AsyncFunction extends ProgramFunction {
  constructor(private readonly wrapped: PlainFunction) {
    super(wrapped.info);
  }

  override call(thread: Thread, args: Value[]): Value {
    return this.callWithKeywords(thread, args, NO_KEYWORDS);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    // Arguments that do not fit fail now, and not at the `await`.
    this.wrapped.frameFor(thread, args, keywords);
    return new Coroutine(this.info.qualifiedName, calling(new CallRequest(this.wrapped, args, keywords)));
  }
}

/** `await value` */
export function awaiting(thread: Thread, value: Value): Procedure {
  if (value instanceof Coroutine) return value.finish(thread);
  throw typeError(`'${typeName(value)}' object can't be awaited`);
}
