import { Machine, type MachineOptions } from '../evaluate/machine.js';
import type { ExtensionSet } from '../extensions/load.js';
import { settleFiles } from '../library/files/run-end.js';
import type { Value } from '../runtime/values/value.js';
import { optimizer, type CompileApart, type WarmUp } from '../optimize/index.js';
import { runTask } from '../evaluate/resumable/task.js';
import type { WaitingProcedure } from '../runtime/calls/procedure.js';
import type { EmlException } from '../runtime/values/exception.js';
import { entriesOf } from './check-options.js';
import { Bridge } from './crossing/bridge.js';
import type { Convert } from './crossing/convert.js';
import { HostObject } from './crossing/host-object.js';
import { EmlError } from './error.js';
import { ExtensionBuiltins } from './extension-builtins.js';
import { failureOf } from './failure.js';
import { isPromise } from './promises.js';
import type { Unawaited } from './unawaited.js';

export interface ExecutionOptions extends MachineOptions {
  /** Those that the program was compiled with. */
  readonly extensions?: ExtensionSet;
  readonly warmUp?: WarmUp | 'never';
  readonly compileApart?: CompileApart;
  readonly convert?: Convert;
  /** Gives a module of host values. */
  readonly hostModule?: (name: string) => object | undefined;
  /** Cancels whatever may wait and has no signal of its own. */
  readonly signal?: AbortSignal;
  readonly unawaited?: Unawaited;
}

/** The machine as an `Interpreter` drives it: entered under fresh limits, and failing only with an `EmlError`. */
export class Execution extends Machine {
  /** What each error stands for, so that one which passes back through a host function is the script's again. */
  readonly origins = new WeakMap<EmlError, unknown>();
  readonly bridge: Bridge;
  private readonly options: ExecutionOptions;
  private readonly extensionBuiltins: ExtensionBuiltins;

  constructor(path: string, options: ExecutionOptions) {
    const { warmUp, compileApart } = options;
    super(path, {
      ...options,
      optimizer: warmUp === 'never' ? undefined : optimizer({ warmUp, compileApart }),
    });
    this.options = options;
    this.bridge = new Bridge(this, options.convert);
    this.extensionBuiltins = new ExtensionBuiltins(this, options.extensions?.builtins);
  }

  override builtin(name: string): Value | undefined {
    return this.extensionBuiltins.get(name) ?? super.builtin(name);
  }

  override nativeMembers(name: string): Iterable<readonly [string, Value]> | undefined {
    const members = this.options.hostModule?.(name);
    if (members) return this.variablesFrom(members);
    const module = this.options.extensions?.modules.get(name);
    return module && 'members' in module ? this.variablesFrom(module.members) : super.nativeMembers(name);
  }

  variablesFrom(values: object): [string, Value][] {
    if (values instanceof HostObject)
      throw new TypeError('a host object is one value; give it a name: { shop: hostObject(...) }');
    const entries = entriesOf(values);
    const names = entries.map(([name]) => name);
    const converted = this.bridge.allToScript(
      entries.map(([, value]) => value),
      names,
    );
    return names.map((name, index) => [name, converted[index]]);
  }

  /** Does anything that can run the script's code. From inside a host function, the limits carry on. */
  guard<Result>(action: () => Result): Result {
    const { thread } = this;
    if (thread.depth === 0 && !this.bridge.calls.isUnderWay) thread.restart();
    const { depth, handling } = thread;
    try {
      return this.settled(action());
    } catch (thrown) {
      throw this.errorFor(thrown, depth, handling);
    }
  }

  /** As `guard`, for a procedure that may wait. */
  guardAsync<Result>(procedure: WaitingProcedure<Result>, signal = this.options.signal): Promise<Result> {
    return runTask(this.scheduler, this.guarding(procedure, signal), signal);
  }

  private *guarding<Result>(
    procedure: WaitingProcedure<Result>,
    signal: AbortSignal | undefined,
  ): WaitingProcedure<Result> {
    try {
      this.thread.poll();
      const result = this.settled(yield* procedure);
      if (this.options.unawaited) yield* this.options.unawaited.settling();
      // A promise would call the script's `then` and wait for it, under no limit.
      if (isPromise(result))
        throw new TypeError("a dict with a function under 'then' cannot be the value of a promise");
      return result;
    } catch (thrown) {
      throw this.errorFor(thrown, 0, undefined, signal);
    }
  }

  private settled<Result>(result: Result): Result {
    const unsaved = settleFiles(this.thread);
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- The rule allows either type, but not their union.
    if (unsaved) throw unsaved;
    return result;
  }

  /** Unwinds the thread, and gives what the host is to catch. */
  private errorFor(
    thrown: unknown,
    depth: number,
    handling: EmlException | undefined,
    signal?: AbortSignal,
  ): unknown {
    const { thread } = this;
    const failure = failureOf(thread, thrown, depth, handling);
    thread.unwind(depth, handling);
    const unsaved = settleFiles(thread);
    if (unsaved && failure?.exitCode === 0) return this.errorFor(unsaved, depth, handling);
    if (!failure) return thrown;
    const cause: ErrorOptions | undefined =
      failure.limit === 'signal' ? { cause: signal?.reason } : this.bridge.calls.causeOf(thrown);
    const error = new EmlError({ ...failure, output: thread.host.collectedOutput?.() }, cause);
    this.origins.set(error, thrown);
    return error;
  }
}
