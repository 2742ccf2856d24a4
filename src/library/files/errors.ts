import { errorOf, valueError } from '../../runtime/errors.js';
import { codeOf } from '../../runtime/files/file-system.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { makeOsError } from '../core/exception-kinds.js';

const { OSError, ValueError } = exceptionTypes;

/** Linux's numbers and words, on every system. Any other code counts as `EIO`. */
const ERRORS: Readonly<Record<string, readonly [number, string]>> = {
  EPERM: [1, 'Operation not permitted'],
  ENOENT: [2, 'No such file or directory'],
  EIO: [5, 'Input/output error'],
  EACCES: [13, 'Permission denied'],
  EBUSY: [16, 'Device or resource busy'],
  EEXIST: [17, 'File exists'],
  ENOTDIR: [20, 'Not a directory'],
  EISDIR: [21, 'Is a directory'],
  EINVAL: [22, 'Invalid argument'],
  EMFILE: [24, 'Too many open files'],
  EFBIG: [27, 'File too large'],
  ENOSPC: [28, 'No space left on device'],
  EROFS: [30, 'Read-only file system'],
  ENAMETOOLONG: [36, 'File name too long'],
  ELOOP: [40, 'Too many levels of symbolic links'],
  EDQUOT: [122, 'Disk quota exceeded'],
};

export function osError(thread: Thread, code: string, filename?: Value): EmlException {
  const args: Value[] = [...(ERRORS[code] ?? ERRORS.EIO)];
  return makeOsError(thread, OSError, filename === undefined ? args : [...args, filename]);
}

/** Does something to the files. What they refuse becomes an `OSError`, and the host's work is counted. */
export function onDisk<Result>(thread: Thread, action: () => Result, filename?: Value): Result {
  const { disk } = thread.host;
  const before = disk?.traffic ?? 0;
  let result: Result;
  try {
    result = action();
  } catch (thrown) {
    const code = codeOf(thrown);
    throw code === undefined ? thrown : osError(thread, code, filename);
  }
  thread.charge((disk?.traffic ?? 0) - before);
  return result;
}

/** The one exception of the library that has two bases. */
class UnsupportedOperationType extends Type {
  override get bases(): readonly Type[] {
    return [OSError, ValueError];
  }

  override get mro(): readonly Type[] {
    return [this, OSError, ...ValueError.mro];
  }

  override isSubtypeOf(other: Type): boolean {
    return other === ValueError || super.isSubtypeOf(other);
  }
}

const unsupportedOperationType = new UnsupportedOperationType('UnsupportedOperation', {
  base: OSError,
  moduleName: 'io',
});

export function unsupportedOperation(message: string): EmlException {
  return errorOf(unsupportedOperationType, message);
}

/** CPython's layers differ in the full stop. */
export function closedFile(ending: '.' | '' = '.'): EmlException {
  return valueError(`I/O operation on closed file${ending}`);
}
