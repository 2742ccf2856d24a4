/** Cuts a hot block into parts, each small enough for V8 to compile with all its nodes in line. */
import type * as ast from '../syntax/ast.js';
import { forEachChild } from '../syntax/walk.js';

const MAX_NODES = 56;

export function partition(statements: ast.Block): ast.Block[] {
  const parts: ast.Statement[][] = [];
  let room = 0;
  for (const statement of statements) {
    const size = sizeOf(statement);
    if (size > room) {
      parts.push([]);
      room = MAX_NODES;
    }
    parts[parts.length - 1].push(statement);
    room -= size;
  }
  return parts;
}

/** The body of a loop or a definition is a hot spot of its own, and does not count. */
function sizeOf(node: ast.AnyNode): number {
  if (node.kind === 'For') return 1 + sizeOf(node.iterable);
  if (node.kind === 'While' || node.kind === 'Function' || node.kind === 'Lambda' || node.kind === 'Class')
    return 1;
  let size = 1;
  forEachChild(node, (child) => void (size += sizeOf(child)));
  return size;
}
