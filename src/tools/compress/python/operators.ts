/**
 * Operators. Lezer lets `not` and `await` take everything after them, and nests the links of a chained comparison,
 * so its grouping is thrown away and the operands are grouped again by Python's levels.
 */
import { BINARY_LEVEL, LEVEL, UNARY_LEVEL } from '../levels.js';
import type { Expression } from '../tree.js';
import type { Reader } from './reader.js';
import { invalid, spanOf, type Syntax } from './syntax.js';
import type { Span } from '../../../syntax/source.js';

interface Token {
  readonly span: Span;
  readonly operator?: string;
  readonly operand?: Expression;
}

export function isOperation({ type }: Syntax): boolean {
  return type === 'BinaryExpression' || type === 'UnaryExpression' || type === 'AwaitExpression';
}

export function readOperation(reader: Reader, root: Syntax, read: (node: Syntax) => Expression): Expression {
  const tokens: Token[] = [];
  const flatten = (node: Syntax): void => {
    if (!isOperation(node)) return void tokens.push({ span: node.span, operand: read(node) });
    const marks = node.children.slice(0, -1);
    if (node.type === 'BinaryExpression') flatten(marks.splice(0, 1)[0]);
    tokens.push({ span: spanOf(marks), operator: marks.map((mark) => reader.text(mark)).join(' ') });
    flatten(node.children[marks.length + (node.type === 'BinaryExpression' ? 1 : 0)]);
  };
  flatten(root);
  return new Grouper(tokens).atLeast(LEVEL.or);
}

class Grouper {
  private at = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  atLeast(minimum: number): Expression {
    const first = this.at;
    let left = this.prefixed(minimum);
    for (let level = this.nextLevel(); level >= minimum; level = this.nextLevel()) {
      if (level === LEVEL.comparison) {
        left = this.chain(left, first);
        continue;
      }
      const operator = this.takeOperator();
      const right = this.atLeast(level === LEVEL.power ? LEVEL.sign : level + 1);
      left = { kind: 'Binary', span: this.spanFrom(first), operator, left, right };
    }
    return left;
  }

  private prefixed(minimum: number): Expression {
    const first = this.at;
    const token = this.tokens[this.at++];
    const { operand, operator = '' } = token;
    if (operand) return operand;
    const level = UNARY_LEVEL[operator];
    if (level < minimum) invalid(token);
    const inner = this.atLeast(operator === 'await' ? LEVEL.primary : level);
    return { kind: 'Unary', span: this.spanFrom(first), operator, operand: inner };
  }

  private chain(left: Expression, first: number): Expression {
    const operands = [left];
    const operators: string[] = [];
    while (this.nextLevel() === LEVEL.comparison) {
      operators.push(this.takeOperator());
      operands.push(this.atLeast(LEVEL.comparison + 1));
    }
    return { kind: 'Compare', span: this.spanFrom(first), operators, operands };
  }

  private nextLevel(): number {
    const token = this.tokens.at(this.at);
    return token ? (BINARY_LEVEL[token.operator ?? ''] ?? invalid(token)) : -1;
  }

  private takeOperator(): string {
    return this.tokens[this.at++].operator ?? '';
  }

  private spanFrom(first: number): Span {
    return spanOf([this.tokens[first], this.tokens[this.at - 1]]);
  }
}
