/** The thread in which `verify` replays sessions, one at a time. */
import { parentPort, workerData } from 'node:worker_threads';
import { JobRunner } from './verify/job-runner.js';
import type { Job, WorkerData } from './verify/job.js';

const { settings, replayStart } = workerData as WorkerData;
const runner = new JobRunner(settings, () => Atomics.store(replayStart, 0, process.hrtime.bigint()));
parentPort?.on('message', (job: Job) => {
  void runner.run(job).then((outcome) => parentPort?.postMessage(outcome));
});
