/** The promises that a host's callbacks give. */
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
