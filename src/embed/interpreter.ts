import type { Observer } from '../evaluate/observer.js';
import { loadExtensions, type ExtensionSet } from '../extensions/load.js';
import type { CompileApart } from '../optimize/index.js';
import type { Executable, SourceLoader } from '../resolve/executable.js';
import { perform, type Procedure } from '../runtime/calls/procedure.js';
import { errorOf } from '../runtime/errors.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { CallbackHost, type Platform } from './callback-host.js';
import { checkCallOptions, checkOptions, refuseSignal } from './check-options.js';
import { calling } from './crossing/stand-ins.js';
import { compileError, EmlError } from './error.js';
import { Execution } from './execution.js';
import { compileWith } from './extensions.js';
import type { HostValue } from './host-values.js';
import { withDefaults } from './limits.js';
import type { Globals, InterpreterOptions, SignalOptions } from './options.js';
import { Unawaited } from './unawaited.js';
import { DEFAULT_PATH, entrySource, modulesInMemory } from './sources.js';
import { TopLevel } from './top-level.js';
import { observerFor } from './trace/observer.js';
import { reportingCompileErrors, RunEvents } from './trace/run-events.js';

/** @internal What this package's own hosts, such as the command, give beside the public options. */
export interface Setup extends Platform {
  /** Loaded already, in place of those of the options. */
  readonly extensions?: ExtensionSet;
  /** Watches the evaluator itself, in place of a trace. */
  readonly observer?: Observer;
  readonly compileApart?: CompileApart;
  /** Those that were found when the program was compiled. */
  readonly hostModules?: ReadonlyMap<string, object>;
}

/**
 * Runs any number of scripts, one after another, on the same variables and imported modules. Each method gets the
 * whole of the limits, and throws an `EmlError` if the script fails. What ran before a failure stays.
 */
export class Interpreter {
  /** @internal */
  readonly execution: Execution;
  /** @internal */
  readonly extensions: ExtensionSet;
  /** @internal */
  readonly topLevel: TopLevel;
  private readonly path: string;
  private readonly load: SourceLoader;
  private readonly host: CallbackHost;
  private readonly events: RunEvents | undefined;
  private readonly signal: AbortSignal | undefined;
  private readonly unawaited = new Unawaited();

  constructor(options?: InterpreterOptions<Globals>);
  /** @internal */
  constructor(options: InterpreterOptions<Globals>, setup: Setup);
  constructor(options: InterpreterOptions<Globals> = {}, ownSetup?: Setup) {
    if (!ownSetup) checkOptions(options);
    const setup = ownSetup ?? {};
    const hostModules = new Map(setup.hostModules);
    const [onOutput, onErrorOutput] = [options.onOutput, options.onErrorOutput].map(
      (callback) => callback && this.unawaited.watching(callback),
    );
    this.path = options.path ?? DEFAULT_PATH;
    this.load = modulesInMemory(this.path, options.modules ?? {}, hostModules);
    this.extensions = setup.extensions ?? loadExtensions(options.extensions);
    this.host = new CallbackHost(this.path, { ...options, onOutput, onErrorOutput }, setup);
    const events = (this.events =
      options.observer && new RunEvents(this.unawaited.watching(options.observer)));
    const { observer } = setup;
    this.execution = new Execution(this.path, {
      host: this.host,
      limits: withDefaults(options.limits),
      extensions: this.extensions,
      observe: events ? (thread) => observerFor(thread, events.pass) : observer && (() => observer),
      warmUp: options.warmUp,
      compileApart: setup.compileApart,
      convert: options.convert,
      hostModule: (name) => hostModules.get(name),
      signal: options.signal,
      unawaited: this.unawaited,
    });
    this.execution.thread.depthCeiling = options.limits?.depth ?? Infinity;
    this.host.isInTask = () => this.execution.thread.onPoll !== undefined;
    this.signal = options.signal;
    this.topLevel = new TopLevel(this.execution.main.globals);
    this.assign(options.globals ?? {});
  }

  /** All that has been printed, unless `onOutput` took it. */
  get output(): string {
    return this.host.output;
  }

  /** The same for `sys.stderr`. */
  get errorOutput(): string {
    return this.host.errorOutput;
  }

