import { createContext, Script } from 'node:vm';
import { errorCode } from './streams/descriptors.js';

export const INTERRUPTED = Symbol('interrupted');

/**
 * Runs a synchronous action that Ctrl-C can stop. A signal handler would have to wait for the action to end,
 * whereas `node:vm` watches from another thread. No `catch` or `finally` inside the action runs when it does.
 *
 * The action runs as a microtask. Anywhere else V8 prepares a message with a source position at every throw,
 * in case nothing catches it, and that is most of the cost of an EML exception.
 */
export function interruptibly<Result>(action: () => Result): Result | typeof INTERRUPTED {
  let outcome: { result: Result } | { error: unknown } | undefined;
  const perform = (): void => {
    try {
      outcome = { result: action() };
    } catch (error) {
      outcome = { error };
    }
  };
  try {
    const context = createContext({ perform }, { microtaskMode: 'afterEvaluate' });
    new Script('Promise.resolve().then(() => perform())').runInContext(context, { breakOnSigint: true });
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
  }
  if (!outcome) return INTERRUPTED;
  if ('error' in outcome) throw outcome.error;
  return outcome.result;
}
