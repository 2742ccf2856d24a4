/**
 * Python's classes of characters, as tests on a whole text. They rest on the engine's Unicode data, but for
 * the properties that it does not expose, which are listed as of Unicode 16.
 */
import { replaceCharacters } from '../../runtime/values/replace.js';
import { CASE_BIT, isAscii, isDigitCode, isLetterCode } from './code-points.js';
import { endOfRun } from './split.js';

const MAX_WORD_LENGTH = 32;

/** The digits that are not decimal: superscripts, circled digits and the like. */
const OTHER_DIGITS =
  /[\xb2\xb3\xb9\u1369-\u1371\u19da\u2070\u2074-\u2079\u2080-\u2089\u2460-\u2468\u2474-\u247c\u2488-\u2490\u24ea\u24f5-\u24fd\u24ff\u2776-\u277e\u2780-\u2788\u278a-\u2792\u{10a40}-\u{10a43}\u{10e60}-\u{10e68}\u{11052}-\u{1105a}\u{1f100}-\u{1f10a}]/gu;

/** The Han characters that have a numeric value. */
const HAN_NUMERALS =
  /[\u3405\u3483\u382a\u3b4d\u4e00\u4e03\u4e07\u4e09\u4e24\u4e5d\u4e8c\u4e94\u4e96\u4eac\u4ebf\u4ec0\u4edf\u4ee8\u4f0d\u4f70\u4fe9\u5006\u5104\u5146\u5169\u516b\u516d\u5341\u5343\u5344\u5345\u534c\u53c1\u53c2\u53c3\u53c4\u56db\u58f1\u58f9\u5e7a\u5efe\u5eff\u5f0c\u5f0d\u5f0e\u5f10\u62d0\u62fe\u634c\u67d2\u6d1e\u6f06\u7396\u767e\u7695\u79ed\u8086\u842c\u8cae\u8cb3\u8d30\u920e\u94a9\u9621\u9646\u964c\u9678\u96f6\uf96b\uf973\uf978\uf9b2\uf9d1\uf9d3\uf9fd\u{20001}\u{20064}\u{200e2}\u{20121}\u{2092a}\u{20983}\u{2098c}\u{2099c}\u{20aea}\u{20afd}\u{20b19}\u{22390}\u{22998}\u{23b1b}\u{2626d}\u{2f890}]/gu;

/** Compiled on first use: the engine looks up a literal's Unicode properties while it loads the script. */
function matcher(source: string): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(source, 'u')).test(text);
}

const hasNonLetter = matcher('\\P{L}');
const hasNonAlphanumeric = matcher('[^\\p{L}\\p{N}]');
const hasNonDecimal = matcher('\\P{Nd}');
const hasNonNumber = matcher('\\P{N}');
const startsAsName = matcher('^[_\\p{XID_Start}]');
const hasNonNamePart = matcher('\\P{XID_Continue}');
const hasUpperOrTitle = matcher('[\\p{Uppercase}\\p{Lt}]');
const hasLowerOrTitle = matcher('[\\p{Lowercase}\\p{Lt}]');
export const hasCased = matcher('\\p{Cased}');

/** A loop is done with a short word before a pattern has started. It gives `undefined` for any other text. */
function allAscii(text: string, test: (code: number) => boolean): boolean | undefined {
  if (text.length > MAX_WORD_LENGTH) return undefined;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (!test(code)) return code < 0x80 ? false : undefined;
  }
  return text !== '';
}

function isAlnumCode(code: number): boolean {
  return isLetterCode(code) || isDigitCode(code);
}

export function isAlpha(text: string): boolean {
  return allAscii(text, isLetterCode) ?? !hasNonLetter(text);
}

export function isAlnum(text: string): boolean {
  return allAscii(text, isAlnumCode) ?? !hasNonAlphanumeric(text);
}

export function isDecimal(text: string): boolean {
  return allAscii(text, isDigitCode) ?? !hasNonDecimal(text);
}

function zeroed(text: string, digits: RegExp): string {
  return replaceCharacters(undefined, text, digits, () => '0');
}

export function isDigit(text: string): boolean {
  return (
    allAscii(text, isDigitCode) ??
    (isDecimal(text) || (!isAscii(text) && isDecimal(zeroed(text, OTHER_DIGITS))))
  );
}

export function isNumeric(text: string): boolean {
  return text !== '' && !hasNonNumber(zeroed(text, HAN_NUMERALS));
}

export function isSpace(text: string): boolean {
  return text !== '' && endOfRun(text, 0, true) === text.length;
}

export function isIdentifier(text: string): boolean {
  return startsAsName(text) && !hasNonNamePart(text);
}

/** Whether a short ASCII text has letters, all with this `CASE_BIT`. It gives `undefined` for any other text. */
function isAsciiCase(text: string, caseBit: number): boolean | undefined {
  if (text.length > MAX_WORD_LENGTH) return undefined;
  let hasLetter = false;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code >= 0x80) return undefined;
    if (!isLetterCode(code)) continue;
    if ((code & CASE_BIT) !== caseBit) return false;
    hasLetter = true;
  }
  return hasLetter;
}

export function isLower(text: string): boolean {
  return isAsciiCase(text, CASE_BIT) ?? (hasCased(text) && !hasUpperOrTitle(text));
}

export function isUpper(text: string): boolean {
  return isAsciiCase(text, 0) ?? (hasCased(text) && !hasLowerOrTitle(text));
}

/** Each run of cased characters is lowercase in all but its first. */
export function isTitle(text: string): boolean {
  let isInWord = false;
  for (const character of text) {
    const isCased = hasCased(character);
    if (isCased && isLower(character) !== isInWord) return false;
    isInWord = isCased;
  }
  return hasCased(text);
}
