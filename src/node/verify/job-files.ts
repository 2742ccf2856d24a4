/** A session's files on their way to a worker, to which bytes cross only as plain data. */
import type { FileContent } from '../../runtime/files/file-system.js';
import { pack, unpack } from '../spawn/remote-files.js';
import type { Job } from './job.js';

function mapFiles(job: Job, convert: (content: unknown) => unknown): Job {
  const given = job.conditions?.files;
  if (!given) return job;
  const entries = Object.entries(given).map(
    ([path, content]) => [path, convert(content) as FileContent] as const,
  );
  return { ...job, conditions: { ...job.conditions, files: Object.fromEntries(entries) } };
}

export const packJob = (job: Job): unknown => mapFiles(job, pack);
export const unpackJob = (packed: unknown): Job => mapFiles(packed as Job, unpack);
