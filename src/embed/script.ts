/** `compile` and `run`: an interpreter for one script. */
import { loadExtensions } from '../extensions/load.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { checkOptions, refuseSignal } from './check-options.js';
import { compileError } from './error.js';
import { compileWith } from './extensions.js';
import { Interpreter, type Setup } from './interpreter.js';
import type { AsyncRunOptions, CompileOptions, Globals, InterpreterOptions, RunOptions } from './options.js';
import { disowning } from './unawaited.js';
import { entrySource, modulesInMemory } from './sources.js';
import { reportingCompileErrors } from './trace/run-events.js';

/**
 * A script that has run to its end. Its variables live on. With two signatures, `get` and `call` can also be
 * implemented by functions that are not generic.
 */
export interface RunResult {
  /** All that has been printed, unless `onOutput` took it. */
  readonly output: string;
  /** The same for `sys.stderr`. */
  readonly errorOutput: string;
  /** A copy of a top-level variable, or `undefined` if there is none. */
  get<Result = unknown>(name: string): Result;
  get<Result = unknown>(name: string): Result | undefined;
  /** Calls a top-level function. Each call gets the whole of the run's limits. */
  call<Result = unknown>(name: string, ...args: unknown[]): Result;
  call<Result = unknown>(name: string, ...args: unknown[]): Result | undefined;
}

export interface AsyncRunResult extends RunResult {
  /** As `call`, but the function may wait. */
  callAsync<Result = unknown>(name: string, ...args: unknown[]): Promise<Result>;
}

/** A compiled script. Its runs share nothing. */
export interface Script {
  readonly warnings: readonly Diagnostic[];
  run(options?: RunOptions): RunResult;
}

/** What `compile` gives. */
export interface CompiledScript extends Script {
  run(options?: RunOptions<Globals>): RunResult;
  runAsync(options?: AsyncRunOptions<Globals>): Promise<AsyncRunResult>;
}

/**
 * Compiles the script and every module that it can import. Throws an `EmlError` of kind `compile`. Any option of
 * a run is the default for each run.
 */
export function compile(source: string, options: InterpreterOptions<Globals> = {}): CompiledScript {
  checkOptions(options);
  return compileFor(source, options, {});
}

/** @internal As `compile`, for one of this package's own hosts. */
export function compileFor(
  source: string,
  options: InterpreterOptions<Globals>,
  setup: Setup,
): CompiledScript {
  const entry = entrySource(source, options);
  const extensions = loadExtensions(options.extensions);
  const hostModules = new Map<string, object>();
  const load = modulesInMemory(entry.path, options.modules ?? {}, hostModules);
  const { program, diagnostics } = compileWith(entry, load, extensions);
  if (!program) throw compileError(diagnostics);
  const interpreterFor = (runOptions: AsyncRunOptions<Globals>): Interpreter => {
    const limits = overlaid(options.limits, runOptions.limits);
    return new Interpreter(
      { ...overlaid(options, runOptions), limits, path: entry.path },
      { ...setup, extensions, hostModules },
    );
  };
  return {
    warnings: diagnostics,
    run(runOptions: AsyncRunOptions<Globals> = {}) {
      checkOptions(runOptions);
      refuseSignal(runOptions.signal ?? options.signal, 'run');
      const interpreter = interpreterFor(runOptions);
      interpreter.run(program);
      return resultOf(interpreter);
    },
    async runAsync(runOptions = {}) {
      checkOptions(runOptions);
      const interpreter = interpreterFor(runOptions);
      await interpreter.runAsync(program);
      return Object.assign(resultOf(interpreter), { callAsync: interpreter.callAsync.bind(interpreter) });
    },
  };
}

/** Compiles and runs a script. Throws an `EmlError` if it fails. */
export function run(source: string, options: CompileOptions & RunOptions<Globals> = {}): RunResult {
  return compileObserved(source, options).run();
}

/** As `run`, but the script may wait for the host's promises, and gives the event loop its turns. */
export async function runAsync(
  source: string,
  options: InterpreterOptions<Globals> = {},
): Promise<AsyncRunResult> {
  return compileObserved(source, options).runAsync();
}

function compileObserved(source: string, options: InterpreterOptions<Globals>): CompiledScript {
  return reportingCompileErrors(disowning(options?.observer), () => compile(source, options));
}

function overlaid<Options extends object>(
  defaults: Options | undefined,
  given: Options | undefined,
): Options {
  const stated = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(stated) } as Options;
}

/** Its methods need no `this`, so that it can be taken apart. */
function resultOf(interpreter: Interpreter): RunResult {
  return {
    get output() {
      return interpreter.output;
    },
    get errorOutput() {
      return interpreter.errorOutput;
    },
    get: (name: string) => interpreter.get(name),
    call: (name: string, ...args: unknown[]) => interpreter.call(name, ...args),
  };
}
