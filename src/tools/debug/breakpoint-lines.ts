/** The lines on which a program can stop. */
import type * as ast from '../../syntax/ast.js';
import { reachablesIn, type Reachable } from '../../syntax/forms.js';
import type { Source, Span } from '../../syntax/source.js';
import { walk } from '../../syntax/walk.js';

/**
 * Gives a function from the line that a breakpoint is put on to the line where it stops: that of the statement which
 * the line continues, or else the next that has one.
 */
export function breakpointLines(source: Source, program: ast.Program): (line: number) => number | undefined {
  const stops = new Map<number, number>();
  const cover = ({ start, end }: Span): void => {
    const first = source.lineAt(start);
    for (let line = source.lineAt(Math.max(start, end - 1)); line >= first; line--) stops.set(line, first);
  };
  for (const place of reachablesIn(program.body)) cover(headOf(place));
  walk(program, (node) => {
    if (node.kind === 'Lambda') cover(node.body.span);
    if (node.kind === 'GeneratorExpression') cover(node.element.span);
  });
  const lines = [...stops.keys()].sort((first, second) => first - second);
  return (line) => stops.get(lines.find((each) => each >= line) ?? 0);
}

/** Without the blocks under it. */
function headOf(place: Reachable): Span {
  const { start } = place.span;
  switch (place.kind) {
    case 'If':
      return { start, end: place.branches[0].test.span.end };
    case 'Branch':
    case 'While':
      return { start, end: place.test.span.end };
    case 'For':
      return { start, end: place.iterable.span.end };
    case 'Function':
    case 'Class':
      return { start, end: place.name.span.end };
    case 'Try':
    case 'Handler':
    case 'With':
      return { start, end: start };
    default:
      return place.span;
  }
}
