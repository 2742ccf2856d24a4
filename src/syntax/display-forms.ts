/** The mathematical characters that stand for ASCII text. Tokens keep them as written, so spans stay true. */

const SYMBOLS: Readonly<Record<string, string>> = {
  '⇒': '=>',
  '≥': '>=',
  '≤': '<=',
  '≠': '!=',
  '×': '*',
  '−': '-',
  '∈': 'in',
  '∧': 'and',
  '∨': 'or',
  '¬': 'not',
  '⟨': '<',
  '⟩': '>',
  '⁺': '+',
  '⁻': '-',
  ᵀ: 'T',
  Σ: 'SUM',
};
const SMALL_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉';

function read(character: string): string {
  const digit = SMALL_DIGITS.indexOf(character);
  return digit >= 0 ? String(digit % 10) : (SYMBOLS[character] ?? character);
}

/** The ASCII spelling of a name, number or symbol. */
export function plain(written: string): string {
  for (let at = 0; at < written.length; at++) {
    if (written.charCodeAt(at) > 0x7f) return Array.from(written, read).join('');
  }
  return written;
}
