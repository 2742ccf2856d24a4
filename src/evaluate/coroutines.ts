/** `async def` and `await`. Nothing runs concurrently, so a coroutine is just a call that has been put off. */
import { runtimeError, typeError } from '../runtime/errors.js';
import { exceptionTypes } from '../runtime/exception-types.js';
import { ProgramFunction } from '../runtime/function.js';
import { unsupported } from '../runtime/halt.js';
import { addressOf } from '../runtime/repr.js';
import type { Thread } from '../runtime/thread.js';
import { Type, typeName } from '../runtime/type.js';
import { EmlObject, type Value } from '../runtime/value.js';
import type { PlainFunction } from './plain-function.js';

const coroutineType = new Type('coroutine');

export class Coroutine extends EmlObject {
  constructor(
    private readonly qualifiedName: string,
    private body: (() => Value) | undefined,
  ) {
    super();
  }

  get type(): Type {
    return coroutineType;
  }

  override repr(thread: Thread): string {
    return `<coroutine object ${this.qualifiedName} at ${addressOf(thread, this)}>`;
  }

  override missingAttribute(_thread: Thread, name: string): undefined {
    if (/^(send|throw|close|cr_\w+|__\w+__)$/.test(name))
      throw unsupported(`the attribute '${name}' of a coroutine`);
  }

  finish(thread: Thread): Value {
    const { body } = this;
    if (!body) throw runtimeError('cannot reuse already awaited coroutine');
    this.body = undefined;
    return withoutStopIteration(thread, 'coroutine', body);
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
