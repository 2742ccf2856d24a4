import { functions, typeTable } from '../runtime/calls/builtin.js';
import { errorOf, valueError } from '../runtime/errors.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { EmlException } from '../runtime/values/exception.js';
import { unsupported } from '../runtime/halt.js';
import type { ModuleFactory } from '../runtime/library.js';
import { List } from '../runtime/values/list.js';
import { escapeCharacter } from '../runtime/operations/repr.js';
import { countCodePoints, makeStr } from '../runtime/values/text.js';
import type { Thread } from '../runtime/thread.js';
import { Tuple } from '../runtime/values/tuple.js';
import { Type } from '../runtime/values/type.js';
import { EmlObject, type None, type Value } from '../runtime/values/value.js';
import { strArgument } from '../library/core/arguments.js';
import { LONE_SURROGATES, writeOutput } from '../library/core/io.js';
import { toCInt } from '../library/text/arguments.js';
import type { LibraryModule } from './library-module.js';

const streamType = new Type('_io.TextIOWrapper', { moduleName: '_io' });

class Stream extends EmlObject {
  constructor(readonly name: 'stdout' | 'stderr') {
    super();
  }

  get type(): Type {
    return streamType;
  }

  override repr(): string {
    return `<${streamType.name} name='<${this.name}>' mode='w' encoding='utf-8'>`;
  }

  override iterate(): never {
    throw unsupported(`reading 'sys.${this.name}'`);
  }

  override changeAttribute(): never {
    throw unsupported(`changing 'sys.${this.name}'`);
  }
}

/** Standard error escapes what it cannot encode, where standard output raises. */
function write(this: Thread, self: Stream, value: Value): number {
  const text = strArgument(value, 'write() argument');
  if (self.name === 'stdout') {
    writeOutput(this, text);
    this.onOutput?.(text, '');
  } else {
    this.write(
      text.replace(LONE_SURROGATES, (run) => [...run].map(escapeCharacter).join('')),
      'writeError',
    );
  }
  return countCodePoints(text);
}

function flush(this: Thread): None {
  this.host.flush();
  return null;
}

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

const streamTable = typeTable<Stream>(streamType, {
  methods: { flush: [flush, 0], write: [write, 1] },
});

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
  stderr: new Stream('stderr'),
  stdout: new Stream('stdout'),
});

export const sysModule: LibraryModule = { setUp, tables: [streamTable] };
