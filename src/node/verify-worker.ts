/** The thread in which `verify` replays sessions, one at a time. */
import { parentPort, workerData } from 'node:worker_threads';
import { JobRunner } from './verify/job-runner.js';
import type { Job, JobSettings, WorkerMessage } from './verify/job.js';

function send(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

const runner = new JobRunner(workerData as JobSettings, () => send('replaying'));
parentPort?.on('message', (job: Job) => void runner.run(job).then(send));
