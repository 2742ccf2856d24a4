/** `compile` and `run`. */
import type { WarmUp } from '../optimize/index.js';
import type { Executable, SourceLoader } from '../resolve/executable.js';
import type { Extension } from '../extensions/extension.js';
import { loadExtensions, type ExtensionSet } from '../extensions/load.js';
import { errorOf } from '../runtime/errors.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import type { Host, Limits } from '../runtime/host.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { Source } from '../syntax/source.js';
import { CallbackHost, type HostOptions } from './callback-host.js';
import { compileError, EmlError } from './error.js';
import { Execution } from './execution.js';
import { compileWith } from './extensions.js';
import type { HostValue } from './host-values.js';
import { withDefaults } from './limits.js';
import type { TraceListener } from './trace/events.js';
import { failureEvent, TracedExecution } from './trace/traced-execution.js';

/** The source of each module that a script may import, by name. */
export type Modules = Readonly<Record<string, string>> | ((name: string) => string | undefined);

export interface CompileOptions {
  /** What messages call the script. Its modules are named as files beside it. */
  readonly path?: string;
  readonly modules?: Modules;
  /** Names of the extensions that ship, or your own. */
  readonly extensions?: readonly (string | Extension)[];
}

export interface RunOptions extends HostOptions {
  /** Variables that the script starts with. */
  readonly globals?: Readonly<Record<string, HostValue>>;
  readonly limits?: Partial<Limits>;
  /** Is told what the script does, as it happens. */
  readonly observer?: TraceListener;
  /** @internal Lets a test reach the shortcuts of hot code with a short program, or do without the optimiser. */
  readonly warmUp?: WarmUp | 'never';
}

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

/** A compiled script. Its runs share nothing. */
export interface Script {
  readonly warnings: readonly Diagnostic[];
  run(options?: RunOptions): RunResult;
}

export const DEFAULT_PATH = 'main.eml';

/** Compiles the script and every module that it can import. Throws an `EmlError` of kind `compile`. */
export function compile(source: string, options: CompileOptions = {}): Script {
  return compileFor(source, options, undefined);
}

/** As `compile`, for a host that can watch its heap. */
export function compileFor(source: string, options: CompileOptions, hasRoomFor: Host['hasRoomFor']): Script {
  const entry = entrySource(source, options);
  const extensions = loadExtensions(options.extensions);
  const { program, diagnostics } = compileWith(
    entry,
    modulesInMemory(entry.path, options.modules ?? {}),
    extensions,
  );
  if (!program) throw compileError(diagnostics);
  return {
    warnings: diagnostics,
    run: (runOptions = {}) => runProgram(program, extensions, runOptions, hasRoomFor),
  };
}

export function entrySource(source: string, { path = DEFAULT_PATH }: CompileOptions): Source {
  if (typeof source !== 'string') throw new TypeError('the source must be a string');
  return new Source(path, source);
}

/** Names each module as a file beside the entry. */
export function modulesInMemory(entryPath: string, modules: Modules): SourceLoader {
  const folder = entryPath.replace(/[^/\\]*$/, '');
  return (name) => {
    const text =
      typeof modules === 'function'
        ? modules(name)
        : Object.hasOwn(modules, name)
          ? modules[name]
          : undefined;
    return typeof text === 'string' ? new Source(`${folder}${name}.eml`, text) : undefined;
  };
}

/** Compiles and runs a script. Throws an `EmlError` if it fails. */
export function run(source: string, options: CompileOptions & RunOptions = {}): RunResult {
  try {
    return compile(source, options).run(options);
  } catch (error) {
    if (error instanceof EmlError && error.kind === 'compile') options.observer?.(failureEvent(error));
    throw error;
  }
}

function runProgram(
  program: Executable,
  extensions: ExtensionSet,
  options: RunOptions,
  hasRoomFor: Host['hasRoomFor'],
): RunResult {
  const { path } = program.entry.source;
  const host = new CallbackHost(path, options, hasRoomFor);
  const settings = { host, extensions, limits: withDefaults(options.limits), warmUp: options.warmUp };
  const execution = options.observer
    ? new TracedExecution(path, settings, options.observer)
    : new Execution(path, settings);
  const { bridge } = execution;
  const { globals } = execution.main;
  execution.guard(() => {
    for (const [name, value] of execution.variablesFrom(options.globals ?? {})) globals.set(name, value);
  });
  execution.run(program);
  return {
    get output() {
      return host.output;
    },
    get errorOutput() {
      return host.errorOutput;
    },
    get(name) {
      const value = globals.get(name);
      return value === undefined ? undefined : execution.guard(() => bridge.toHost(value));
    },
    call: (name, ...args) =>
      execution.guard(() => {
        const callee = globals.get(name);
        if (callee === undefined) throw errorOf(exceptionTypes.NameError, `name '${name}' is not defined`);
        return bridge.call(callee, args);
      }),
  };
}
