/**
 * `(a * b + c) % m`, with or without the `+ c`: the step of every random generator and rolling hash. The product
 * is often past 2^53 while the result never is, so it is worth finding without a bigint.
 */
import type { BinaryOperator, Value } from '../runtime/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import type { Evaluate } from './nodes.js';
import { buildCombine, MAX_NESTED_CHAIN, type Combine } from './operators.js';
import { reduce } from './plain-arithmetic.js';

/** Up to this, half of one factor times the other is exact. */
const MAX_MODULUS = 2 ** 32;
const HALF = 2 ** 16;

/** Gives `undefined` for an expression of any other form. */
export function buildModularProduct(builder: Builder, node: ast.Arithmetic): Evaluate | undefined {
  const remainder = lastLink(node, '%');
  const sum = remainder && lastLink(remainder.left, '+');
  const product = remainder && lastLink(sum?.left ?? remainder.left, '*');
  if (!product) return undefined;
  const combine = (operator: BinaryOperator): Combine => buildCombine(builder, { operator, span: node.span });
  const [multiply, add, modulo] = [combine('*'), combine('+'), combine('%')];
  const left = builder.expression(product.left);
  const right = builder.expression(product.right);
  const addend = sum && builder.expression(sum.right);
  const modulus = builder.expression(remainder.right);
  // An operand is read early only while the operations before it are on ints, which no program can observe.
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    if (!isNatural(a) || !isNatural(b)) {
      const value = multiply(a, b);
      return modulo(addend ? add(value, addend.read(frame)) : value, modulus.read(frame));
    }
    const c = addend ? addend.read(frame) : 0;
    if (!isNatural(c)) return modulo(add(multiply(a, b), c), modulus.read(frame));
    const m = modulus.read(frame);
    if (!isNatural(m) || m === 0 || m > MAX_MODULUS) return modulo(add(multiply(a, b), c), m);
    return a * b + c <= Number.MAX_SAFE_INTEGER
      ? reduce(a * b + c, m)
      : multiplyAdd(reduce(a, m), reduce(b, m), reduce(c, m), m);
  };
}

/** The operands of an expression's last operation, if that is `operator` and the chain before it is short. */
function lastLink(
  expression: ast.Expression,
  operator: ast.ArithmeticOperator,
): { left: ast.Expression; right: ast.Expression } | undefined {
  const node = ungrouped(expression);
  if (node.kind !== 'Arithmetic' || node.rest.length > MAX_NESTED_CHAIN) return undefined;
  const last = node.rest[node.rest.length - 1];
  if (last.operator !== operator) return undefined;
  return {
    left: node.rest.length === 1 ? node.first : { ...node, rest: node.rest.slice(0, -1) },
    right: last.operand,
  };
}

function isNatural(value: Value): value is number {
  return typeof value === 'number' && value >= 0;
}

function multiplyAdd(a: number, b: number, c: number, m: number): number {
  const upper = Math.floor(b / HALF);
  return reduce(reduce(a * upper, m) * HALF + a * (b - upper * HALF) + c, m);
}
