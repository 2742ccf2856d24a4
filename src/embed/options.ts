/** What a host tells an interpreter. */
import type { Extension } from '../extensions/extension.js';
import type { WarmUp } from '../optimize/index.js';
import type { Limits } from '../runtime/host.js';
import type { AsyncHostOptions, HostOptions } from './callback-host.js';
import type { Convert } from './crossing/convert.js';
import type { HostValue } from './host-values.js';
import type { TraceListener } from './trace/events.js';

/** The source of each module that a script may import, by name. */
export type Modules = Readonly<Record<string, string>> | ((name: string) => string | undefined);

/** As `Modules`, but a module may also be an object, whose entries are its members. */
export type HostModules =
  | Readonly<Record<string, string | Globals>>
  | ReadonlyMap<string, string | Globals>
  | ((name: string) => string | Globals | undefined);

export type Values = Readonly<Record<string, HostValue>>;

/** Values by name: also a Map, or an object whose type is an interface, which has no index signature. */
export type Globals = Values | object;

export interface CompileOptions {
  /** What messages call the script. Its modules are named as files beside it. */
  readonly path?: string;
  readonly modules?: HostModules;
  /** Names of the extensions that ship, or your own. */
  readonly extensions?: readonly (string | Extension)[];
}

export interface RunOptions<Given extends Globals = Values> extends HostOptions {
  /** Variables that the script starts with. */
  readonly globals?: Given;
  /** Maps the host's own classes, in each direction. */
  readonly convert?: Convert;
  readonly limits?: Partial<Limits>;
  /** Is told what the script does, as it happens. */
  readonly observer?: TraceListener;
  /** @internal Lets a test reach the shortcuts of hot code with a short program, or do without the optimiser. */
  readonly warmUp?: WarmUp | 'never';
}

/** `AbortSignal`, named so that a project with neither the DOM's types nor Node's still compiles. */
type Signal = typeof globalThis extends { AbortSignal: { prototype: infer Instance } } ? Instance : never;

export interface SignalOptions {
  /** Ends the script, with an `EmlError` whose `limit` is `'signal'`. */
  readonly signal?: Signal;
}

export type AsyncRunOptions<Given extends Globals = Values> = Omit<RunOptions<Given>, 'input'> &
  AsyncHostOptions &
  SignalOptions;

export type InterpreterOptions<Given extends Globals = Values> = CompileOptions & AsyncRunOptions<Given>;
