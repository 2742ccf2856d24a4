/** What `compress` and `roundtrip` share. */
import { Option } from 'commander';
import { EmlError } from '../embed/error.js';
import { formatError } from '../embed/format-error.js';
import { STDERR, writeAll } from '../node/streams/descriptors.js';
import { REFUSED } from '../tools/compress/codes.js';
import { FAILURE } from './status.js';

export function standardOption(): Option {
  return new Option('--standard', 'write standard EML, with no extension, or refuse');
}

/** A refusal is a failure. Invalid source is a compile error like any other. */
export function reportingRefusal(work: () => number): number {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof EmlError) || !error.diagnostics?.some(({ code }) => code === REFUSED)) throw error;
    writeAll(STDERR, formatError(error));
    return FAILURE;
  }
}
