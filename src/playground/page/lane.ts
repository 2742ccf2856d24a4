import type { Answer, GameEvent, Order, Reply, RequestOf, ResultOf, TaskName } from '../model/tasks.js';

interface Waiter {
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: Error) => void;
}

/** A worker, started when it is first needed. To stop its tasks is to end it, which no program can resist. */
export class Lane {
  onEvent: ((event: GameEvent) => void) | undefined;
  private worker: Worker | undefined;
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;

  constructor(private readonly script = 'worker.js') {}

  /** The task follows those that were asked for before. Gives `undefined` if it is stopped. */
  run<Name extends TaskName>(task: Name, request: RequestOf<Name>): Promise<ResultOf<Name> | undefined> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.waiters.set(id, { resolve: resolve as Waiter['resolve'], reject });
      (this.worker ??= this.start()).postMessage({ id, task, request } satisfies Order<Name>);
    });
  }

  answer(answer: Answer): void {
    this.worker?.postMessage(answer);
  }

  stop(): void {
    if (this.waiters.size > 0) this.end(({ resolve }) => resolve(undefined));
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    worker.onerror = ({ message }) =>
      this.end(({ reject }) =>
        reject(new Error(message || `Cannot load ${this.script}. Is the server running?`)),
      );
    return worker;
  }

  private hear(reply: Reply): void {
    if ('event' in reply) return this.onEvent?.(reply.event);
    const waiter = this.waiters.get(reply.id);
    this.waiters.delete(reply.id);
    if ('fault' in reply) waiter?.reject(new Error(reply.fault));
    else waiter?.resolve(reply.result);
  }

  private end(dismiss: (waiter: Waiter) => void): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
    this.waiters.forEach(dismiss);
    this.waiters.clear();
  }
}
