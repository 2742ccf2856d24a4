import { typeTable } from '../../runtime/calls/builtin.js';
import { overflowError, typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { compare } from '../../runtime/operations/compare.js';
import { asIndex, fitsMachineWord, isTruthy, toSize } from '../../runtime/operations/convert.js';
import { forEach } from '../../runtime/operations/iterate.js';
import { repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { List } from '../../runtime/values/list.js';
import { countCodePoints, makeStr, type Str } from '../../runtime/values/text.js';
import { typeName } from '../../runtime/values/type.js';
import type { None, Value } from '../../runtime/values/value.js';
import { strArgument } from '../core/arguments.js';
import { toCInt } from '../text/arguments.js';
import { unsupportedOperation } from './errors.js';
import { TextFile } from './text-file.js';
import { streamBaseType, streamType, type TextStream } from './text-stream.js';

/** A negative size, or `None`, is no limit. */
function limitOf(thread: Thread, size: Value): number {
  const index = size === null ? -1 : asIndex(thread, size);
  if (index === undefined) throw typeError(`argument should be integer or None, not '${typeName(size)}'`);
  if (!fitsMachineWord(index)) throw overflowError("cannot fit 'int' into an index-sized integer");
  const limit = Number(index);
  return limit < 0 ? Infinity : limit;
}

function read(this: Thread, self: TextStream, size: Value = null): Value {
  const limit = limitOf(this, size);
  return makeStr(self.openReader().read(limit));
}

function readLine(this: Thread, self: TextStream, size: Value = -1): Value {
  const limit = limitOf(this, toSize(this, size));
  return makeStr(self.openReader().readLine(limit));
}

function readLines(this: Thread, self: TextStream, hint: Value = null): Value {
  let left = limitOf(this, hint) || Infinity;
  const lines: Value[] = [];
  forEach(this, self, (line) => {
    this.growTo(lines.push(line));
    return (left -= (line as Str).length) < 0;
  });
  return new List(lines);
}

function write(self: TextStream, value: Value): number {
  const text = strArgument(value, 'write() argument');
  if (!self.opened().isWritable) throw unsupportedOperation('not writable');
  self.write(text);
  return countCodePoints(text);
}

function writeLines(this: Thread, self: TextStream, lines: Value): None {
  self.opened();
  forEach(this, lines, (line) => void write(self, line));
  return null;
}

function flush(self: TextStream): None {
  self.opened().flush();
  return null;
}

function close(self: TextStream): None {
  if (!self.isClosed) self.close();
  return null;
}

/** Whether a standard stream has a position depends on what it is joined to. */
function asFile(self: TextStream, method: string): TextFile {
  if (self instanceof TextFile) return self;
  throw unsupported(`'${method}' of a standard stream`);
}

function seek(this: Thread, self: TextStream, cookie: Value, whence: Value = 0): Value {
  const origin = toCInt(this, whence);
  const file = asFile(self, 'seek').opened();
  if (origin < 0 || origin > 2) throw valueError(`invalid whence (${origin}, should be 0, 1 or 2)`);
  if (origin === 0 && isTruthy(this, compare(this, '<', cookie, 0)))
    throw valueError(`negative seek position ${repr(this, cookie)}`);
  if (typeof cookie !== 'number') throw unsupported(`seeking to ${repr(this, cookie)}`);
  if (origin === 0) return file.seek(cookie);
  if (cookie !== 0)
    throw unsupportedOperation(`can't do nonzero ${origin === 1 ? 'cur' : 'end'}-relative seeks`);
  return file.seek(origin === 1 ? file.tell() : undefined);
}

function truncate(this: Thread, self: TextStream, size: Value = null): Value {
  const file = asFile(self, 'truncate').opened();
  return file.truncate(size === null ? undefined : toSize(this, size));
}

function errorsOf({ description: { name, errors } }: TextStream): Value {
  if (errors === undefined) throw unsupported(`the attribute 'errors' of ${name as string}`);
  return makeStr(errors);
}

export const streamTables = [
  typeTable<TextStream>(streamBaseType, {
    methods: {
      __enter__: [(self) => self.opened(), 0],
      __exit__: [close, 0, Infinity],
      readlines: [readLines, 0, 1],
      writelines: [writeLines, 1],
    },
  }),
  typeTable<TextStream>(streamType, {
    methods: {
      close: [close, 0],
      flush: [flush, 0],
      isatty: [(self) => self.opened('').isTerminal(), 0],
      read: [read, 0, 1],
      readable: [(self) => self.reader !== undefined && !self.opened('').isClosed, 0],
      readline: [readLine, 0, 1],
      seek: [seek, 1, 2],
      seekable: [(self) => !asFile(self, 'seekable').opened('').isClosed, 0],
      tell: [(self) => asFile(self, 'tell').opened().tell(), 0],
      truncate: [truncate, 0, 1],
      writable: [(self) => self.isWritable && !self.opened('').isClosed, 0],
      write: [write, 1],
    },
    properties: {
      closed: (self) => self.isClosed,
      encoding: (self) => makeStr(self.description.encoding),
      errors: errorsOf,
      mode: (self) => self.description.mode,
      name: (self) => self.description.name,
    },
  }),
];
