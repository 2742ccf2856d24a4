/** The parts of a pattern that stand for one character: literals, escapes and classes. */
import { unsupported } from '../../runtime/halt.js';
import { quote } from '../../runtime/operations/repr.js';
import { category, CharacterSet, rangeTest, type Range, type Test } from './character-set.js';
import { IGNORECASE } from './flags.js';
import { CONTROL_ESCAPES, LETTER_ESCAPE, OCTAL_DIGIT, type Scanner } from './scanner.js';
import type { Node } from './tree.js';

const HEX_DIGIT_COUNTS: Readonly<Partial<Record<string, number>>> = { '\\x': 2, '\\u': 4, '\\U': 8 };
const UNTERMINATED = 'unterminated character set';

export function setNode(test: Test): Node {
  return { kind: 'set', set: new CharacterSet(test) };
}

export function literalNode(scanner: Scanner, point: number, flags: number): Node {
  return flags & IGNORECASE
    ? setNode(rangeTest(scanner.thread, [[point, point]], flags))
    : { kind: 'literal', point };
}

/** Gives the code point that starts with this token, or the letter of a category such as `\d`. */
export function readCharacter(scanner: Scanner, token: string): number | string {
  if (!token.startsWith('\\')) return token.codePointAt(0) as number;
  if (/[dsw]/i.test(token)) return token[1];
  if (OCTAL_DIGIT.test(token[1])) return scanner.takeOctal(token);
  const point = CONTROL_ESCAPES[token] ?? readHex(scanner, token);
  if (point !== undefined) return point;
  if (token === '\\N') refuseName(scanner);
  if (LETTER_ESCAPE.test(token) || /\d/.test(token)) scanner.fail(`bad escape ${token}`, token);
  return token.codePointAt(1) as number;
}

/** There is no table of characters' names here, so only what could not be one gets Python's error. */
function refuseName(scanner: Scanner): never {
  if (!scanner.accept('{')) scanner.fail('missing {');
  const name = scanner.takeName('}', 'character name');
  if (/^[a-z][a-z\d -]+$/i.test(name)) throw unsupported(`the escape \\N{${name}}`);
  return scanner.fail(`undefined character name ${quote(name)}`, `\\N{${name}}`);
}

function readHex(scanner: Scanner, token: string): number | undefined {
  const count = HEX_DIGIT_COUNTS[token];
  if (count === undefined) return undefined;
  const digits = scanner.takeWhile(/^[\da-f]$/i, count);
  const [escape, point] = [token + digits, parseInt(digits, 16)];
  if (digits.length < count) scanner.fail(`incomplete escape ${escape}`, escape);
  if (point > 0x10ffff) scanner.fail(`bad escape ${escape}`, escape);
  return point;
}

/** Reads on from a `[`. */
export function readClass(scanner: Scanner, flags: number): Node {
  const start = scanner.position - 1;
  const take = (): string => scanner.take() || scanner.failAt(UNTERMINATED, start);
  const isNegated = scanner.accept('^');
  const ranges: Range[] = [];
  const letters = new Set<string>();
  const add = (member: number | string): unknown =>
    typeof member === 'string' ? letters.add(member) : ranges.push([member, member]);
  do {
    const first = take();
    const low = readCharacter(scanner, first);
    if (!scanner.accept('-')) add(low);
    else if (scanner.next === ']') [low, '-'.charCodeAt(0)].forEach(add);
    else ranges.push(readRange(scanner, low, first, take()));
  } while (!scanner.accept(']'));
  const tests = [
    rangeTest(scanner.thread, ranges, flags),
    ...[...letters].map((letter) => category(letter, flags)),
  ];
  return setNode((point) => tests.some((test) => test(point)) !== isNegated);
}

function readRange(scanner: Scanner, low: number | string, first: string, last: string): Range {
  const high = readCharacter(scanner, last);
  if (typeof low === 'number' && typeof high === 'number' && low <= high) return [low, high];
  return scanner.fail(`bad character range ${first}-${last}`, `${first}-${last}`);
}
