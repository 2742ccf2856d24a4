/** `str` and `repr` of an array, under numpy's default print options. */
import type { Thread } from '../../runtime/thread.js';
import { elementTexts } from './element-text.js';
import { shapeText, type Grid } from './grid.js';

const LINE_WIDTH = 75;
/** A larger array shows only the edges of each axis. */
const SUMMARY_THRESHOLD = 1000;
const EDGE_ITEMS = 3;
const GAP = '...';
const REPR_PREFIX = 'array(';

export function arrayStr(thread: Thread, grid: Grid): string {
  return layOut(thread, grid, '', 0, LINE_WIDTH);
}

export function arrayRepr(thread: Thread, grid: Grid): string {
  const body = REPR_PREFIX + layOut(thread, grid, ',', REPR_PREFIX.length, LINE_WIDTH - 1);
  const details: string[] = [];
  if (grid.size > SUMMARY_THRESHOLD || (grid.size === 0 && grid.rank > 1)) {
    details.push(`shape=${shapeText(grid.shape, ', ')}`);
  }
  if (grid.size === 0) details.push(`dtype=${grid.dtype}`);
  if (details.length === 0) return `${body})`;
  const ending = `${details.join(', ')})`;
  const lastLine = `${body.slice(body.lastIndexOf('\n') + 1)}, ${ending}`;
  return `${body},${lastLine.length > LINE_WIDTH ? `\n${' '.repeat(REPR_PREFIX.length)}` : ' '}${ending}`;
}

/** The parts along the first axis that are shown, with `undefined` where the rest are left out. */
function shownParts(grid: Grid, isSummary: boolean): (Grid | undefined)[] {
  const [length] = grid.shape;
  const run = (start: number, count: number): Grid[] =>
    Array.from({ length: count }, (_, index) => grid.at(start + index));
  if (!isSummary || length <= 2 * EDGE_ITEMS) return run(0, length);
  return [...run(0, EDGE_ITEMS), undefined, ...run(length - EDGE_ITEMS, EDGE_ITEMS)];
}

/** `margin` is the column of the opening bracket. */
function layOut(thread: Thread, grid: Grid, comma: string, margin: number, width: number): string {
  if (grid.size === 0) return '[]';
  const isSummary = grid.size > SUMMARY_THRESHOLD;
  const rows = (grid.rank === 1 ? [grid] : shownParts(grid, isSummary)).map(
    (row) => row && shownParts(row, isSummary),
  );
  const elements = rows.flat().flatMap((cell) => {
    thread.step();
    return cell ? [cell.first] : [];
  });
  const texts = elementTexts(elements, grid.dtype);
  let taken = 0;
  const lines = rows.map((row) => {
    const words = row?.map((cell) => (cell ? texts[taken++] : GAP));
    return words ? wrapRow(words, comma, margin + grid.rank, width - grid.rank) : GAP;
  });
  return grid.rank === 1 ? lines[0] : `[${lines.join(`${comma}\n${' '.repeat(margin + 1)}`)}]`;
}

/** Words start at the column `indent`, and go on a new line if they would pass `width`. */
function wrapRow(words: readonly string[], comma: string, indent: number, width: number): string {
  const lines: string[] = [];
  let line = '';
  words.forEach((word, index) => {
    if (line !== '' && indent + line.length + word.length > width) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += index < words.length - 1 ? `${word}${comma} ` : word;
  });
  return `[${[...lines, line].join(`\n${' '.repeat(indent)}`)}]`;
}
