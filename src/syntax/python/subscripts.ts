import type * as ast from '../ast.js';
import type { TokenReader } from '../token-reader.js';
import { readNamed, readStarred } from './expressions.js';

/** What follows the `[` after an object, with `slices` or `unpacking` on. The object starts at `from`. */
export function readSubscript(
  read: TokenReader,
  object: ast.Expression,
  from: number,
): ast.Index | ast.Slice {
  const index = readIndex(read);
  read.expect(']');
  const span = read.spanFrom(from);
  return index.kind === 'SliceItem'
    ? { ...index, kind: 'Slice', span, object }
    : { kind: 'Index', span, object, index };
}

function readIndex(read: TokenReader): ast.Expression {
  if (!read.context.dialect.has('unpacking')) return readItem(read);
  const { start } = read.next();
  const items = [readStarred(read, 0) ?? readItem(read)];
  if (!read.at(',') && items[0].kind !== 'Starred') return items[0];
  while (read.accept(',') && !read.at(']')) items.push(readStarred(read, 0) ?? readItem(read));
  return { kind: 'Tuple', span: read.spanFrom(start), items };
}

function readItem(read: TokenReader): ast.Expression {
  if (read.at(']')) read.expected('an index');
  const from = read.next().start;
  const start = read.at(':') ? undefined : readNamed(read);
  if (start && !read.at(':')) return start;
  const stop = readBound(read);
  const step = read.context.dialect.has('slices') && read.at(':') ? readBound(read) : undefined;
  return { kind: 'SliceItem', span: read.spanFrom(from), start, stop, ...(step && { step }) };
}

/** A colon, and the bound after it if there is one. */
function readBound(read: TokenReader): ast.Expression | undefined {
  read.expect(':');
  return [':', ',', ']'].some((text) => read.at(text)) ? undefined : read.expression();
}