  /** Runs a script. Gives a copy of the value of its last statement if that is an expression, or else `undefined`. */
  execute<Result = unknown>(source: string): Result;
  execute<Result = unknown>(source: string): Result | undefined;
  execute(source: string): unknown {
    refuseSignal(this.signal, 'execute');
    const program = this.compile(source);
    return this.run(program, endsInExpression(program));
  }

  /** As `execute`, but the script may wait for the host's promises, and gives the event loop its turns. */
  async executeAsync<Result = unknown>(source: string, options: SignalOptions = {}): Promise<Result> {
    checkCallOptions(options);
    const program = this.compile(source);
    return (await this.runAsync(program, endsInExpression(program), options)) as Result;
  }

  /** A copy of a top-level variable, or `undefined` if there is none. */
  get<Result = unknown>(name: string): Result;
  get<Result = unknown>(name: string): Result | undefined;
  get(name: string): unknown {
    const { execution } = this;
    const value = this.topLevel.get(name);
    return value === undefined ? undefined : execution.guard(() => execution.bridge.toHost(value));
  }

  /** Gives a top-level variable a copy of the value. For `^+` it is declared from then on. */
  set(name: string, value: HostValue): void {
    this.assign({ [name]: value });
  }

  /** Calls a top-level function. */
  call<Result = unknown>(name: string, ...args: unknown[]): Result;
  call<Result = unknown>(name: string, ...args: unknown[]): Result | undefined;
  call(name: string, ...args: unknown[]): unknown {
    return this.execution.guard(() => perform(this.execution.thread, this.calling(name, args)));
  }

  /** As `call`, but the function may wait. */
  callAsync<Result = unknown>(name: string, ...args: unknown[]): Promise<Result> {
    return this.execution.guardAsync(this.calling(name, args)) as Promise<Result>;
  }

  /** The names of the top-level variables. */
  names(): string[] {
    return this.topLevel.names().filter((name) => !/^__\w+__$/.test(name));
  }

  /** @internal Runs a program, compiled with this interpreter's extensions, to its end, which `sys.exit(0)` is too. */
  run(program: Executable, wantsValue = false): unknown {
    const { execution } = this;
    const report = this.events?.start(program);
    let value: unknown;
    try {
      value = execution.guard(() => perform(execution.thread, this.running(program, wantsValue)));
    } catch (error) {
      rethrowUnlessExit(error, report);
    }
    report?.();
    return value;
  }

  /** @internal */
  async runAsync(
    program: Executable,
    wantsValue = false,
    { signal = this.signal }: SignalOptions = {},
  ): Promise<unknown> {
    const report = this.events?.start(program);
    const value = await this.execution
      .guardAsync(this.running(program, wantsValue), signal)
      .catch((error: unknown) => rethrowUnlessExit(error, report));
    report?.();
    if (!this.unawaited.isSettled) await this.execution.guardAsync(this.unawaited.settling(), signal);
    return value;
  }

  private *running(program: Executable, wantsValue: boolean): Procedure<unknown> {
    const value = yield* this.topLevel.declaring(program, this.execution.executing(program));
    return wantsValue ? this.execution.bridge.toHost(value) : undefined;
  }

  private *calling(name: string, args: readonly unknown[]): Procedure<unknown> {
    const callee = this.topLevel.get(name);
    if (callee === undefined) throw errorOf(exceptionTypes.NameError, `name '${name}' is not defined`);
    return yield* calling(this.execution, callee, args);
  }

  private compile(text: string): Executable {
    return reportingCompileErrors(this.events?.pass, () => {
      const source = entrySource(text, { path: this.path });
      const { program, diagnostics } = compileWith(
        source,
        this.load,
        this.extensions,
        this.topLevel.declared,
      );
      if (!program) throw compileError(diagnostics);
      return program;
    });
  }

  private assign(values: Globals): void {
    const variables = this.execution.guard(() => this.execution.variablesFrom(values));
    for (const [name, value] of variables) this.topLevel.set(name, value);
  }
}

function endsInExpression({ entry }: Executable): boolean {
  return entry.program.body.at(-1)?.kind === 'ExpressionStatement';
}

/** `sys.exit(0)` is an end like any other. */
function rethrowUnlessExit(error: unknown, report: ((error: EmlError) => void) | undefined): undefined {
  if (error instanceof EmlError && error.exitCode === 0) return;
  if (error instanceof EmlError) report?.(error);
  throw error;
}
