/** Each reads on from the `for` after an element, up to and with the closing bracket. `start` is the opening one. */
import type * as ast from '../ast.js';
import type { TokenReader } from '../token-reader.js';

export function readListComprehension(
  read: TokenReader,
  element: ast.Expression,
  start: number,
): ast.Expression {
  const clauses = readClauses(read, ']');
  return listComprehension(element, clauses, read.spanFrom(start));
}

/** What standard EML can spell keeps its standard node. */
export function listComprehension(
  element: ast.Expression,
  clauses: readonly ast.Clause[],
  span: ast.Expression['span'],
): ast.Expression {
  const [{ target, iterable, conditions }] = clauses;
  if (clauses.length > 1 || conditions.length > 1)
    return { kind: 'ListComprehension', span, element, clauses };
  return { kind: 'Comprehension', span, element, target, iterable, condition: conditions.at(0) };
}

/** A dict comprehension if there is a key, and else a set comprehension. */
export function readBracedComprehension(
  read: TokenReader,
  { key, value }: ast.MergedDict['entries'][number],
  start: number,
): ast.Expression {
  const clauses = readClauses(read, '}');
  const span = read.spanFrom(start);
  return key
    ? { kind: 'DictComprehension', span, key, value, clauses }
    : { kind: 'SetComprehension', span, element: value, clauses };
}

export function readGenerator(read: TokenReader, element: ast.Expression, start: number): ast.Expression {
  const clauses = readClauses(read, ')');
  return { kind: 'GeneratorExpression', span: read.spanFrom(start), element, clauses };
}

function readClauses(read: TokenReader, closer: string): ast.Clause[] {
  const takesSeveral = read.context.dialect.has('comprehensions');
  const clauses: ast.Clause[] = [];
  do {
    const { start } = read.next();
    read.expect('for');
    const target = read.loopTarget();
    read.expect('in');
    const iterable = read.expression();
    const conditions: ast.Expression[] = [];
    while ((takesSeveral || conditions.length === 0) && read.accept('if')) conditions.push(read.expression());
    clauses.push({ kind: 'Clause', span: read.spanFrom(start), target, iterable, conditions });
  } while (takesSeveral && read.at('for'));
  read.expect(closer);
  return clauses;
}
