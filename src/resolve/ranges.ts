/** The bounds of `[first:last]`. */
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { numberValue } from '../syntax/forms.js';
import type { Span } from '../syntax/source.js';
import type { ResolvedModule } from './resolved.js';

export type RangeStop = ReturnType<ResolvedModule['rangeStop']>;

/** The number literal that this is, apart from a sign and parentheses. */
function signedLiteral(bound: ast.Expression): { literal: ast.NumberLiteral; negative: boolean } | undefined {
  const outer = ungrouped(bound);
  const signed = outer.kind === 'Unary' && outer.operator !== '~';
  const literal = signed ? ungrouped(outer.operand) : outer;
  return literal.kind === 'Number' ? { literal, negative: signed && outer.operator === '-' } : undefined;
}

function isFractional(literal: ast.NumberLiteral): boolean {
  return literal.isFloat && !Number.isInteger(numberValue(literal));
}

export function isFractionalLiteral(bound: ast.Expression): boolean {
  const signed = signedLiteral(bound);
  return signed !== undefined && isFractional(signed.literal);
}

/** A literal is folded, `X - 1` becomes `X`, and anything else has 1 added at run time. */
export function rangeStop({ last }: ast.InclusiveRange): RangeStop {
  const signed = signedLiteral(last);
  if (signed && !isFractional(signed.literal)) {
    const magnitude = BigInt(numberValue(signed.literal));
    return {
      expression: integer((signed.negative ? -magnitude : magnitude) + 1n, last.span),
      addsOne: false,
    };
  }
  const minuend = withoutMinusOne(ungrouped(last));
  return { expression: minuend ?? last, addsOne: minuend === undefined };
}

function integer(value: bigint, span: Span): ast.Expression {
  if (value < 0n) return { kind: 'Unary', span, operator: '-', operand: integer(-value, span) };
  return { kind: 'Number', span, text: String(value), isFloat: false };
}

function withoutMinusOne(bound: ast.Expression): ast.Expression | undefined {
  if (bound.kind !== 'Arithmetic') return undefined;
  const { operator, operand } = bound.rest[bound.rest.length - 1];
  const subtrahend = ungrouped(operand);
  if (operator !== '-' || subtrahend.kind !== 'Number' || subtrahend.text !== '1') return undefined;
  const rest = bound.rest.slice(0, -1);
  const end = rest.at(-1)?.operand.span.end;
  return end === undefined ? bound.first : { ...bound, span: { start: bound.span.start, end }, rest };
}
