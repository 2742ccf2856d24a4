import { EmlError } from '../../embed/error.js';
import type { Problem } from '../../sessions/result.js';
import { DEEP_STACK_MB, libraryWorker, Supervisor } from '../worker/supervisor.js';
import { packJob } from './job-files.js';
import { SESSION_MEMORY_MB, type Job, type JobSettings, type Outcome } from './job.js';

/** Runs jobs, one at a time, in a worker. A job that hangs or kills the worker fails, and the next gets a new one. */
export class IsolatedRunner {
  private worker: Supervisor | undefined;

  constructor(
    private readonly settings: JobSettings,
    private readonly entry = libraryWorker(),
  ) {}

  async run(job: Job): Promise<Outcome> {
    this.worker ??= new Supervisor({
      entry: this.entry,
      memoryMb: SESSION_MEMORY_MB,
      stackMb: DEEP_STACK_MB,
    });
    try {
      return (await this.worker.request('verify', [packJob(job), this.settings])) as Outcome;
    } catch (error) {
      this.close();
      return { problems: [problemOf(error)] };
    }
  }

  close(): void {
    void this.worker?.abandon(undefined);
    this.worker = undefined;
  }
}

function problemOf(error: unknown): Problem {
  if (!(error instanceof EmlError))
    return { kind: 'internal', message: `E_INTERNAL: the worker stopped: ${String(error)}` };
  return { kind: 'limit', message: error.limit === 'memoryMb' ? 'ran out of memory' : error.message };
}
