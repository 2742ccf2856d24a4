import { waitFor, type WaitingProcedure } from '../runtime/calls/procedure.js';
import { isPromise } from './promises.js';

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
