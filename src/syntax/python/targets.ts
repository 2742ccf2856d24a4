/** Python's targets. They are parsed as expressions, and then converted. */
import type * as ast from '../ast.js';
import { parseFailure } from '../problem.js';
import { checkSliceTarget, unassignable } from '../targets.js';
import type { TokenReader } from '../token-reader.js';

/** What follows `=>` or `for` with `unpacking` on. */
export function readTargets(read: TokenReader, start: number): ast.Target {
  const first = readStarrable(read);
  if (!read.at(',')) return unstarred(first);
  const targets = [first];
  while (read.accept(',') && (read.atExpression() || read.at('*'))) targets.push(readStarrable(read));
  return { kind: 'Unpack', span: read.spanFrom(start), targets };
}

/** One target, which with `unpacking` on may be several in brackets. */
export function readTarget(read: TokenReader): ast.Target {
  if (!read.context.dialect.has('unpacking')) return read.standardTarget();
  if (!read.atExpression()) read.expected('a name to assign to');
  return unstarred(toTarget(read, read.postfixed()));
}

function readStarrable(read: TokenReader): ast.Target | ast.StarredTarget {
  const { start } = read.next();
  if (!read.accept('*')) return readTarget(read);
  const value = readTarget(read);
  return { kind: 'Starred', span: read.spanFrom(start), value };
}

function unstarred(target: ast.Target | ast.StarredTarget): ast.Target {
  if (target.kind !== 'Starred') return target;
  throw parseFailure(target.span, 'a starred target must be one of several', 'Put a comma after it.');
}

function toTarget(read: TokenReader, node: ast.Expression): ast.Target | ast.StarredTarget {
  checkSliceTarget(node, read.context.dialect);
  switch (node.kind) {
    case 'Name':
    case 'Index':
    case 'Slice':
    case 'Attribute':
      return node;
    case 'Group':
      return unstarred(toTarget(read, node.inner));
    case 'Starred':
      return { ...node, value: unstarred(toTarget(read, node.value)) };
    case 'Tuple':
    case 'List':
      return { kind: 'Unpack', span: node.span, targets: node.items.map((item) => toTarget(read, item)) };
    default:
      throw unassignable(node);
  }
}

/** What follows `del`. Brackets around targets change nothing. */
export function readDelete(read: TokenReader, start: number): ast.Block {
  const written = [read.postfixed()];
  while (read.accept(',') && !read.at('\n')) written.push(read.postfixed());
  return [{ kind: 'Delete', span: read.spanFrom(start), targets: written.flatMap(deletable) }];
}

function deletable(node: ast.Expression): ast.Delete['targets'] {
  switch (node.kind) {
    case 'Name':
    case 'Index':
    case 'Slice':
    case 'Attribute':
      return [node];
    case 'Group':
      return deletable(node.inner);
    case 'Tuple':
    case 'List':
      return node.items.flatMap(deletable);
    default:
      throw parseFailure(node.span, 'only a name, an index, a slice or an attribute can be deleted');
  }
}
