import { Machine, type MachineOptions } from '../evaluate/machine.js';
import type { ExtensionSet } from '../extensions/load.js';
import { settleFiles } from '../library/files/run-end.js';
import type { Value } from '../runtime/values/value.js';
import { optimizer, type CompileApart, type WarmUp } from '../optimize/index.js';
import { runTask } from '../evaluate/resumable/task.js';
import type { WaitingProcedure } from '../runtime/calls/procedure.js';
import type { EmlException } from '../runtime/values/exception.js';
import { Bridge } from './bridge.js';
import { EmlError } from './error.js';
import { ExtensionBuiltins } from './extension-builtins.js';
import { failureOf } from './failure.js';

export interface ExecutionOptions extends MachineOptions {
  /** Those that the program was compiled with. */
  readonly extensions?: ExtensionSet;
  readonly warmUp?: WarmUp | 'never';
  readonly compileApart?: CompileApart;
}

/** The machine as an `Interpreter` drives it: entered under fresh limits, and failing only with an `EmlError`. */
export class Execution extends Machine {
  /** What each error stands for, so that one which passes back through a host function is the script's again. */
  readonly origins = new WeakMap<EmlError, unknown>();
  readonly bridge = new Bridge(this);
  private readonly extensions: ExtensionSet | undefined;
  private readonly extensionBuiltins: ExtensionBuiltins;

  constructor(path: string, options: ExecutionOptions) {
    const { warmUp, compileApart } = options;
    super(path, {
      ...options,
      optimizer: warmUp === 'never' ? undefined : optimizer({ warmUp, compileApart }),
    });
    this.extensions = options.extensions;
    this.extensionBuiltins = new ExtensionBuiltins(this, options.extensions?.builtins);
  }

  override builtin(name: string): Value | undefined {
    return this.extensionBuiltins.get(name) ?? super.builtin(name);
  }

  override nativeMembers(name: string): Iterable<readonly [string, Value]> | undefined {
    const module = this.extensions?.modules.get(name);
    return module && 'members' in module ? this.variablesFrom(module.members) : super.nativeMembers(name);
  }

  /** Converts them together, so that what they share in the host they share in the script. */
  variablesFrom(values: Readonly<Record<string, unknown>>): [string, Value][] {
    const copies = new Map<object, Value>();
    return Object.entries(values).map(([name, value]) => [name, this.bridge.toScript(value, name, copies)]);
  }

  /** Does anything that can run the script's code. From inside a host function, the limits carry on. */
  guard<Result>(action: () => Result): Result {
    const { thread } = this;
    if (thread.depth === 0 && !this.bridge.isInHostFunction) thread.restart();
    const { depth, handling } = thread;
    try {
      return this.settled(action());
    } catch (thrown) {
      throw this.errorFor(thrown, depth, handling);
    }
  }

  /** As `guard`, for a procedure that may wait. */
  guardAsync<Result>(procedure: WaitingProcedure<Result>, signal: AbortSignal | undefined): Promise<Result> {
    return runTask(this.scheduler, this.guarding(procedure), signal);
  }

  private *guarding<Result>(procedure: WaitingProcedure<Result>): WaitingProcedure<Result> {
    try {
      this.thread.poll();
      return this.settled(yield* procedure);
    } catch (thrown) {
      throw this.errorFor(thrown, 0, undefined);
    }
  }

  private settled<Result>(result: Result): Result {
    const unsaved = settleFiles(this.thread);
    if (unsaved) throw unsaved;
    return result;
  }

  /** Unwinds the thread, and gives what the host is to catch. */
  private errorFor(thrown: unknown, depth: number, handling: EmlException | undefined): unknown {
    const { thread } = this;
    const failure = failureOf(thread, thrown, depth, handling);
    thread.unwind(depth, handling);
    const unsaved = settleFiles(thread);
    if (unsaved && failure?.exitCode === 0) return this.errorFor(unsaved, depth, handling);
    if (!failure) return thrown;
    const error = new EmlError({ ...failure, output: thread.host.collectedOutput?.() });
    this.origins.set(error, thrown);
    return error;
  }
}
