/** The entry of the worker that holds the interpreter. */
import type { TaskName } from '../model/tasks.js';
import { openFolder, openZip, zip } from './archive.js';
import { pageConsole } from './console.js';
import { analyze, complete, define, format, hover } from './language.js';
import { demonstrate, play } from './play.js';
import { serve } from './serve.js';
import { record, verifyAll } from './sessions.js';
import { trace } from './trace.js';

serve<Exclude<TaskName, 'convert'>>({
  analyze,
  complete,
  hover,
  define,
  format,
  play: (request) => play(request, pageConsole(request.seed)),
  demonstrate,
  trace,
  verify: verifyAll,
  record,
  zip,
  openZip,
  openFolder,
});
