/** Diagnostics as text for a terminal. Whatever came from the source is made harmless to print. */
import type { Diagnostic } from './diagnostic.js';
import { codePointName, hasProperty } from './lexical-problems.js';
import { offsetOfColumn } from './source.js';

/** Colours for the parts, such as those of a terminal. */
export interface DiagnosticStyle {
  readonly error: (text: string) => string;
  readonly warning: (text: string) => string;
}

/** How many characters of a long line are shown. */
const WINDOW = 100;
const MARGIN = '    ';

/** `path:line:column: error CODE: message`, then the source line, a caret and any hint. It has no last newline. */
export function formatDiagnostic(diagnostic: Diagnostic, style?: DiagnosticStyle): string {
  const { path, line, column, severity, code, message, hint, sourceLine, span } = diagnostic;
  const paint = style?.[severity] ?? ((text: string) => text);
  const lines = [`${visible(path)}:${line}:${column}: ${paint(`${severity} ${code}`)}: ${visible(message)}`];
  if (sourceLine !== '') {
    const { text, indent, width } = excerpt(sourceLine, column, span.end - span.start);
    lines.push(MARGIN + text, MARGIN + ' '.repeat(indent) + paint('^'.padEnd(width, '~')));
  }
  if (hint !== undefined) lines.push(`${MARGIN}hint: ${visible(hint)}`);
  return lines.join('\n');
}

export interface Excerpt {
  readonly text: string;
  /** The terminal columns before the marked part, and in it. */
  readonly indent: number;
  readonly width: number;
}

/** The part of a line around a column, ready to print. `length` is that of the marked part, in UTF-16 units. */
export function excerpt(line: string, column: number, length: number): Excerpt {
  const start = offsetOfColumn(line, column);
  const from = wholeCharacter(line, Math.max(0, Math.min(start - WINDOW / 2, line.length - WINDOW)));
  const to = wholeCharacter(line, from + WINDOW);
  const end = Math.min(start + length, to);
  const before = (from > 0 ? '...' : '') + visible(line.slice(from, start));
  const marked = visible(line.slice(start, end));
  const after = visible(line.slice(end, to)) + (to < line.length ? '...' : '');
  return { text: before + marked + after, indent: widthOf(before), width: widthOf(marked) };
}

/** Moves an offset out of the middle of a surrogate pair. */
function wholeCharacter(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset + 1 : offset;
}

/** Tabs become spaces. Characters that control a terminal, or that show as nothing, become `<U+200B>`. */
export function visible(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    if (character === '\t') return '    ';
    const isHidden = ['Cc', 'Cf', 'Cs', 'Z'].some((category) => hasProperty(character, category));
    return isHidden ? `<${codePointName(character)}>` : character;
  });
}

/** Hangul, CJK and the full-width forms. */
const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    if (character <= '~') width += 1;
    else if (hasProperty(character, 'Mn') || hasProperty(character, 'Me')) continue;
    else width += WIDE.test(character) || hasProperty(character, 'Emoji_Presentation') ? 2 : 1;
  }
  return width;
}
