import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import { freeze } from '../../embed/crossing/freeze.js';
import { EmlError } from '../../embed/error.js';
import { describeThrow, type HostFunction } from '../../embed/host-values.js';
import { Halt } from '../../runtime/halt.js';
import { outOfMemory } from './heap.js';
import { isLargerThan } from './message-size.js';
import {
  MAX_BACKLOG,
  weightOf,
  type Output,
  type Request,
  type Timer,
  type ToHost,
  type ToWorker,
  type WorkerData,
} from './protocol.js';
import { Wire } from './wire.js';

/** What a supervisor can ask for, by name. One that is asked for from inside a host function must not be async. */
export type Operations = Readonly<Record<string, (...args: never[]) => unknown>>;

/** The supervisor as its worker sees it. It blocks, so that to a script an async host is a synchronous one. */
export class Parent {
  private readonly port = parentPort as MessagePort;
  private readonly shared = workerData as WorkerData;
  readonly interrupts = this.shared.interrupts;
  private readonly wire = new Wire((id, args) => this.invoke(id, args), undefined, freeze);
  private operations: Operations = {};
  private timer: Timer | undefined;
  private openCalls = 0;
  private memoryMb = Infinity;
  private readonly serials = new WeakMap<object, number | undefined>();

  /** Answers requests until the supervisor ends the worker. */
  async serve(operations: Operations): Promise<never> {
    this.operations = operations;
    for (;;) {
      // Outside a microtask V8 prepares a message at every throw, which is most of the cost of an EML exception.
      await Promise.resolve();
      const request = this.receive() as Request;
      if (this.timer) this.post(this.timer);
      const answer = await this.answer(request);
      this.post({ type: 'timer', action: 'pause' });
      this.post(answer);
    }
  }

  /** Has the worker ended if this request, from now on, or any later one takes longer than this. */
  limitTime(ms: number, message: string): void {
    this.post((this.timer = { type: 'timer', action: 'start', ms, message }));
  }

  /** No one message may have the host take more memory than the script could. */
  limitMessages(memoryMb: number): void {
    this.memoryMb = memoryMb;
  }

  untimed<Result>(action: () => Result): Result {
    this.post({ type: 'timer', action: 'pause' });
    const result = action();
    this.post({ type: 'timer', action: 'resume' });
    return result;
  }

  /** Nothing is held back, so nothing is lost if the worker is ended. */
  write(stream: Output['stream'], text: string): void {
    const { backlog } = this.shared;
    Atomics.add(backlog, 0, weightOf(text));
    this.post({ type: 'output', stream, text });
    for (let weight; (weight = Atomics.load(backlog, 0)) > MAX_BACKLOG;) Atomics.wait(backlog, 0, weight);
  }

  private invoke(id: number, args: unknown[]): unknown {
    this.post(this.withinLimit({ type: 'request', target: id, args: this.wire.pack(args) }));
    this.openCalls++;
    let message = this.receive();
    for (; message.type === 'request'; message = this.receive()) this.post(this.answer(message) as ToHost);
    this.openCalls--;
    if (message.type === 'return') return this.wire.unpack(message.value);
    if (message.type === 'rethrow') throw this.wire.lentAs(message.id) as EmlError;
    const error = Object.assign(new Error(message.message), { name: message.name });
    this.serials.set(error, message.serial);
    throw error;
  }

  private answer({ target, args }: Request): ToHost | Promise<ToHost> {
    try {
      const operation =
        typeof target === 'number' ? (this.wire.lentAs(target) as HostFunction) : this.operations[target];
      const value = operation(...(this.wire.unpack(args) as never[]));
      // Not `await`, which would call a script's own `then`.
      if (!(value instanceof Promise)) return this.returning(value);
      return value.then((result) => this.returning(result)).catch((error: unknown) => this.failing(error));
    } catch (error) {
      return this.failing(error);
    }
  }

  private returning(value: unknown): ToHost {
    return this.withinLimit({ type: 'return', value: this.wire.pack(value) });
  }

  private failing(error: unknown): ToHost {
    if (error instanceof Halt)
      return { type: 'fail', failure: { ...error.reason, message: error.message }, id: undefined };
    if (!(error instanceof EmlError)) return { type: 'throw', ...describeThrow(error) };
    const id = this.openCalls > 0 ? this.wire.lend(error) : undefined;
    const fail: ToHost = {
      type: 'fail',
      failure: error.toJSON(),
      id,
      cause: this.serials.get(error.cause as object),
    };
    return this.fits(fail) ? fail : this.failing(outOfMemory(this.memoryMb));
  }

  private withinLimit(message: ToHost): ToHost {
    if (!this.fits(message)) throw outOfMemory(this.memoryMb);
    return message;
  }

  private fits(message: ToHost): boolean {
    return this.memoryMb === Infinity || !isLargerThan(this.memoryMb * 2 ** 20, message);
  }

  private post(message: ToHost): void {
    this.port.postMessage(message);
  }

  private receive(): ToWorker {
    for (;;) {
      const sent = Atomics.load(this.shared.sent, 0);
      const received = receiveMessageOnPort(this.shared.inbox);
      if (received) return received.message as ToWorker;
      Atomics.wait(this.shared.sent, 0, sent);
    }
  }
}
