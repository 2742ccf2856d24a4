/** `spawn`: a script in a worker of its own. */
import { checkOptions, entriesOf } from '../../embed/check-options.js';
import { checkedLimit, withDefaults } from '../../embed/limits.js';
import type { Limits } from '../../runtime/host.js';
import type { CompileOptions, Globals, HostModules, RunOptions, Values } from '../../embed/options.js';
import { libraryWorker, Supervisor } from '../worker/supervisor.js';
import { lendFiles, type SpawnFiles } from './remote-files.js';

const DEFAULT_MEMORY_MB = 256;

type MaybeAsync<Value> = Value | PromiseLike<Value>;

/** As for `run`, except that every function here, and in `globals`, may be async. */
export interface SpawnOptions<Given extends Globals = Values> extends Pick<
  CompileOptions & RunOptions<Given>,
  'path' | 'convert' | 'globals' | 'args' | 'seed' | 'virtualClock' | 'observer' | 'maxFileBytes'
> {
  readonly modules?: HostModules | ((name: string) => MaybeAsync<string | Globals | undefined>);
  /** Names of the extensions that ship, or paths of JavaScript modules whose default export is one. */
  readonly extensions?: readonly string[];
  readonly input?: readonly string[] | ((prompt: string) => MaybeAsync<string | undefined>);
  /** While its promise is pending, the script can get only a little ahead. */
  readonly onOutput?: (text: string) => unknown;
  readonly onErrorOutput?: (text: string) => unknown;
  readonly files?: SpawnFiles;
  readonly limits?: Partial<Limits> & { readonly memoryMb?: number };
  /** Cancels the run, and any later `get` or `call`. */
  readonly signal?: AbortSignal;
}

/** A script that has run to its end. Its worker lives on, but does not keep the process alive. */
export interface SpawnResult {
  /** All that has been printed, unless `onOutput` took it. */
  readonly output: string;
  /** The same for `sys.stderr`. */
  readonly errorOutput: string;
  /** A copy of a top-level variable, or `undefined` if there is none. */
  get<Result = unknown>(name: string): Promise<Result>;
  get<Result = unknown>(name: string): Promise<Result | undefined>;
  /** Calls a top-level function. Each call gets the whole of the run's limits. */
  call<Result = unknown>(name: string, ...args: unknown[]): Promise<Result>;
  call<Result = unknown>(name: string, ...args: unknown[]): Promise<Result | undefined>;
  /** Ends the worker now. Otherwise it ends when the result, and every function from it, is garbage. */
  close(): Promise<void>;
}

/** Compiles and runs a script in a worker. Rejects with an `EmlError` if it fails. */
export async function spawn(source: string, options: SpawnOptions<Globals> = {}): Promise<SpawnResult> {
  checkOptions(options);
  const { path, globals, args, seed, virtualClock, modules, input, observer, extensions = [] } = options;
  const { memoryMb = DEFAULT_MEMORY_MB, ...others } = options.limits ?? {};
  // A mistake in them should cost no worker.
  withDefaults(others);
  if (extensions.some((extension) => typeof extension !== 'string'))
    throw new TypeError(
      'an extension object cannot cross to a worker; give the path of a module that exports it',
    );
  const files = lendFiles(options.files, (error) => worker.abandon(error));
  const bounds = {
    maxFileBytes: options.maxFileBytes,
    limits: others,
    memoryMb: checkedLimit('memoryMb', memoryMb),
  };
  const worker: Supervisor = new Supervisor({
    entry: libraryWorker(),
    memoryMb: bounds.memoryMb,
    signal: options.signal,
    convert: options.convert,
    streams: { output: options.onOutput, errorOutput: options.onErrorOutput },
  });
  const callbacks = {
    modules: typeof modules === 'function' ? fatalIfThrowing(worker, modules) : new Map(entriesOf(modules)),
    input: typeof input === 'function' ? fatalIfThrowing(worker, input) : input,
    files,
    observer: observer && fatalIfThrowing(worker, observer),
  };
  for (const callback of Object.values<unknown>({ ...callbacks, ...files }))
    if (typeof callback === 'function') worker.ownCallbacks.add(callback);
  try {
    await worker.request('start', [
      source,
      {
        path,
        args,
        seed,
        virtualClock,
        extensions,
        ...bounds,
        globals: new Map(entriesOf(globals)),
        ...callbacks,
      },
    ]);
  } catch (error) {
    await worker.abandon(error);
    throw error;
  }
  return resultOf(worker);
}

/** As under `run`, what these callbacks throw is the host's own error, which no script may catch. */
function fatalIfThrowing<Argument>(
  worker: Supervisor,
  callback: (argument: Argument) => unknown,
): typeof callback {
  return async (argument) => {
    try {
      return await callback(argument);
    } catch (error) {
      return worker.abandon(error);
    }
  };
}

function resultOf(worker: Supervisor): SpawnResult {
  return {
    get output() {
      return worker.collected.output;
    },
    get errorOutput() {
      return worker.collected.errorOutput;
    },
    get: (name: string) => worker.request('get', [name]),
    call: (name: string, ...args: unknown[]) => worker.request('call', [name, args]),
    close: () => worker.abandon(new Error('the result has been closed')),
  };
}
