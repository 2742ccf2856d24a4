import { existsSync } from 'node:fs';
import type { Convert } from '../../embed/crossing/convert.js';
import { EmlError, type Failure } from '../../embed/error.js';
import { describeThrow, type HostFunction } from '../../embed/host-values.js';
import { isPromise } from '../../embed/promises.js';
import { ExtensionError } from '../../extensions/extension-error.js';
import type { Halt } from '../../runtime/halt.js';
import { errorCode } from '../streams/descriptors.js';
import { InputError } from '../projects/files.js';
import { outOfMemory } from './heap.js';
import type { Output, Request, Throw, ToHost, ToWorker } from './protocol.js';
import { Turns } from './turns.js';
import { Watchdog } from './watchdog.js';
import { Wire } from './wire.js';
import { WorkerThread, type Listener, type ThreadOptions } from './worker-thread.js';

export interface SupervisorOptions extends ThreadOptions {
  readonly signal?: AbortSignal;
  readonly convert?: Convert;
  /** A stream with no callback is collected. */
  readonly streams?: Readonly<Partial<Record<Output['stream'], (text: string) => unknown>>>;
}

/** For the user's own program, which may raise its recursion limit. */
export const DEEP_STACK_MB = 256;

/** The code of the workers of `spawn` and `verify`, which the build puts beside this. */
export function libraryWorker(): URL {
  // A bundle in CommonJS has no URL of its own.
  const url = import.meta.url ? new URL('./library-worker.js', import.meta.url) : undefined;
  if (url && existsSync(url)) return url;
  throw new Error(
    "eml-ts/node cannot find its worker's file, as happens when it is bundled. Mark the package as external " +
      '(for esbuild, --external:eml-ts) and install it beside the bundle, or use runAsync, which needs no worker.',
  );
}

/** An exception that a script keeps for longer than this many others has no `cause`. */
const KEPT_THROWS = 100;

interface Pending {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Owns a worker: sends it requests, serves its calls and its output, and ends it when it must. */
export class Supervisor implements Listener {
  readonly collected = { output: '', errorOutput: '' };
  private readonly thread: WorkerThread;
  private readonly watchdog = new Watchdog((message) =>
    this.stop(() => this.errorFor({ kind: 'limit', limit: 'timeMs', message })),
  );
  /** The functions whose arguments are not values of the script, and so are not for `convert`. */
  readonly ownCallbacks = new WeakSet<object>();
  private readonly wire: Wire;
  /** What host functions have lately thrown, by serial number. */
  private readonly thrown = new Map<number, ErrorOptions>();
  private throws = 0;
  private readonly turns = new Turns();
  /** The requests that the worker has been sent, innermost last. */
  private readonly pending: Pending[] = [];
  private readonly errorIds = new WeakMap<object, number>();
  /** Messages are handled in order, and an async `onOutput` holds up those behind it. */
  private inbox: Promise<unknown> = Promise.resolve();
  /** Set once the worker is being ended. Gives what every request fails with from then on. */
  private ending: (() => unknown) | undefined;
  private isOver = false;

  constructor(private readonly options: SupervisorOptions) {
    this.wire = new Wire((id, args) => this.request(id, args), options.convert);
    this.thread = new WorkerThread(this, options);
    this.thread.listen(undefined);
  }

  /** Asks the worker's program to stop, and wakes it if it sleeps. */
  interrupt(): void {
    const { interrupts } = this.thread.data;
    Atomics.add(interrupts, 0, 1);
    Atomics.notify(interrupts, 0);
  }

  /** Those that the worker has yet to notice. */
  get pendingInterrupts(): number {
    return Atomics.load(this.thread.data.interrupts, 0);
  }

  async request(target: Request['target'], args: unknown[]): Promise<unknown> {
    const request: Request = { type: 'request', target, args: this.wire.pack(args) };
    return this.turns.take(typeof target === 'number', () => this.send(request));
  }

  /** Ends the worker now. Whatever waits for it, or comes later, fails with `error`. */
  async abandon(error: unknown): Promise<void> {
    this.ending ??= () => error;
    this.finish();
    await this.thread.terminate();
  }

  onMessage(message: ToHost): void {
    if (message.type !== 'timer') this.inOrder(() => this.handle(message));
    else if (message.action === 'start') this.watchdog.start(message.ms, message.message);
    else this.watchdog[message.action]();
  }

