import { inC } from '../../runtime/calls/declared.js';
import { typeError, valueError } from '../../runtime/errors.js';
import type { Access } from '../../runtime/files/disk.js';
import { Halt, unsupported } from '../../runtime/halt.js';
import { asIndex, isTruthy } from '../../runtime/operations/convert.js';
import { isStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import { strArgument } from '../core/arguments.js';
import { toCInt } from '../text/arguments.js';
import { Bytes } from '../text/bytes/bytes.js';
import { encodeStr } from '../text/bytes/transcode.js';
import { onDisk } from './errors.js';
import { FileCoding } from './file-coding.js';
import { TextFile } from './text-file.js';
import type { Newline } from './text-reader.js';

/** Opening a file is as much work as copying this many bytes. */
const OPENING_COST = 1024;

function optionalText(value: Value, name: string): string | null {
  if (value === null) return null;
  if (!isStr(value)) throw typeError(`open() argument '${name}' must be str or None, not ${typeName(value)}`);
  return withoutNull(textOf(value));
}

function withoutNull(text: string): string {
  if (text.includes('\0')) throw valueError('embedded null character');
  return text;
}

function nameOf(thread: Thread, file: Value): Str {
  if (asIndex(thread, file) !== undefined) throw unsupported('opening a file descriptor');
  const name = (isObject(file) ? file.callSpecial?.(thread, '__fspath__') : undefined) ?? file;
  if (name instanceof Bytes) throw unsupported('a path of bytes');
  if (!isStr(name)) throw typeError(`expected str, bytes or os.PathLike object, not ${typeName(name)}`);
  return name;
}

function checkMode(mode: string): void {
  if (/[^rwaxtb+]/.test(mode) || new Set(mode).size < mode.length)
    throw valueError(`invalid mode: '${mode}'`);
  if (mode.includes('t') && mode.includes('b')) throw valueError("can't have text and binary mode at once");
  if (/[rwax].*[rwax]/.test(mode)) throw valueError('must have exactly one of create/read/write/append mode');
}

function refuseBinary(textArguments: Readonly<Record<string, string | null>>): never {
  const given = Object.keys(textArguments).find((name) => textArguments[name] !== null);
  if (given) throw valueError(`binary mode doesn't take ${given} argument`);
  throw unsupported('a binary file');
}

function accessOf(mode: string): Access {
  const access = /[rwax]/.exec(mode)?.[0];
  if (access) return access as Access;
  throw valueError('Must have exactly one of create/read/write/append mode and at most one plus');
}

function pathOf(thread: Thread, name: Str): string {
  const path = textOf(name);
  if (/[\udc80-\udcff]/u.test(path)) throw unsupported('a path that is not UTF-8');
  encodeStr(thread, name, { encoding: 'utf-8', errors: 'strict' });
  if (path.includes('\0')) throw valueError('embedded null byte');
  return path;
}

function checkNewline(newline: string | null): asserts newline is Newline {
  if (newline !== null && !/^\r?\n?$/.test(newline)) throw valueError(`illegal newline value: ${newline}`);
}

function noFiles(): Halt {
  return new Halt(
    { kind: 'unsupported', construct: "the name 'open'" },
    "'open' is not supported until files are granted: use --files FOLDER, a session's NAME.files/, or the API's files",
  );
}

/** The checks come in CPython's order, in which the file is created before its encoding is looked at. */
function open(
  this: Thread,
  file: Value,
  modeValue: Value = 'r',
  bufferingValue: Value = -1,
  encodingValue: Value = null,
  errorsValue: Value = null,
  newlineValue: Value = null,
  closesDescriptor: Value = true,
  opener: Value = null,
): Value {
  const mode = withoutNull(strArgument(modeValue, "open() argument 'mode'"));
  const buffering = toCInt(this, bufferingValue);
  const encoding = optionalText(encodingValue, 'encoding');
  const errors = optionalText(errorsValue, 'errors');
  const newline = optionalText(newlineValue, 'newline');
  const name = nameOf(this, file);
  checkMode(mode);
  if (mode.includes('b'))
    refuseBinary({ 'an encoding': encoding, 'an errors': errors, 'a newline': newline });
  const path = pathOf(this, name);
  const access = accessOf(mode);
  if (!isTruthy(this, closesDescriptor)) throw valueError('Cannot use closefd=False with file name');
  if (opener !== null) throw unsupported("the 'opener' of a file");

  const { disk } = this.host;
  if (!disk) throw noFiles();
  this.charge(OPENING_COST);
  const stored = onDisk(this, () => disk.open(path, access, /[wax+]/.test(mode)), name);
  if (buffering === 0) throw valueError("can't have unbuffered text I/O");
  checkNewline(newline);
  const description = {
    name,
    mode,
    encoding: encoding === null || encoding === 'locale' ? 'UTF-8' : encoding,
    errors: errors ?? 'strict',
  };
  const coding = new FileCoding(this, description.encoding, description.errors);
  return new TextFile(this, description, stored, coding, newline);
}

export const openEntry = inC(
  open,
  'file, mode=, buffering=, encoding=, errors=, newline=, closefd=, opener=',
);
