import { parentPort, workerData } from 'node:worker_threads';
import { JobRunner } from './job-runner.js';
import { WORKER_ARGUMENT, type Job, type WorkerData } from './job.js';

export function isVerifyWorker(): boolean {
  return process.argv[2] === WORKER_ARGUMENT && parentPort !== null;
}

/** Has this worker replay sessions, one at a time. */
export function serveJobs(): void {
  const { settings, replayStart } = workerData as WorkerData;
  const runner = new JobRunner(settings, () => Atomics.store(replayStart, 0, process.hrtime.bigint()));
  parentPort?.on('message', (job: Job) => {
    void runner.run(job).then((outcome) => parentPort?.postMessage(outcome));
  });
}
