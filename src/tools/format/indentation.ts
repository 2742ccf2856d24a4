/** How deep each line is. */
import { closes, opens } from '../../syntax/brackets.js';
import type { WrittenLine } from './lines.js';

export interface PlacedLine extends WrittenLine {
  readonly depth: number;
  /** Whether a bracket is open at its start. */
  readonly continues: boolean;
}

/**
 * A statement is as deep as its block. Inside brackets a line is one deeper than the line that opened the
 * innermost, but one that starts by closing it goes back to that line's depth.
 */
export function placeLines(lines: readonly WrittenLine[]): PlacedLine[] {
  /** The width of the margin of each open block. */
  const blocks = [0];
  /** For each open bracket, the depth of the line that opened it. */
  const brackets: number[] = [];
  const nextMargins = marginsOfNextCode(lines);
  return lines.map((line, index) => {
    const opener = brackets.at(-1);
    const first = line.tokens.at(0);
    let depth: number;
    if (opener !== undefined) depth = first && closes(first.tokenType) ? opener : opener + 1;
    else if (first) depth = enterBlock(blocks, line.margin.length);
    else depth = commentDepth(blocks, line.margin.length, nextMargins[index]);
    for (const { tokenType } of line.tokens) {
      if (opens(tokenType)) brackets.push(depth);
      else if (closes(tokenType)) brackets.pop();
    }
    return { ...line, depth, continues: opener !== undefined };
  });
}

function enterBlock(blocks: number[], margin: number): number {
  while (margin < blocks[blocks.length - 1]) blocks.pop();
  if (margin > blocks[blocks.length - 1]) blocks.push(margin);
  return blocks.length - 1;
}

/** A comment goes with the code after it, unless its margin keeps it in a block that ends there. */
function commentDepth(blocks: readonly number[], margin: number, nextMargin: number): number {
  if (nextMargin > blocks[blocks.length - 1]) return blocks.length;
  return blocks.findLastIndex((block) => block <= Math.max(margin, nextMargin));
}

function marginsOfNextCode(lines: readonly WrittenLine[]): number[] {
  let next = 0;
  return lines
    .toReversed()
    .map(({ tokens, margin }) => (next = tokens.length > 0 ? margin.length : next))
    .reverse();
}
