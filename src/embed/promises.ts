/** The promises that a host's callbacks give. */
import { waitFor, type WaitingProcedure } from '../runtime/calls/procedure.js';
import { unsupported, type Halt } from '../runtime/halt.js';

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return (
    typeof value === 'object' && value !== null && typeof (value as { then?: unknown }).then === 'function'
  );
}

/** For a promise that nothing will wait for, and whose rejection would otherwise end the host's process. */
export function disown(promise: PromiseLike<unknown>): void {
  promise.then(undefined, () => undefined);
}

/** Under `runAsync`, for a wait in code that cannot pause. The traceback shows where. */
export function cannotWait(name: string): Halt {
  return unsupported(
    `waiting for ${name}() in code that a builtin or an operator calls back (a sort's key, '__eq__', the function of map)`,
  );
}

/** For a callback whose result nothing can wait for. */
export function disowning<Argument>(
  callback: ((argument: Argument) => unknown) | undefined,
): ((argument: Argument) => void) | undefined {
  return callback && new Unawaited().watching(callback);
}

/** The promises of the callbacks that a script does not wait for, such as `onOutput`. */
export class Unawaited {
  private readonly pending = new Set<Promise<unknown>>();
  private failure: { readonly error: unknown } | undefined;

  get isSettled(): boolean {
    return this.pending.size === 0 && !this.failure;
  }

  /** A rejection is thrown by the next call of any such callback, as if that had failed. */
  watching<Argument>(callback: (argument: Argument) => unknown): (argument: Argument) => void {
    return (argument) => {
      this.throwFailure();
      const result = callback(argument);
      if (!isPromise(result)) return;
      const watched: Promise<unknown> = Promise.resolve(result)
        .catch((error: unknown) => (this.failure ??= { error }))
        .finally(() => this.pending.delete(watched));
      this.pending.add(watched);
    };
  }

  /** Waits for them all, and throws the first rejection. */
  *settling(): WaitingProcedure<void> {
    if (this.pending.size > 0) yield* waitFor(Promise.all(this.pending), false);
    this.throwFailure();
  }

  private throwFailure(): void {
    const { failure } = this;
    this.failure = undefined;
    if (failure) throw failure.error;
  }
}
