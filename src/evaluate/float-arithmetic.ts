/**
 * Arithmetic on floats that boxes only its result. It suits an expression of variables, literals and `+ - * /`,
 * which runs no program code, and so can be tried this way first and the general way after.
 */
import { Float } from '../runtime/float.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { constantOf } from './constants.js';
import { Operand, type Frame } from './nodes.js';

const MAX_OPERATIONS = 16;

/** A position in `values`. */
type Term = number;

interface Variable {
  readonly operand: Operand;
  readonly term: Term;
}

interface Operation {
  readonly operator: ast.ArithmeticOperator;
  readonly left: Term;
  readonly right: Term;
  readonly result: Term;
}

class FloatExpression {
  readonly operations: Operation[] = [];
  /** V8 keeps an array of floats unboxed. */
  private readonly values = [NaN];
  private readonly variables: Variable[] = [];
  private readonly termsByName = new Map<string, Term>();

  constructor(private readonly builder: Builder) {}

  /** Adds what it takes to compute the expression, or gives `undefined` if it does not suit. */
  add(expression: ast.Expression): Term | undefined {
    const node = ungrouped(expression);
    if (node.kind === 'Name') return this.termsByName.get(node.name) ?? this.addVariable(node);
    const constant = constantOf(this.builder.thread, node);
    if (constant instanceof Float) return this.addTerm(constant.value);
    if (typeof constant === 'number') return this.addTerm(constant);
    return node.kind === 'Arithmetic' && constant === undefined ? this.addChain(node) : undefined;
  }

  private addTerm(value = NaN): Term {
    return this.values.push(value) - 1;
  }

  private addVariable(node: ast.Name): Term {
    const term = this.addTerm();
    this.variables.push({ operand: this.builder.expression(node), term });
    this.termsByName.set(node.name, term);
    return term;
  }

  private addChain({ first, rest }: ast.Arithmetic): Term | undefined {
    // Two literals could both be ints, whose arithmetic is not that of floats.
    const isConstant = (node: ast.Expression): boolean => constantOf(this.builder.thread, node) !== undefined;
    let left = isConstant(first) && isConstant(rest[0].operand) ? undefined : this.add(first);
    for (const { operator, operand } of rest) {
      const right = left === undefined ? undefined : this.add(operand);
      if (left === undefined || right === undefined) return undefined;
      if (!isBasic(operator) || this.operations.length >= MAX_OPERATIONS) return undefined;
      const result = this.addTerm();
      this.operations.push({ operator, left, right, result });
      left = result;
    }
    return left;
  }

  /** Declines unless every variable holds a float, and no divisor is zero. */
  evaluate(frame: Frame): Float | undefined {
    const { variables, operations, values } = this;
    for (let index = 0; index < variables.length; index++) {
      const { operand, term } = variables[index];
      const value = operand.peek(frame);
      if (!(value instanceof Float)) return undefined;
      values[term] = value.value;
    }
    let last = 0;
    for (let index = 0; index < operations.length; index++) {
      const { operator, left, right, result } = operations[index];
      const x = values[left];
      const y = values[right];
      if (operator === '/' && y === 0) return undefined;
      values[result] = last =
        operator === '*' ? x * y : operator === '+' ? x + y : operator === '-' ? x - y : x / y;
    }
    return new Float(last);
  }
}

function isBasic(operator: ast.ArithmeticOperator): boolean {
  return operator === '+' || operator === '-' || operator === '*' || operator === '/';
}

/** `general` is the same expression, built in the usual way. One operation alone has no box to save. */
export function withFloatShortcut(builder: Builder, node: ast.Arithmetic, general: Operand): Operand {
  const floats = new FloatExpression(builder);
  if (floats.add(node) === undefined || floats.operations.length < 2) return general;
  return Operand.speculative((frame) => floats.evaluate(frame), general.evaluate);
}
