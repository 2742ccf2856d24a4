/** Python's forms that stand where an expression does. Each gives `undefined` if what comes next is not its form. */
import type * as ast from '../ast.js';
import { PRECEDENCE } from '../rules.js';
import type { TokenReader } from '../token-reader.js';
import { readParameters } from './parameters.js';

export function readNamedExpression(read: TokenReader): ast.NamedExpression | undefined {
  if (!read.atName() || !read.at(':=', 2)) return undefined;
  const target = read.name();
  read.expect(':=');
  const value = read.expression();
  return { kind: 'NamedExpression', span: read.spanFrom(target.span.start), target, value };
}

/** An expression, at a place where `:=` needs no parentheses. */
export function readNamed(read: TokenReader): ast.Expression {
  return readNamedExpression(read) ?? read.expression();
}

/** In a display its operand is no looser than `|`, and in a call it may be any expression. */
export function readStarred(read: TokenReader, minimum = PRECEDENCE.membership + 1): ast.Starred | undefined {
  const { start } = read.next();
  if (!read.accept('*')) return undefined;
  const value = read.expression(minimum);
  return { kind: 'Starred', span: read.spanFrom(start), value };
}

/** `**value` in a dict display. */
export function readMerged(read: TokenReader): ast.Expression | undefined {
  return read.accept('**') ? read.expression(PRECEDENCE.membership + 1) : undefined;
}

/** An expression or, with `unpacking`, a tuple without parentheses. */
export function readValues(read: TokenReader): ast.Expression {
  if (!read.context.dialect.has('unpacking')) return read.expression();
  const { start } = read.next();
  const items = [readStarred(read) ?? read.expression()];
  if (!read.at(',')) return items[0];
  while (read.accept(',') && atValues(read)) items.push(readStarred(read) ?? read.expression());
  return { kind: 'Tuple', span: read.spanFrom(start), items };
}

function atValues(read: TokenReader): boolean {
  return read.atExpression() || read.at('*');
}

export function readYield(read: TokenReader): ast.Yield | ast.YieldFrom | undefined {
  const { start } = read.next();
  if (!read.accept('yield')) return undefined;
  if (read.accept('from')) {
    const value = read.expression();
    return { kind: 'YieldFrom', span: read.spanFrom(start), value };
  }
  const value = atValues(read) ? readValues(read) : undefined;
  return { kind: 'Yield', span: read.spanFrom(start), value };
}

/** What follows the keyword. */
export function readLambda(read: TokenReader, start: number): ast.Lambda {
  const parameters = readParameters(read, ':');
  read.expect(':');
  const body = read.expression();
  return { kind: 'Lambda', span: read.spanFrom(start), ...parameters, body };
}
