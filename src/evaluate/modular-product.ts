/**
 * `(a * b + c) % m`, with or without the `+ c`: the step of every random generator and rolling hash. The product
 * is often past 2^53 while the result never is, so it is worth finding without a bigint.
 */
import type { BinaryOperator, Value } from '../runtime/values/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { reduce, type Combine } from './arithmetic-shortcuts.js';
import type { Builder } from './builder.js';
import type { Evaluate, Operand } from './nodes.js';
import { buildArithmetic, buildCombine, MAX_NESTED_CHAIN } from './operators.js';

/** Up to this, half of one factor times the other is exact. */
const MAX_MODULUS = 2 ** 32;
const HALF = 2 ** 16;

/** One operation of a chain. */
interface Link {
  readonly chain: ast.Arithmetic;
  readonly index: number;
}

/** Gives `undefined` for an expression of any other form, and where the sampled product was small. */
export function buildModularProduct(builder: Builder, node: ast.Arithmetic): Evaluate | undefined {
  const remainder = only('%', lastLink(node));
  const sum = remainder && only('+', linkBefore(remainder));
  const product = remainder && only('*', linkBefore(sum ?? remainder));
  if (!product || !isLarge(builder.sampleOf(product.chain.rest[product.index]))) return undefined;
  const combine = (operator: BinaryOperator): Combine => buildCombine(builder, { operator, span: node.span });
  const operandOf = ({ chain, index }: Link): Operand => builder.expression(chain.rest[index].operand);
  const [multiply, add, modulo] = [combine('*'), combine('+'), combine('%')];
  const left = buildArithmetic(builder, product.chain, product.index);
  const right = operandOf(product);
  const addend = sum && operandOf(sum);
  const modulus = operandOf(remainder);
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

function lastLink(expression: ast.Expression): Link | undefined {
  const chain = ungrouped(expression);
  const isShortChain = chain.kind === 'Arithmetic' && chain.rest.length <= MAX_NESTED_CHAIN;
  return isShortChain ? { chain, index: chain.rest.length - 1 } : undefined;
}

/** The operation that gives this one its left operand. */
function linkBefore({ chain, index }: Link): Link | undefined {
  return index > 0 ? { chain, index: index - 1 } : lastLink(chain.first);
}

function only(operator: ast.ArithmeticOperator, link: Link | undefined): Link | undefined {
  return link?.chain.rest[link.index].operator === operator ? link : undefined;
}

function isLarge(value: Value | undefined): boolean {
  return typeof value === 'bigint' || (typeof value === 'number' && (value | 0) !== value);
}

function isNatural(value: Value): value is number {
  return typeof value === 'number' && value >= 0;
}

function multiplyAdd(a: number, b: number, c: number, m: number): number {
  const upper = Math.floor(b / HALF);
  return reduce(reduce(a * upper, m) * HALF + a * (b - upper * HALF) + c, m);
}
