import { codeOf } from '../../runtime/files/file-system.js';
import type { Thread } from '../../runtime/thread.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { makeStr } from '../../runtime/values/text.js';
import { osError } from './errors.js';
import { standardInput } from './standard-input.js';

/**
 * Hands the host all that was written, however the run ended, and opens standard input again for the next. Gives
 * what to throw for the first file that could not be saved.
 */
export function settleFiles(thread: Thread): EmlException | Error | undefined {
  standardInput(thread).isClosed = false;
  let failure: EmlException | Error | undefined;
  for (const file of [...(thread.host.disk?.unsaved ?? [])]) {
    try {
      file.save();
    } catch (thrown) {
      const code = codeOf(thrown);
      failure ??= code === undefined ? (thrown as Error) : osError(thread, code, makeStr(file.path));
    }
  }
  return failure;
}
