import { functions } from '../runtime/calls/builtin.js';
import { errorOf, valueError } from '../runtime/errors.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { EmlException } from '../runtime/values/exception.js';
import type { ModuleFactory } from '../runtime/library.js';
import { List } from '../runtime/values/list.js';
import { makeStr } from '../runtime/values/text.js';
import type { Thread } from '../runtime/thread.js';
import { Tuple } from '../runtime/values/tuple.js';
import type { None, Value } from '../runtime/values/value.js';
import { standardInput } from '../library/files/standard-input.js';
import { StandardOutput } from '../library/files/standard-output.js';
import { toCInt } from '../library/text/arguments.js';
import type { LibraryModule } from './library-module.js';

function exit(status: Value = null): never {
  if (status instanceof EmlException && status.is(exceptionTypes.SystemExit)) throw status;
  const args = status instanceof Tuple ? status.items : status === null ? [] : [status];
  throw new EmlException(exceptionTypes.SystemExit, args);
}

function getRecursionLimit(this: Thread): number {
  // A host may have lifted the limit, and Python's is a C int.
  return Math.min(this.recursionLimit, 2 ** 31 - 1);
}

function setRecursionLimit(this: Thread, value: Value): None {
  const limit = toCInt(this, value);
  if (limit < 1) throw valueError('recursion limit must be greater or equal than 1');
  if (limit <= this.depth) {
    const message = `cannot set the recursion limit to ${limit} at the recursion depth ${this.depth}: the limit is too low`;
    throw errorOf(exceptionTypes.RecursionError, message);
  }
  this.recursionLimit = limit;
  return null;
}

const setUp: ModuleFactory = (thread) => ({
  ...functions(
    {
      exit: [exit, 0, 1],
      getrecursionlimit: [getRecursionLimit, 0],
      setrecursionlimit: [setRecursionLimit, 1],
    },
    'sys',
  ),
  argv: new List(thread.host.argv.map(makeStr)),
  maxsize: 2n ** 63n - 1n,
  stderr: new StandardOutput(thread, 'stderr'),
  stdin: standardInput(thread),
  stdout: new StandardOutput(thread, 'stdout'),
});

export const sysModule: LibraryModule = { setUp };