  onExit(error: unknown): void {
    const heapWasFull = errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY';
    this.ending ??= heapWasFull
      ? this.halted(outOfMemory(this.options.memoryMb))
      : () => (error ? revive(describeThrow(error)) : new Error('the worker has ended'));
    this.inOrder(() => this.finish());
  }

  private send(request: Request): Promise<unknown> {
    if (this.options.signal?.aborted) this.cancel();
    return new Promise((resolve, reject) => {
      if (this.ending) throw this.ending();
      if (this.pending.push({ resolve, reject }) === 1) this.setBusy(true);
      this.thread.post(request);
    });
  }

  /** An idle supervisor is left to the collector: neither the worker nor the signal refers to it. */
  private setBusy(isBusy: boolean): void {
    this.thread.listen(isBusy ? this : undefined);
    this.options.signal?.[isBusy ? 'addEventListener' : 'removeEventListener']('abort', this.cancel);
  }

  private inOrder(action: () => unknown): void {
    this.inbox = this.inbox
      .then(() => this.isOver || action())
      .catch((error: unknown) => this.abandon(error));
  }

  private handle(message: Exclude<ToHost, { type: 'timer' }>): unknown {
    if (message.type === 'output') return this.deliver(message);
    if (this.ending) return;
    if (message.type === 'request') return void this.serve(message);
    const pending = this.pending.pop() as Pending;
    if (this.pending.length === 0) this.setBusy(false);
    if (message.type === 'return') return settle(pending, () => this.wire.unpackConverted(message.value));
    if (message.type === 'throw') return pending.reject(revive(message));
    const error = this.errorFor(message.failure, this.thrown.get(message.cause ?? NaN));
    if (message.id !== undefined) this.errorIds.set(error, message.id);
    pending.reject(error);
  }

  private async deliver({ stream, text }: Output): Promise<void> {
    const take = this.options.streams?.[stream];
    if (take) await take(text);
    else this.collected[stream] += text;
    this.thread.acknowledge(text);
  }

  private async serve({ target, args }: Request): Promise<void> {
    const hostFunction = this.wire.lentAs(target as number) as HostFunction;
    let answer: ToWorker;
    try {
      const given = this.ownCallbacks.has(hostFunction)
        ? this.wire.unpack(args)
        : this.wire.unpackConverted(args, true);
      const value = await this.turns.within(() => hostFunction(...(given as unknown[])));
      answer = { type: 'return', value: this.wire.pack(value) };
    } catch (error) {
      const id = this.errorIds.get(error as object);
      answer =
        id === undefined
          ? { type: 'throw', ...describeThrow(error), serial: this.keep(error) }
          : { type: 'rethrow', id };
    }
    this.thread.post(answer);
  }

  private keep(cause: unknown): number {
    this.thrown.set(++this.throws, { cause });
    this.thrown.delete(this.throws - KEPT_THROWS);
    return this.throws;
  }

  private readonly cancel = (): void => {
    const failure: Failure = { kind: 'limit', limit: 'signal', message: 'the script was cancelled' };
    void this.abandon(this.errorFor(failure, { cause: this.options.signal?.reason }));
  };

  /** Ends the worker, but takes all the output that it had sent. */
  private stop(ending: () => unknown): void {
    this.ending ??= ending;
    void this.thread.terminate();
  }

  private finish(): void {
    this.isOver = true;
    this.watchdog.pause();
    this.turns.release();
    this.setBusy(false);
    for (const pending of this.pending.splice(0)) pending.reject(this.ending?.());
  }

  private halted({ reason, message }: Halt): () => EmlError {
    return () => this.errorFor({ ...reason, message });
  }

  private errorFor(failure: Failure, options?: ErrorOptions): EmlError {
    return new EmlError({ ...failure, output: this.collected.output }, options);
  }
}

/** The error that `run` would have thrown for the same bad options. */
function revive({ name, message }: Omit<Throw, 'type'>): Error {
  const candidates = [TypeError, RangeError, InputError, ExtensionError].map((Kind) => new Kind(message));
  return candidates.find((error) => error.name === name) ?? new Error(message);
}

/** A promise would call the script's `then` and wait for it, under no limit. */
function settle(pending: Pending, unpack: () => unknown): void {
  try {
    const value = unpack();
    if (isPromise(value))
      throw new TypeError("a dict with a function under 'then' cannot be the value of a promise");
    pending.resolve(value);
  } catch (error) {
    pending.reject(error);
  }
}
