/** Changes of case. The engine has the full mappings to upper and lower case; the others follow from those. */
import { CODES_PER_CALL } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { hasCased, isLower, isUpper } from './classes.js';
import { CASE_BIT, characterAt, isAscii, isLetterCode, mapCharacters } from './code-points.js';

/** The title forms of the letters that are two in one, by their lower forms. */
const DIGRAPHS: ReadonlyMap<string, string> = new Map([
  ['ǆ', 'ǅ'],
  ['ǉ', 'ǈ'],
  ['ǌ', 'ǋ'],
  ['ǳ', 'ǲ'],
]);
/** Georgian has capitals, but starts no word with them. */
const GEORGIAN = /[\u10d0-\u10ff]/;
/** Cherokee folds to its capitals, which were in Unicode first. */
const CHEROKEE = /[\u13a0-\u13fd\uab70-\uabbf]/;
const IOTA_SUBSCRIPT = '\u0345';

function titleOf(character: string): string {
  const upper = character.toUpperCase();
  if (character < '\x80' || character === 'ŉ') return upper;
  if (GEORGIAN.test(character)) return character;
  const first = characterAt(upper, 0);
  if (first === upper) return DIGRAPHS.get(character.toLowerCase()) ?? upper;
  if (!character.normalize('NFD').endsWith(IOTA_SUBSCRIPT)) return first + upper.slice(1).toLowerCase();
  // Upper case makes a letter of the subscript, while title case keeps it.
  const spelled = upper.slice(0, -1) + IOTA_SUBSCRIPT;
  const composed = spelled.normalize('NFC');
  return composed.length === 1 ? composed : spelled;
}

function foldOf(character: string): string {
  if (CHEROKEE.test(character)) return character.toUpperCase();
  return character === 'ı' ? character : character.toLowerCase().toUpperCase().toLowerCase();
}

/** `choose` also gets the character's lower form in its place, as a sigma's depends on its neighbours. */
function recase(thread: Thread, text: string, choose: (character: string, lower: string) => string): string {
  const lowered = text.toLowerCase();
  let offset = 0;
  return mapCharacters(thread, text, (character) => {
    const start = offset;
    offset += character.toLowerCase().length;
    return choose(character, lowered.slice(start, offset));
  });
}

export function capitalize(text: string): string {
  const first = characterAt(text, 0);
  return titleOf(first) + text.toLowerCase().slice(first.toLowerCase().length);
}

/** Flips the case of each letter that `flips` picks, given whether it is upper case and whether a letter precedes. */
function recaseAscii(text: string, flips: (isUpper: boolean, isInWord: boolean) => boolean): string {
  let result = '';
  let isInWord = false;
  for (let start = 0; start < text.length; start += CODES_PER_CALL) {
    const codes = new Array<number>(Math.min(CODES_PER_CALL, text.length - start));
    for (let index = 0; index < codes.length; index++) {
      const code = text.charCodeAt(start + index);
      const isLetter = isLetterCode(code);
      codes[index] = isLetter && flips((code & CASE_BIT) === 0, isInWord) ? code ^ CASE_BIT : code;
      isInWord = isLetter;
    }
    result += String.fromCharCode(...codes);
  }
  return result;
}

export function title(text: string, thread: Thread): string {
  if (isAscii(text)) return recaseAscii(text, (isUpper, isInWord) => isUpper === isInWord);
  let isInWord = false;
  return recase(thread, text, (character, lower) => {
    const chosen = isInWord ? lower : titleOf(character);
    isInWord = hasCased(character);
    return chosen;
  });
}

export function swapcase(text: string, thread: Thread): string {
  if (isAscii(text)) return recaseAscii(text, () => true);
  return recase(thread, text, (character, lower) => {
    if (isUpper(character)) return lower;
    return isLower(character) ? character.toUpperCase() : character;
  });
}

export function casefold(text: string, thread: Thread): string {
  return isAscii(text) ? text.toLowerCase() : mapCharacters(thread, text, foldOf);
}
