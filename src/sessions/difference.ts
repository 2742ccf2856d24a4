/** Where and how two screens differ. */
import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { codePointName } from '../syntax/lexical-problems.js';
import type { Position } from '../syntax/source.js';
import { linesOf } from './golden.js';

const CONTEXT_LINES = 3;
/** The search for the shortest diff takes time that grows with the square of this. */
const MAX_EDITS = 1000;
const MAX_DIFF_LINES = 200;
const MAX_LINE_LENGTH = 400;

export interface LabelledScreen {
  readonly label: string;
  readonly screen: string;
}

export interface Difference {
  /** Of the first character that differs. It is the same in both screens. */
  readonly offset: number;
  readonly position: Position;
  /** Such as `expected "h", found a space`. */
  readonly summary: string;
  readonly diff: string;
}

export function differenceOf(expected: LabelledScreen, actual: LabelledScreen): Difference | undefined {
  if (expected.screen === actual.screen) return undefined;
  const offset = commonLength(expected.screen, actual.screen);
  const before = actual.screen.slice(0, offset).split('\n');
  const lineStart = before[before.length - 1];
  const position = { line: before.length, column: [...lineStart].length + 1 };
  const lines = hunksOf(expected.screen, actual.screen, position.line).flatMap((hunk) => [
    `@@ -${rangeOf(hunk.oldStart, hunk.oldLines)} +${rangeOf(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines.map((line) => clipped(line, lineStart.length)),
  ]);
  return {
    offset,
    position,
    summary: `expected ${nameAt(expected.screen, offset)}, found ${nameAt(actual.screen, offset)}`,
    diff: [`--- ${expected.label}`, `+++ ${actual.label}`, ...shortened(lines), ''].join('\n'),
  };
}

/** The texts must differ. The common part never ends inside a surrogate pair. */
function commonLength(first: string, second: string): number {
  let offset = 0;
  while (first.codePointAt(offset) === second.codePointAt(offset)) offset++;
  return offset;
}

/** Letters of different scripts can look the same, so any but ASCII gets its number too. */
function nameAt(screen: string, offset: number): string {
  const code = screen.codePointAt(offset);
  if (code === undefined) return 'the end of the screen';
  const character = String.fromCodePoint(code);
  if (character === '\n') return 'the end of the line';
  if (character === ' ') return 'a space';
  if (character === '\t') return 'a tab';
  if (/[!-~]/.test(character)) return `"${character}"`;
  return /[\p{C}\p{Z}]/u.test(character)
    ? codePointName(character)
    : `"${character}" (${codePointName(character)})`;
}

function hunksOf(expected: string, actual: string, firstLine: number): StructuredPatchHunk[] {
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_EDITS };
  const whole = structuredPatch('', '', expected, actual, '', '', options);
  if (whole) return whole.hunks;
  // The screens have little in common. What follows the first difference shows that well enough.
  const skipped = Math.max(0, firstLine - 1 - CONTEXT_LINES);
  const [from, to] = [expected, actual].map((screen) =>
    linesOf(screen)
      .slice(skipped, skipped + MAX_DIFF_LINES / 4)
      .join(''),
  );
  return structuredPatch('', '', from, to, '', '', { context: CONTEXT_LINES }).hunks.map((hunk) => ({
    ...hunk,
    oldStart: hunk.oldStart + skipped,
    newStart: hunk.newStart + skipped,
    lines: [...hunk.lines, '\\ More differences follow'],
  }));
}

/** An empty range is named after the line before it. */
function rangeOf(start: number, length: number): string {
  return `${length === 0 ? start - 1 : start},${length}`;
}

/** A long line of the diff keeps its sign, and the part around `focus`. */
function clipped(line: string, focus: number): string {
  const text = line.slice(1);
  if (text.length <= MAX_LINE_LENGTH) return line;
  const from = Math.max(0, Math.min(focus - MAX_LINE_LENGTH / 2, text.length - MAX_LINE_LENGTH));
  const to = from + MAX_LINE_LENGTH;
  return `${line[0]}${from > 0 ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`;
}

function shortened(lines: readonly string[]): readonly string[] {
  const hidden = lines.length - MAX_DIFF_LINES;
  return hidden <= 1 ? lines : [...lines.slice(0, MAX_DIFF_LINES), `\\ ${hidden} more lines of differences`];
}
