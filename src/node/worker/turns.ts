import { AsyncLocalStorage } from 'node:async_hooks';

/** Requests that wait for each other. */
class Queue {
  last: Promise<unknown> = Promise.resolve();
  length = 0;

  add<Result>(action: () => Promise<Result>): Promise<Result> {
    this.length++;
    const result = this.last.then(action).finally(() => this.length--);
    this.last = result.catch(() => undefined);
    return result;
  }
}

/**
 * Orders the requests to a worker, which has one stack. They run one at a time, except that a script which waits
 * for a host function must serve that function's own requests.
 */
export class Turns {
  /** The outermost queue, then one for each host function that is being waited for. */
  private readonly queues = [new Queue()];
  private readonly current = new AsyncLocalStorage<Queue>();

  /** A callback is taken to serve the innermost host function, even if it reaches us through an event. */
  take<Result>(isCallback: boolean, action: () => Promise<Result>): Promise<Result> {
    const own = this.current.getStore();
    const queue =
      own && this.queues.includes(own) ? own : this.queues[isCallback ? this.queues.length - 1 : 0];
    return queue.add(action);
  }

  /** Runs a host function, and then every request that it left unfinished. */
  async within<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    const queue = new Queue();
    this.queues.push(queue);
    try {
      return await this.current.run(queue, action);
    } finally {
      while (queue.length > 0) await queue.last;
      this.queues.pop();
      if (this.queues.length === 1) this.release();
    }
  }

  /** Tracking slows every promise in the process, and keeps this object alive. */
  release(): void {
    this.current.disable();
  }
}
