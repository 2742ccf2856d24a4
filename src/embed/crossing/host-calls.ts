import { waitFor, type WaitingProcedure } from '../../runtime/calls/procedure.js';
import { WaitingBuiltin } from '../../runtime/calls/waiting-builtin.js';
import { errorOf } from '../../runtime/errors.js';
import { Halt } from '../../runtime/halt.js';
import { exceptionTypes, type ExceptionName } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import type { Value } from '../../runtime/values/value.js';
import { EmlError } from '../error.js';
import type { Execution } from '../execution.js';
import { describeThrow, type HostFunction } from '../host-values.js';
import { cannotWait, disown, isPromise } from '../promises.js';

export interface Callee {
  readonly run: HostFunction;
  /** What the script knows it as. */
  readonly name: string;
  /** Whether it takes the script's own values, as handles, in place of copies. */
  readonly isLive: boolean;
}

/** The calls that one run makes to its host. */
export class HostCalls {
  private readonly causes = new WeakMap<EmlException, ErrorOptions>();
  private depth = 0;

  constructor(private readonly execution: Execution) {}

  /** A builtin can call a host function with no frame of the script's on the stack. */
  get isUnderWay(): boolean {
    return this.depth > 0;
  }

  builtinFor(callee: Callee): WaitingBuiltin {
    const run = (...args: Value[]): Value => this.callNow(callee, args);
    return new WaitingBuiltin(callee.name, callee.name, [run, 0, Infinity], (...args) =>
      this.waitingFor(callee, args),
    );
  }

  /** For a place where the script cannot wait. */
  callNow(callee: Callee, args: readonly Value[]): Value {
    const result = this.call(callee, args);
    if (isPromise(result) && this.execution.thread.onPoll) {
      disown(result);
      throw cannotWait(callee.name);
    }
    return this.importResult(result);
  }

  /** Runs code of the host's, and makes what it throws an exception of the script. */
  enter<Result>(action: () => Result): Result {
    this.depth++;
    try {
      return action();
    } catch (error) {
      throw this.importThrow(error);
    } finally {
      this.depth--;
    }
  }

  /** What the host threw, if that led to the exception. */
  causeOf(thrown: unknown): ErrorOptions | undefined {
    const chain = new Set(thrown instanceof EmlException ? [thrown] : []);
    for (const exception of chain) {
      if (this.causes.has(exception)) return this.causes.get(exception);
      const earlier = exception.cause ?? (exception.suppressesContext ? undefined : exception.context);
      if (earlier) chain.add(earlier);
    }
    return undefined;
  }

  private *waitingFor(callee: Callee, args: readonly Value[]): WaitingProcedure {
    const result = this.call(callee, args);
    if (!isPromise(result)) return this.importResult(result);
    const [outcome] = yield* waitFor(Promise.allSettled([result]), true);
    if (outcome.status === 'rejected') throw this.importThrow(outcome.reason);
    return this.importResult(outcome.value);
  }

  private call({ run, isLive }: Callee, args: readonly Value[]): unknown {
    const hostArgs = this.execution.bridge.allToHost(args, isLive);
    return this.enter(() => run(...hostArgs));
  }

  private importResult(result: unknown): Value {
    const value = this.execution.bridge.toScript(result);
    // The call may have taken any time at all.
    this.execution.thread.poll();
    return value;
  }

  /** The script gets the message alone, under the error's name if Python has an `Exception` of that name. */
  private importThrow(error: unknown): unknown {
    const { origins, thread } = this.execution;
    if (error instanceof Halt) return error;
    if (error instanceof EmlError && origins.has(error)) return origins.get(error);
    thread.poll();
    const { name, message } = describeThrow(error);
    const named = Object.hasOwn(exceptionTypes, name) ? exceptionTypes[name as ExceptionName] : undefined;
    const type = named?.isSubtypeOf(exceptionTypes.Exception) ? named : exceptionTypes.RuntimeError;
    const exception = errorOf(type, message);
    this.causes.set(exception, { cause: error });
    return exception;
  }
}
