import { createContext, Script } from 'node:vm';
import { errorCode } from './descriptors.js';

export const INTERRUPTED = Symbol('interrupted');

/**
 * Runs a synchronous action that Ctrl-C can stop. A signal handler would have to wait for the action to end,
 * whereas `node:vm` watches from another thread. No `catch` or `finally` inside the action runs when it does.
 */
export function interruptibly<Result>(action: () => Result): Result | typeof INTERRUPTED {
  try {
    return new Script('action()').runInContext(createContext({ action }), {
      breakOnSigint: true,
      displayErrors: false,
    }) as Result;
  } catch (error) {
    if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') return INTERRUPTED;
    throw error;
  }
}
