/** `compile` and `run`: an interpreter for one script. */
import { loadExtensions } from '../extensions/load.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { compileError } from './error.js';
import { compileWith } from './extensions.js';
import { Interpreter, type Setup } from './interpreter.js';
import type { AsyncRunOptions, CompileOptions, RunOptions } from './options.js';
import { entrySource, modulesInMemory } from './sources.js';
import { reportingCompileErrors } from './trace/run-events.js';

/** A script that has run to its end. Its variables live on. */
export interface RunResult {
  /** All that has been printed, unless `onOutput` took it. */
  readonly output: string;
  /** The same for `sys.stderr`. */
  readonly errorOutput: string;
  /** A copy of a top-level variable, or `undefined` if there is none. */
  get(name: string): unknown;
  /** Calls a top-level function. Each call gets the whole of the run's limits. */
  call(name: string, ...args: unknown[]): unknown;
}

export interface AsyncRunResult extends RunResult {
  /** As `call`, but the function may wait. */
  callAsync(name: string, ...args: unknown[]): Promise<unknown>;
}

/** A compiled script. Its runs share nothing. */
export interface Script {
  readonly warnings: readonly Diagnostic[];
  run(options?: RunOptions): RunResult;
  runAsync(options?: AsyncRunOptions): Promise<AsyncRunResult>;
}

/** Compiles the script and every module that it can import. Throws an `EmlError` of kind `compile`. */
export function compile(source: string, options: CompileOptions = {}): Script {
  return compileFor(source, options, {});
}

/** @internal As `compile`, for one of this package's own hosts. */
export function compileFor(source: string, options: CompileOptions, setup: Setup): Script {
  const entry = entrySource(source, options);
  const extensions = loadExtensions(options.extensions);
  const load = modulesInMemory(entry.path, options.modules ?? {});
  const { program, diagnostics } = compileWith(entry, load, extensions);
  if (!program) throw compileError(diagnostics);
  const interpreterFor = (runOptions: AsyncRunOptions): Interpreter =>
    new Interpreter({ ...runOptions, path: entry.path }, { ...setup, extensions });
  return {
    warnings: diagnostics,
    run(runOptions = {}) {
      const interpreter = interpreterFor(runOptions);
      interpreter.run(program);
      return resultOf(interpreter);
    },
    async runAsync(runOptions = {}) {
      const interpreter = interpreterFor(runOptions);
      await interpreter.runAsync(program);
      return Object.assign(resultOf(interpreter), { callAsync: interpreter.callAsync.bind(interpreter) });
    },
  };
}

/** Compiles and runs a script. Throws an `EmlError` if it fails. */
export function run(source: string, options: CompileOptions & RunOptions = {}): RunResult {
  return reportingCompileErrors(options.observer, () => compile(source, options)).run(options);
}

/** As `run`, but the script may wait for the host's promises, and gives the event loop its turns. */
export async function runAsync(
  source: string,
  options: CompileOptions & AsyncRunOptions = {},
): Promise<AsyncRunResult> {
  return reportingCompileErrors(options.observer, () => compile(source, options)).runAsync(options);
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
    get: (name) => interpreter.get(name),
    call: (name, ...args) => interpreter.call(name, ...args),
  };
}
