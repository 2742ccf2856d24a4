import type { Order, Printed, Reply, Runner, TaskName, Tasks } from '../model/tasks.js';

/** A worker for one kind of task. To stop a task is to end the worker, which no program can resist. */
export class Lane<Name extends TaskName> implements Runner<Name> {
  private worker: Worker | undefined;
  /** Set while a task runs. */
  private abandon: (() => void) | undefined;

  constructor(private readonly task: Name) {}

  run(
    request: Tasks[Name]['request'],
    onPrinted?: (printed: Printed) => void,
  ): Promise<Tasks[Name]['result'] | undefined> {
    this.stop();
    return new Promise((resolve, reject) => {
      const worker = (this.worker ??= new Worker('worker.js'));
      const fail = (message: string): void => {
        reject(new Error(message));
        this.stop();
      };
      this.abandon = () => resolve(undefined);
      worker.onerror = ({ message }) =>
        fail(message || 'The interpreter did not load. Is the server running?');
      worker.onmessage = ({ data }: MessageEvent<Reply<Name>>) => {
        if ('printed' in data) return onPrinted?.(data.printed);
        if ('fault' in data) return fail(data.fault);
        this.abandon = undefined;
        resolve(data.result);
      };
      worker.postMessage({ task: this.task, request } satisfies Order<Name>);
    });
  }

  stop(): void {
    if (!this.worker || !this.abandon) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.abandon();
    this.worker = this.abandon = undefined;
  }
}
