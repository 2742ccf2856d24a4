/** Expressions as Python text, with only the parentheses that their grouping needs. */
import type { ResolvedModule } from '../resolve/resolved.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { ARITHMETIC_LEVEL } from '../syntax/operators.js';

/** Python's levels, loosest first. Those of `ARITHMETIC_LEVEL` start at `arithmetic`. */
const LEVEL = {
  conditional: 0,
  or: 1,
  and: 2,
  not: 3,
  comparison: 4,
  arithmetic: 5,
  unary: 11,
  power: 12,
  await: 13,
  primary: 14,
} as const;

function arithmeticLevel(operator: ast.ArithmeticOperator): number {
  return LEVEL.arithmetic + ARITHMETIC_LEVEL[operator];
}

function levelOf(node: ast.Expression): number {
  switch (node.kind) {
    case 'Conditional':
      return LEVEL.conditional;
    case 'Logical':
      return LEVEL[node.operator];
    case 'Not':
      return LEVEL.not;
    case 'Comparison':
    case 'Membership':
      return LEVEL.comparison;
    case 'Arithmetic':
      return arithmeticLevel(node.rest[0].operator);
    case 'Unary':
      return LEVEL.unary;
    case 'Power':
      return LEVEL.power;
    case 'Await':
      return LEVEL.await;
    default:
      return LEVEL.primary;
  }
}

/** A JSON string is a Python string too, down to the escape for a lone surrogate. */
export function quote(text: string): string {
  return JSON.stringify(text);
}

export class ExpressionWriter {
  constructor(
    private readonly module: ResolvedModule,
    /** The name under which numpy is imported. */
    private readonly numpy: string,
  ) {}

  /** In parentheses if it binds more loosely than `minimum`. */
  write(expression: ast.Expression, minimum: number = LEVEL.conditional): string {
    const node = ungrouped(expression);
    const text = this.bare(node);
    return levelOf(node) < minimum ? `(${text})` : text;
  }

  target(node: ast.Target | ast.Slice): string {
    if (node.kind !== 'Unpack') return this.write(node);
    const parts = node.targets.map((part) =>
      part.kind === 'Unpack' ? `(${this.target(part)})` : this.target(part),
    );
    return commaSeparated(parts);
  }

  private bare(node: Exclude<ast.Expression, ast.Group>): string {
    switch (node.kind) {
      case 'Name':
        return this.module.spellingOf(node);
      case 'Number':
        return node.text;
      case 'String':
        return quote(node.value);
      case 'Constant':
        return node.value === null ? 'None' : node.value ? 'True' : 'False';
      case 'List':
        return `[${this.each(node.items).join(', ')}]`;
      case 'Tuple':
        return `(${commaSeparated(this.each(node.items))})`;
      case 'Set':
        return `{${this.each(node.items).join(', ')}}`;
      case 'Dict':
        return `{${node.entries.map(({ key, value }) => `${this.write(key)}: ${this.write(value)}`).join(', ')}}`;
      case 'Comprehension':
        return `[${this.loop(node)}${node.condition ? ` if ${this.write(node.condition, LEVEL.or)}` : ''}]`;
      case 'Sum':
        return `sum(${this.loop(node)})`;
      case 'Range':
        return this.range(node);
      case 'Matrix':
        return `${this.numpy}.array(${this.write(node.data)})`;
      case 'Transpose':
        return `${this.numpy}.transpose(${this.write(node.operand)})`;
      case 'Await':
        return `await ${this.write(node.operand, LEVEL.primary)}`;
      case 'Unary':
        return node.operator + this.write(node.operand, LEVEL.unary);
      case 'Not':
        return `not ${this.write(node.operand, LEVEL.not)}`;
      case 'Arithmetic':
        return this.arithmetic(node);
      case 'Power':
        return `${this.write(node.base, LEVEL.await)}**${this.write(node.exponent, LEVEL.unary)}`;
      case 'Comparison':
        return this.comparison(node.left, node.operator, node.right);
      case 'Membership':
        return this.comparison(node.item, 'in', node.container);
      case 'Logical':
        return this.each(node.operands, LEVEL[node.operator]).join(` ${node.operator} `);
      case 'Conditional':
        return this.conditional(node);
      case 'Call':
        return `${this.write(node.callee, LEVEL.primary)}(${this.each(node.args).join(', ')})`;
      case 'Index':
        return `${this.write(node.object, LEVEL.primary)}[${this.write(node.index)}]`;
      case 'Slice':
        return `${this.write(node.object, LEVEL.primary)}[${this.bound(node.start)}:${this.bound(node.stop)}]`;
      case 'Attribute':
        return `${this.owner(node.object)}.${node.name}`;
    }
  }

  private each(nodes: readonly ast.Expression[], minimum?: number): string[] {
    return nodes.map((node) => this.write(node, minimum));
  }

  private loop({ element, target, iterable }: ast.Comprehension | ast.Summation): string {
    return `${this.write(element)} for ${this.target(target)} in ${this.write(iterable, LEVEL.or)}`;
  }

  private range(node: ast.InclusiveRange): string {
    const { expression, addsOne } = this.module.rangeStop(node);
    const stop = addsOne ? `${this.write(expression, arithmeticLevel('+'))}+1` : this.write(expression);
    return `range(${this.write(node.first)}, ${stop})`;
  }

  private arithmetic(node: ast.Arithmetic): string {
    const level = levelOf(node);
    const steps = node.rest.map(({ operator, operand }) => ` ${operator} ${this.write(operand, level + 1)}`);
    return this.write(node.first, level) + steps.join('');
  }

  /** Python would chain a comparison on either side, so both need parentheses. */
  private comparison(left: ast.Expression, operator: string, right: ast.Expression): string {
    return this.each([left, right], LEVEL.comparison + 1).join(` ${operator} `);
  }

  private conditional({ test, consequent, alternative }: ast.Conditional): string {
    return `${this.write(consequent, LEVEL.or)} if ${this.write(test, LEVEL.or)} else ${this.write(alternative)}`;
  }

  private bound(node: ast.Expression | undefined): string {
    return node ? this.write(node) : '';
  }

  /** In `5.real` Python would take the point as part of the number. */
  private owner(object: ast.Expression): string {
    const inner = ungrouped(object);
    return inner.kind === 'Number' && !inner.isFloat ? `(${inner.text})` : this.write(object, LEVEL.primary);
  }
}

/** As in a tuple, where a lone item keeps its comma. */
function commaSeparated(parts: readonly string[]): string {
  return parts.length === 1 ? `${parts[0]},` : parts.join(', ');
}
