/** The worker's side of `verify`. */
import type { Operations, Parent } from '../worker/parent.js';
import { unpackJob } from './job-files.js';
import { JobRunner } from './job-runner.js';
import type { JobSettings } from './job.js';

/** For compiling, which the timeout does not count. */
const PREPARATION_MS = 60_000;
/** A replay that is out of time stops itself and says where it was. It gets this much longer on a busy machine. */
const GRACE_MS = 1500;

export function verifyOperations(parent: Parent): Operations {
  let runner: JobRunner | undefined;
  return {
    verify(job: unknown, settings: JobSettings) {
      const { timeoutMs } = settings;
      const stuck = `timed out after ${timeoutMs / 1000} s, in a call that did not return`;
      runner ??= new JobRunner(settings, () => parent.limitTime(timeoutMs + GRACE_MS, stuck));
      parent.limitTime(PREPARATION_MS, `the program had not loaded after ${PREPARATION_MS / 1000} s`);
      return runner.run(unpackJob(job));
    },
  };
}
