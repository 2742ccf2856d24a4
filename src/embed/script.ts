/** `compile` and `run`. */
import { compileProgram, type Program } from '../evaluate/program.js';
import { errorOf } from '../runtime/errors.js';
import { exceptionTypes } from '../runtime/exception-types.js';
import type { Limits } from '../runtime/host.js';
import type { Value } from '../runtime/value.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { Source } from '../syntax/source.js';
import { Bridge } from './bridge.js';
import { CallbackHost, type HostOptions } from './callback-host.js';
import { compileError } from './error.js';
import { Execution } from './execution.js';
import { withDefaults } from './limits.js';

/** The source of each module that a script may import, by name. */
export type Modules = Readonly<Record<string, string>> | ((name: string) => string | undefined);

export interface CompileOptions {
  /** What messages call the script. Its modules are named as files beside it. */
  readonly path?: string;
  readonly modules?: Modules;
}

export interface RunOptions extends HostOptions {
  /** Variables that the script starts with. */
  readonly globals?: Readonly<Record<string, unknown>>;
  readonly limits?: Partial<Limits>;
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
  const { path = DEFAULT_PATH, modules = {} } = options;
  if (typeof source !== 'string') throw new TypeError('the source must be a string');
  const folder = path.replace(/[^/\\]*$/, '');
  const { program, diagnostics } = compileProgram(new Source(path, source), (name) => {
    const text =
      typeof modules === 'function'
        ? modules(name)
        : Object.hasOwn(modules, name)
          ? modules[name]
          : undefined;
    return typeof text === 'string' ? new Source(`${folder}${name}.eml`, text) : undefined;
  });
  if (!program) throw compileError(diagnostics);
  return { warnings: diagnostics, run: (runOptions = {}) => runProgram(program, runOptions) };
}

/** Compiles and runs a script. Throws an `EmlError` if it fails. */
export function run(source: string, options: CompileOptions & RunOptions = {}): RunResult {
  return compile(source, options).run(options);
}

function runProgram(program: Program, options: RunOptions): RunResult {
  const { path } = program.entry.source;
  const host = new CallbackHost(path, options);
  const execution = new Execution(path, { host, limits: withDefaults(options.limits) });
  const bridge = new Bridge(execution);
  const { globals } = execution.main;
  execution.guard(() => {
    const copies = new Map<object, Value>();
    for (const [name, value] of Object.entries(options.globals ?? {}))
      globals.set(name, bridge.toScript(value, name, copies));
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
