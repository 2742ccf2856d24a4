/** The script of the threads in which the library's `verify` replays sessions. */
import { serveJobs } from './verify/serve-jobs.js';

serveJobs();
