/** What one character of a pattern accepts: a class, a category, or a letter in either case. */
import { isAlnum } from '../../library/text/classes.js';
import { CASE_BIT, isDigitCode, isLetterCode } from '../../library/text/code-points.js';
import { decimalValue, isPythonSpace } from '../../library/numbers/unicode-digits.js';
import type { Thread } from '../../runtime/thread.js';
import { ASCII, IGNORECASE } from './flags.js';

export type Test = (point: number) => boolean;
export type Range = readonly [low: number, high: number];

export const NEWLINE = 0x0a;
const UNDERSCORE = 0x5f;
const LAST_CASED = 0x1e943;

const enum Answer {
  Unknown,
  No,
  Yes,
}

/** Remembers what its test said of the lowest code points. */
export class CharacterSet {
  private readonly answers: Uint8Array;

  constructor(
    private readonly test: Test,
    remembered = 0x100,
  ) {
    this.answers = new Uint8Array(remembered);
  }

  has(point: number): boolean {
    const answer: Answer = point < this.answers.length ? this.answers[point] : Answer.Unknown;
    return answer === Answer.Unknown ? this.learn(point) : answer === Answer.Yes;
  }

  private learn(point: number): boolean {
    const isMember = this.test(point);
    if (point < this.answers.length) this.answers[point] = isMember ? Answer.Yes : Answer.No;
    return isMember;
  }
}

export function only(point: number): CharacterSet {
  return new CharacterSet((other) => other === point);
}

let unicodeWords: CharacterSet | undefined;

function isUnicodeWord(point: number): boolean {
  unicodeWords ??= new CharacterSet(
    (one) => one === UNDERSCORE || isAlnum(String.fromCodePoint(one)),
    0x10000,
  );
  return unicodeWords.has(point);
}

const CATEGORIES: Readonly<Record<string, readonly [ascii: Test, unicode: Test]>> = {
  d: [isDigitCode, (point) => decimalValue(point) !== undefined],
  s: [(point) => point === 0x20 || (point >= 0x09 && point <= 0x0d), isPythonSpace],
  w: [(point) => point < 0x80 && isUnicodeWord(point), isUnicodeWord],
};

/** For `\d`, `\s` or `\w`, or with a capital, for its opposite. */
export function category(letter: string, flags: number): Test {
  const test = CATEGORIES[letter.toLowerCase()][flags & ASCII ? 0 : 1];
  return letter in CATEGORIES ? test : (point) => !test(point);
}

export function lowerCase(point: number, flags: number): number {
  if (point < 0x80) return isLetterCode(point) ? point | CASE_BIT : point;
  return flags & ASCII ? point : (String.fromCodePoint(point).toLowerCase().codePointAt(0) as number);
}

/** The same for any two characters that differ only in case, such as s, S and ſ. */
function caseKey(point: number, flags: number): string {
  const lower = String.fromCodePoint(lowerCase(point, flags));
  return flags & ASCII ? lower : lower.toUpperCase();
}

/** A binary search, as a class may have any number of members. */
function inRanges(ranges: readonly Range[]): Test {
  let reach = -1;
  const sorted = ranges.toSorted((a, b) => a[0] - b[0]);
  const reaches = sorted.map(([, high]) => (reach = Math.max(reach, high)));
  return (point) => {
    let [from, to] = [0, sorted.length];
    while (from < to) {
      const middle = (from + to) >> 1;
      if (sorted[middle][0] <= point) from = middle + 1;
      else to = middle;
    }
    return from > 0 && point <= reaches[from - 1];
  };
}

/** Whether a character is in one of the ranges, in any case that the flags allow. */
export function rangeTest(thread: Thread, ranges: readonly Range[], flags: number): Test {
  const isListed = inRanges(ranges);
  if (!(flags & IGNORECASE)) return isListed;
  const keys = new Set<string>();
  for (const [low, high] of ranges) {
    for (let point = low; point <= Math.min(high, LAST_CASED); point++) {
      thread.step();
      keys.add(caseKey(point, flags));
    }
  }
  return (point) => isListed(point) || keys.has(caseKey(point, flags));
}
