/** What a host tells an interpreter. */
import type { Extension } from '../extensions/extension.js';
import type { WarmUp } from '../optimize/index.js';
import type { Limits } from '../runtime/host.js';
import type { AsyncHostOptions, HostOptions } from './callback-host.js';
import type { HostValue } from './host-values.js';
import type { TraceListener } from './trace/events.js';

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

export interface SignalOptions {
  /** Ends the script, with an `EmlError` whose `limit` is `'signal'`. */
  readonly signal?: AbortSignal;
}

export type AsyncRunOptions = Omit<RunOptions, 'input'> & AsyncHostOptions & SignalOptions;

export type InterpreterOptions = CompileOptions & AsyncRunOptions;
