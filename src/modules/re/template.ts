/** Replacement templates, such as `\1-\g<name>`. */
import { indexError, typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { quote } from '../../runtime/operations/repr.js';
import { hash } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { ByteString } from '../../runtime/values/byte-string.js';
import { isStr, textOf, type Str } from '../../runtime/values/text.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import type { Spans } from './matcher.js';
import { CONTROL_ESCAPES, LETTER_ESCAPE, Scanner } from './scanner.js';
import type { Subject } from './subject.js';
import type { Tree } from './tree.js';

/** Text, and the numbers of groups. */
export type Template = readonly (string | number)[];

export function textArgument(value: Value): Str {
  if (isStr(value)) return value;
  if (value instanceof ByteString) throw unsupported("the module 're' on bytes");
  throw typeError(`decoding to str: need a bytes-like object, ${typeName(value)} found`);
}

export function parseTemplate(thread: Thread, tree: Tree, value: Value): Template {
  if (!isStr(value)) hash(thread, value);
  const source = textArgument(value);
  thread.charge(source.length);
  if (!textOf(source).includes('\\')) return [textOf(source)];
  const scanner = new Scanner(thread, source);
  const parts: (string | number)[] = [];
  let text = '';
  while (scanner.next !== '') {
    const part = readPart(scanner, tree);
    if (typeof part === 'number') parts.push(text, part);
    text = typeof part === 'number' ? '' : text + part;
  }
  return [...parts, text].filter((part) => part !== '');
}

function readPart(scanner: Scanner, tree: Tree): string | number {
  const token = scanner.take();
  if (token === '\\g') return readGroupName(scanner, tree);
  if (/^\\\d/.test(token)) {
    const numbered = scanner.takeNumbered(token);
    return 'point' in numbered
      ? String.fromCharCode(numbered.point)
      : existingGroup(scanner, tree, numbered.digits, '');
  }
  const point = CONTROL_ESCAPES[token];
  if (point !== undefined) return String.fromCharCode(point);
  return LETTER_ESCAPE.test(token) ? scanner.fail(`bad escape ${token}`, token) : token;
}

function readGroupName(scanner: Scanner, tree: Tree): number {
  if (!scanner.accept('<')) scanner.fail('missing <');
  const name = scanner.takeName('>');
  if (/^\d+$/.test(name)) return existingGroup(scanner, tree, name, '>');
  scanner.checkName(name);
  const group = tree.groupNumbers.get(name);
  if (group === undefined) throw indexError(`unknown group name ${quote(name)}`);
  return group;
}

function existingGroup(scanner: Scanner, tree: Tree, digits: string, closer: string): number {
  if (Number(digits) > tree.groupCount)
    scanner.fail(`invalid group reference ${BigInt(digits)}`, digits + closer);
  return Number(digits);
}

/** A group that took no part gives nothing. */
export function expandTemplate(template: Template, subject: Subject, spans: Spans): string {
  let text = '';
  let length = 0;
  for (const part of template) {
    const piece = typeof part === 'string' ? part : subject.slice(spans[2 * part], spans[2 * part + 1]);
    subject.thread.step();
    subject.thread.checkSize((length += piece.length));
    text += textOf(piece);
  }
  return text;
}
