/** The entry of the worker that converts Python. It is apart, so that the page loads it only when it is used. */
import { compress, EmlError } from '../../tools/compress/index.js';
import { projectOf } from '../model/project.js';
import type { Conversion, RequestOf } from '../model/tasks.js';
import { serve } from './serve.js';

function convert({ name, python }: RequestOf<'convert'>): Conversion {
  try {
    const { source, extensions } = compress(python);
    return { project: projectOf(name, source, extensions) };
  } catch (error) {
    if (error instanceof EmlError) return { refusals: error.diagnostics };
    throw error;
  }
}

serve<'convert'>({ convert });
