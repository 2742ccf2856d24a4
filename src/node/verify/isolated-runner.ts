import { Worker } from 'node:worker_threads';
import type { Problem } from '../../sessions/result.js';
import { errorCode } from '../descriptors.js';
import type { Job, JobSettings, Outcome, WorkerMessage } from './job.js';

const RESOURCE_LIMITS = { stackSizeMb: 64, maxOldGenerationSizeMb: 2048 };
/** For starting a worker and compiling, which the timeout does not count. */
const PREPARATION_MS = 60_000;
/** A replay that is out of time stops itself and says where it was. This is how long it gets to do that. */
const GRACE_MS = 2000;
/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs jobs, one at a time, in a worker. A job that hangs or kills the worker fails, and the next gets a new one. */
export class IsolatedRunner {
  private worker: Worker | undefined;
  private pending: ((outcome: Outcome) => void) | undefined;
  private watchdog: NodeJS.Timeout | undefined;

  constructor(private readonly settings: JobSettings) {}

  run(job: Job): Promise<Outcome> {
    this.worker ??= this.start();
    this.worker.postMessage(job);
    this.allow(PREPARATION_MS, `the program had not loaded after ${PREPARATION_MS / 1000} s`);
    return new Promise((resolve) => (this.pending = resolve));
  }

  close(): void {
    clearTimeout(this.watchdog);
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    const worker = new Worker(new URL('./verify-worker.js', import.meta.url), {
      workerData: this.settings,
      resourceLimits: RESOURCE_LIMITS,
      // The host's own flags, such as --input-type, need not suit a worker.
      execArgv: [],
    });
    const whileCurrent =
      <Event>(handle: (event: Event) => void) =>
      (event: Event): void => {
        if (this.worker === worker) handle(event);
      };
    return worker
      .on('message', whileCurrent(this.receive.bind(this)))
      .on(
        'error',
        whileCurrent((error) => this.fail(problemOf(error))),
      )
      .on(
        'exit',
        whileCurrent((status) => this.fail(problemOf(`the worker exited with status ${status}`))),
      );
  }

  private receive(message: WorkerMessage): void {
    if (message !== 'replaying') return this.finish(message);
    const { timeoutMs } = this.settings;
    this.allow(timeoutMs + GRACE_MS, `timed out after ${timeoutMs / 1000} s, in a call that did not return`);
  }

  private allow(milliseconds: number, message: string): void {
    clearTimeout(this.watchdog);
    const delay = Math.min(milliseconds, LONGEST_TIMER_MS);
    this.watchdog = setTimeout(() => this.fail({ kind: 'limit', message }), delay);
  }

  private fail(problem: Problem): void {
    this.close();
    this.finish({ problems: [problem] });
  }

  private finish(outcome: Outcome): void {
    clearTimeout(this.watchdog);
    this.pending?.(outcome);
    this.pending = undefined;
  }
}

function problemOf(cause: unknown): Problem {
  return errorCode(cause) === 'ERR_WORKER_OUT_OF_MEMORY'
    ? { kind: 'limit', message: 'ran out of memory' }
    : { kind: 'internal', message: `E_INTERNAL: ${String(cause)}` };
}
