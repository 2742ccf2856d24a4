import { Worker } from 'node:worker_threads';
import type { Problem } from '../../sessions/result.js';
import { errorCode } from '../streams/descriptors.js';
import { heapSizeFor } from '../worker/heap.js';
import {
  SESSION_MEMORY_MB,
  WORKER_ARGUMENT,
  type Job,
  type JobSettings,
  type Outcome,
  type WorkerData,
} from './job.js';

const STACK_MB = 64;
/** For starting a worker and compiling, which the timeout does not count. */
const PREPARATION_MS = 60_000;
/** A replay that is out of time stops itself and says where it was. This is how long it gets to do that. */
const GRACE_MS = 2000;
const WATCHDOG_INTERVAL_MS = 250;

interface Pending {
  readonly sent: bigint;
  readonly resolve: (outcome: Outcome) => void;
}

/** Runs jobs, one at a time, in a worker. A job that hangs or kills the worker fails, and the next gets a new one. */
export class IsolatedRunner {
  private worker: Worker | undefined;
  private watchdog: NodeJS.Timeout | undefined;
  private pending: Pending | undefined;

  constructor(
    private readonly settings: JobSettings,
    private readonly script = new URL('./verify-worker.js', import.meta.url),
  ) {}

  run(job: Job): Promise<Outcome> {
    return new Promise((resolve) => {
      this.pending = { sent: process.hrtime.bigint(), resolve };
      (this.worker ??= this.start()).postMessage(job);
    });
  }

  close(): void {
    clearInterval(this.watchdog);
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    const replayStart = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
    const worker = new Worker(this.script, {
      argv: [WORKER_ARGUMENT],
      workerData: { settings: this.settings, replayStart } satisfies WorkerData,
      resourceLimits: { stackSizeMb: STACK_MB, maxOldGenerationSizeMb: heapSizeFor(SESSION_MEMORY_MB) },
      // The host's own flags, such as --input-type, need not suit a worker.
      execArgv: [],
    });
    this.watchdog = setInterval(() => this.checkTime(Atomics.load(replayStart, 0)), WATCHDOG_INTERVAL_MS);
    // A worker that was given up may still be heard from.
    return worker
      .on('message', (outcome: Outcome) => this.worker === worker && this.finish(outcome))
      .on('error', (error) => this.worker === worker && this.fail(problemOf(error)))
      .on('exit', (status) => this.worker === worker && this.fail(problemOf(`exit with status ${status}`)));
  }

  private checkTime(replayStart: bigint): void {
    if (!this.pending) return;
    const { timeoutMs } = this.settings;
    if (replayStart < this.pending.sent) {
      if (millisecondsSince(this.pending.sent) > PREPARATION_MS)
        this.fail({ kind: 'limit', message: `the program had not loaded after ${PREPARATION_MS / 1000} s` });
    } else if (millisecondsSince(replayStart) > timeoutMs + GRACE_MS) {
      this.fail({
        kind: 'limit',
        message: `timed out after ${timeoutMs / 1000} s, in a call that did not return`,
      });
    }
  }

  private fail(problem: Problem): void {
    this.close();
    this.finish({ problems: [problem] });
  }

  private finish(outcome: Outcome): void {
    this.pending?.resolve(outcome);
    this.pending = undefined;
  }
}

function millisecondsSince(start: bigint): number {
  return Number(process.hrtime.bigint() - start) / 1e6;
}

function problemOf(cause: unknown): Problem {
  return errorCode(cause) === 'ERR_WORKER_OUT_OF_MEMORY'
    ? { kind: 'limit', message: 'ran out of memory' }
    : { kind: 'internal', message: `E_INTERNAL: the worker stopped: ${String(cause)}` };
}
