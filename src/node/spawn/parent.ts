import { receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { EmlError } from '../../embed/error.js';
import { describeThrow, type HostFunction } from '../../embed/host-values.js';
import {
  MAX_BACKLOG,
  weightOf,
  type Output,
  type Request,
  type ToHost,
  type ToWorker,
  type WorkerData,
} from './protocol.js';
import { Wire } from './wire.js';

export type Operations = Readonly<Record<Exclude<Request['target'], number>, (...args: never[]) => unknown>>;

/** The host as its worker sees it. Everything here blocks, so that to a script an async host is a synchronous one. */
export class Parent {
  private readonly wire = new Wire((id, args) => this.invoke(id, args));
  private openCalls = 0;

  constructor(
    private readonly port: MessagePort,
    private readonly shared: WorkerData,
    private readonly operations: Operations,
  ) {}

  /** Answers requests until the host ends the worker. */
  serve(): never {
    for (;;) {
      const answer = this.answer(this.receive() as Request);
      this.post({ type: 'timer', action: 'pause' });
      this.post(answer);
    }
  }

  /** Starts the host's clock for the time limit, unless this is a call back into a script that is under one. */
  timed<Result>(action: () => Result): Result {
    if (this.openCalls === 0) this.post({ type: 'timer', action: 'start' });
    return action();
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
    this.post({ type: 'request', target: id, args: this.wire.pack(args) });
    this.openCalls++;
    let message = this.receive();
    for (; message.type === 'request'; message = this.receive()) this.post(this.answer(message));
    this.openCalls--;
    if (message.type === 'return') return this.wire.unpack(message.value);
    if (message.type === 'rethrow') throw this.wire.lentAs(message.id) as EmlError;
    throw Object.assign(new Error(message.message), { name: message.name });
  }

  private answer({ target, args }: Request): ToHost {
    try {
      const values = this.wire.unpack(args) as never[];
      const value =
        typeof target === 'number'
          ? this.timed(() => (this.wire.lentAs(target) as HostFunction)(...values))
          : this.operations[target](...values);
      return { type: 'return', value: this.wire.pack(value) };
    } catch (error) {
      if (!(error instanceof EmlError)) return { type: 'throw', ...describeThrow(error) };
      const id = this.openCalls > 0 ? this.wire.lend(error) : undefined;
      return { type: 'fail', failure: error.toJSON(), id };
    }
  }

  private post(message: ToHost): void {
    this.port.postMessage(message);
  }

  private receive(): ToWorker {
    for (;;) {
      const sent = Atomics.load(this.shared.sent, 0);
      const received = receiveMessageOnPort(this.port);
      if (received) return received.message as ToWorker;
      Atomics.wait(this.shared.sent, 0, sent);
    }
  }
}
