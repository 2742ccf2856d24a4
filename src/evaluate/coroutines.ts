/** `async def` and `await`. Nothing runs concurrently, so a coroutine is just a call that has been put off. */
import { setCause } from '../library/core/exceptions.js';
import { runtimeError, typeError, valueError } from '../runtime/errors.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { ProgramFunction } from '../runtime/calls/function.js';
import { addressOf } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { Type, typeName } from '../runtime/values/type.js';
import { EmlObject, type Value } from '../runtime/values/value.js';
import type { PlainFunction } from './plain-function.js';

const coroutineType = new Type('coroutine');

export class Coroutine extends EmlObject {
  private state: 'waiting' | 'running' | 'done' = 'waiting';

  constructor(
    private readonly qualifiedName: string,
    private readonly body: () => Value,
  ) {
    super();
  }

  get type(): Type {
    return coroutineType;
  }

  override repr(thread: Thread): string {
    return `<coroutine object ${this.qualifiedName} at ${addressOf(thread, this)}>`;
  }

  finish(thread: Thread): Value {
    if (this.state === 'running') throw valueError('coroutine already executing');
    if (this.state === 'done') throw runtimeError('cannot reuse already awaited coroutine');
    this.state = 'running';
    try {
      return withoutStopIteration(thread, 'coroutine', this.body);
    } finally {
      this.state = 'done';
    }
  }
}

/** A `StopIteration` may not leave a generator or a coroutine, where it would pass for the end. */
export function withoutStopIteration<Result>(
  thread: Thread,
  kind: 'generator' | 'coroutine',
  body: () => Result,
): Result {
  return thread.attempt(body, exceptionTypes.StopIteration, (stop) => {
    const error = runtimeError(`${kind} raised StopIteration`);
    setCause(error, stop);
    error.context = stop;
    error.contextIsSettled = true;
    throw error;
  });
}

export class AsyncFunction extends ProgramFunction {
  constructor(private readonly wrapped: PlainFunction) {
    super(wrapped.info);
  }

  override call(thread: Thread, args: Value[]): Value {
    this.wrapped.checkCount(args.length);
    return new Coroutine(this.info.qualifiedName, () => this.wrapped.call(thread, args));
  }
}

export function awaitValue(thread: Thread, value: Value): Value {
  if (value instanceof Coroutine) return value.finish(thread);
  throw typeError(`'${typeName(value)}' object can't be awaited`);
}
