/**
 * `(a * b + c) % m`, with or without the `+ c`: the step of every random generator and rolling hash. The product
 * is often past 2^53 while the result never is, so it is worth finding without a bigint.
 */
import type { Evaluate, Frame } from '../../evaluate/nodes.js';
import { asBinary, buildCombine, type Binary } from '../../evaluate/operators.js';
import type { BinaryOperator, Value } from '../../runtime/values/value.js';
import { ungrouped } from '../../syntax/ast.js';
import type * as ast from '../../syntax/ast.js';
import type { SampledBuilder } from '../sampled-builder.js';
import { reduce } from './arithmetic.js';

/** Up to this, half of one factor times the other is exact. */
const MAX_MODULUS = 2 ** 32;
const HALF = 2 ** 16;

/** Gives `undefined` for an expression of any other form, and where the sampled product was small. */
export function buildModularProduct(builder: SampledBuilder, node: ast.Expression): Evaluate | undefined {
  const remainder = operationOf(node, '%');
  const sum = remainder && operationOf(remainder.left, '+');
  const multiplied = (sum ?? remainder)?.left;
  const product = multiplied && operationOf(multiplied, '*');
  if (!remainder || !product || !isLarge(builder.sampleOf(multiplied))) return undefined;
  if (builder.isSpilled(remainder.left) || builder.isSpilled(multiplied)) return undefined;
  const multiply = buildCombine(builder, product);
  const add = buildCombine(builder, sum ?? { operator: '+', span: node.span });
  const modulo = buildCombine(builder, remainder);
  const left = builder.expression(product.left);
  const right = builder.expression(product.right);
  const addend = sum && builder.expression(sum.right);
  const modulus = builder.expression(remainder.right);
  const fromProduct = (frame: Frame, value: Value): Value =>
    modulo(addend ? add(value, addend.read(frame)) : value, modulus.read(frame));
  const fromNaturals = (frame: Frame, a: number, b: number): Value => {
    const c = addend ? addend.read(frame) : 0;
    if (!isNatural(c)) return modulo(add(multiply(a, b), c), modulus.read(frame));
    const m = modulus.read(frame);
    return isModulus(m) ? multiplyAdd(a, b, c, m) : modulo(add(multiply(a, b), c), m);
  };
  // An operand is read early only while the operations before it are on ints, which no program can observe.
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    return isNatural(a) && isNatural(b) ? fromNaturals(frame, a, b) : fromProduct(frame, multiply(a, b));
  };
}

function operationOf(node: ast.Expression, operator: BinaryOperator): Binary | undefined {
  const last = asBinary(ungrouped(node));
  return last?.operator === operator ? last : undefined;
}

function isLarge(value: Value | undefined): boolean {
  return typeof value === 'bigint' || (typeof value === 'number' && (value | 0) !== value);
}

function isNatural(value: Value): value is number {
  return typeof value === 'number' && value >= 0;
}

function isModulus(value: Value): value is number {
  return typeof value === 'number' && value > 0 && value <= MAX_MODULUS;
}

function multiplyAdd(a: number, b: number, c: number, m: number): number {
  return a * b + c <= Number.MAX_SAFE_INTEGER
    ? reduce(a * b + c, m)
    : multiplyAddByHalves(reduce(a, m), reduce(b, m), reduce(c, m), m);
}

/** `a`, `b` and `c` must be less than `m`. */
function multiplyAddByHalves(a: number, b: number, c: number, m: number): number {
  const upper = Math.floor(b / HALF);
  return reduce(reduce(a * upper, m) * HALF + a * (b - upper * HALF) + c, m);
}
