/** Expressions as EML, with the parentheses that were written and those that the grouping needs. */
import type { Span } from '../../../syntax/source.js';
import { LEVEL } from '../levels.js';
import type { Refuse } from '../python/reader.js';
import { startsWithName } from '../rewrite/assignments.js';
import { isExponent, isSignable } from '../rewrite/standard-expressions.js';
import type {
  Binary,
  Call,
  Clause,
  Compare,
  Comprehension,
  Display,
  Expression,
  Of,
  Parameter,
  Slice,
  Unary,
} from '../tree.js';
import type { Brackets } from './brackets.js';
import type { Dialect } from './dialect.js';
import { TextWriter, writeNumber } from './literals.js';
import { extensionOf, levelOf } from './operators.js';

const MARKS = { List: '[]', Tuple: '()', Set: '{}', Dict: '{}', Generator: '()' } as const;

export class ExpressionWriter {
  constructor(
    private readonly brackets: Brackets,
    private readonly dialect: Dialect,
    private readonly refuse: Refuse,
  ) {}

  /** In parentheses if it binds more loosely than `minimum`. */
  write(node: Expression, minimum = LEVEL.lambda): string {
    const level = levelOf(node);
    const keepsLines = node.kind === 'Binary' && this.brackets.areNeeded(node.left, node.right);
    const isGrouped = level < minimum || (node.parenthesized && level < LEVEL.primary) || keepsLines;
    return isGrouped ? this.brackets.around('(', () => this.bare(node), ')') : this.bare(node);
  }

  /** Where `unpacking` lets a tuple go without parentheses. */
  unbracketed(node: Expression, minimum = LEVEL.lambda): string {
    const isBare =
      node.kind === 'Tuple' && !node.parenthesized && node.items.length > 1 && this.dialect.has('unpacking');
    return isBare
      ? node.items.map((item) => this.item(item, 'unpacking', LEVEL.or)).join(', ')
      : this.write(node, minimum);
  }

  target(node: Expression, isNested = false): string {
    if (node.kind === 'Starred') return `*${this.target(node.value, true)}`;
    if (node.kind === 'Subscript' && node.index.kind === 'Slice')
      this.dialect.need('slices', node, 'assigning to a slice');
    if (!startsWithName(node)) this.dialect.need('unpacking', node, 'this target');
    if (node.kind !== 'Tuple' && node.kind !== 'List') return this.write(node);
    this.dialect.need('unpacking', node, 'unpacking');
    const text = node.items.map((item) => this.target(item, true)).join(', ');
    return node.items.length === 1 ? `(${text},)` : isNested ? `(${text})` : text;
  }

  parameter(node: Parameter): string {
    const { prefix, name, fallback } = node;
    if (prefix || fallback) this.dialect.need('keywords', node, 'this parameter');
    return `${prefix}${name?.name ?? ''}${fallback ? `=${this.write(fallback)}` : ''}`;
  }

  arguments(args: readonly Expression[], span: Span): string {
    const [only] = args;
    if (args.length === 1 && only.kind === 'Comprehension' && only.makes === 'Generator')
      return this.comprehension({ ...only, span });
    return this.brackets.list('()', args, (argument) => this.argument(argument), span);
  }

  argument(node: Expression): string {
    return this.item(node, 'keywords');
  }

  needOperator(operator: string, node: { span: Span }, spelling = operator): void {
    const extension = extensionOf(operator);
    if (extension) this.dialect.need(extension, node, `'${spelling}'`);
    if (operator === '@') this.refuse(node, `EML has no '${spelling}'`);
  }

  private bare(node: Expression): string {
    switch (node.kind) {
      case 'Name':
        return node.name;
      case 'Constant':
        return node.text;
      case 'Number':
        return writeNumber(node, this.dialect);
      case 'Text':
        return new TextWriter(node, this.dialect, (value) => this.field(value), this.brackets.fields).write();
      case 'List':
      case 'Tuple':
      case 'Set':
      case 'Dict':
        return this.display(node);
      case 'Comprehension':
        return this.comprehension(node);
      case 'Unary':
        return this.unary(node);
      case 'Binary':
        return this.binary(node);
      case 'Compare':
        return this.comparison(node);
      case 'Conditional':
        return `${this.write(node.test, LEVEL.or)} ? ${this.write(node.consequent, LEVEL.or)} : ${this.write(node.alternative, LEVEL.conditional)}`;
      case 'Call':
        return this.call(node);
      case 'Subscript':
        return this.owner(node.object) + this.brackets.around('[', () => this.index(node.index), ']');
      case 'Attribute':
        return `${this.owner(node.object)}.${node.label.name}`;
      case 'Lambda':
        return this.lambda(node);
      case 'Walrus':
        this.dialect.need('operators', node, "':='");
        return `${node.target.name} := ${this.write(node.value)}`;
      case 'Yield':
        this.dialect.need('generators', node, "'yield'");
        return `yield${node.delegates ? ' from' : ''}${node.value ? ` ${this.unbracketed(node.value)}` : ''}`;
      case 'Range':
        return this.brackets.around(
          '[',
          () => `${this.write(node.first, LEVEL.or)}:${this.write(node.last, LEVEL.or)}`,
          ']',
        );
      case 'Sum':
        return this.brackets.around(
          'Σ(',
          () => `${this.write(node.element)}, ${this.write(node.target)} in ${this.write(node.iterable)}`,
          ')',
        );
      case 'Matrix':
        return this.brackets.around('<M>(', () => this.write(node.operand), ')');
      case 'Transpose':
        return `${this.write(node.operand, LEVEL.primary)}^T`;
      case 'Entry':
        return `${this.write(node.key, LEVEL.or)}: ${this.write(node.value)}`;
      case 'Keyword':
        this.dialect.need('keywords', node, 'a keyword argument');
        return `${node.label.name}=${this.write(node.value)}`;
      case 'Slice':
      case 'Starred':
        this.refuse(node, `EML cannot have a ${node.kind === 'Slice' ? 'slice' : "'*'"} here`);
        return 'None';
    }
  }

  private field(value: Expression): string {
    this.brackets.fields++;
    const text = this.write(value, LEVEL.or);
    this.brackets.fields--;
    return text;
  }

  /** `extension` is the one that allows a star in this place. */
  private item(node: Expression, extension: string, minimum?: number): string {
    if (node.kind !== 'Starred') return this.write(node, minimum);
    this.dialect.need(extension, node, `'${node.stars}'`);
    return node.stars + this.write(node.value, LEVEL.bitOr);
  }

  private display({ kind, items, span }: Display): string {
    const marks = kind === 'Tuple' && items.length === 1 ? '(),' : MARKS[kind];
    return this.brackets.list(marks, items, (item) => this.item(item, 'unpacking'), span);
  }

  private comprehension(node: Comprehension): string {
    const { makes, element, clauses } = node;
    if (makes === 'Generator') this.dialect.need('generators', node, 'a generator expression');
    const isPlain = clauses.length === 1 || (clauses.length === 2 && clauses[1].kind === 'IfClause');
    if (makes === 'Set' || makes === 'Dict' || !isPlain)
      this.dialect.need('comprehensions', node, 'this comprehension');
    return this.brackets.list(
      MARKS[makes],
      [element, ...clauses],
      (part) => this.clause(part),
      node.span,
      '',
    );
  }

  private clause(node: Clause | Expression): string {
    if (node.kind === 'IfClause') return `if ${this.write(node.test, LEVEL.or)}`;
    if (node.kind !== 'ForClause') return this.write(node);
    return `for ${this.target(node.target)} in ${this.write(node.iterable, LEVEL.or)}`;
  }

  private unary(node: Unary): string {
    const { operator, operand } = node;
    if (operator === 'not') return `not ${this.write(operand, LEVEL.not)}`;
    if (operator === 'await') return `await ${this.write(operand, LEVEL.primary)}`;
    if (operator === '~' || !isSignable(operand))
      this.dialect.need(operator === '-' ? 'negation' : 'operators', node, `this '${operator}'`);
    const isDoubtful = !isSignable(operand) && operand.kind === 'Binary' && operand.left.kind === 'Number';
    return operator + this.write(operand, isDoubtful ? LEVEL.primary : LEVEL.sign);
  }

  private binary(node: Binary): string {
    const { operator, left, right } = node;
    if (operator === '**' && isExponent(right))
      return `${this.write(left, LEVEL.primary)}^${this.write(right)}`;
    this.needOperator(operator, node);
    const level = levelOf(node);
    const [leftLevel, rightLevel] = operator === '**' ? [LEVEL.primary, LEVEL.sign] : [level, level + 1];
    const spelling = operator === '^' ? 'xor' : operator;
    return `${this.write(left, leftLevel)} ${spelling}${this.brackets.space(left, right)}${this.write(right, rightLevel)}`;
  }

  private comparison(node: Compare): string {
    const { operators, operands } = node;
    if (operators.length > 1) this.dialect.need('operators', node, 'this chained comparison');
    for (const operator of operators) this.needOperator(operator, node);
    const written = operands.map((operand) => this.write(operand, LEVEL.comparison + 1));
    return written.reduce((text, operand, index) => `${text} ${operators[index - 1]} ${operand}`);
  }

  private call({ callee, args, span }: Call): string {
    return this.owner(callee) + this.arguments(args, { start: callee.span.end, end: span.end });
  }

  /** In `5.real` the point would be part of the number. */
  private owner(node: Expression): string {
    return node.kind === 'Number' ? `(${this.write(node)})` : this.write(node, LEVEL.primary);
  }

  private index(node: Expression): string {
    if (node.kind === 'Slice') return this.slice(node);
    if (node.kind !== 'Tuple' || node.items.every(({ kind }) => kind !== 'Slice'))
      return this.unbracketed(node);
    this.dialect.need('unpacking', node, 'a slice in a tuple');
    const items = node.items.map((item) =>
      item.kind === 'Slice' ? this.slice(item) : this.write(item, LEVEL.or),
    );
    return items.length === 1 ? `${items[0]},` : items.join(', ');
  }

  private slice(node: Slice): string {
    const { start, stop, step } = node;
    if (step) this.dialect.need('slices', node, 'a step');
    return [start, stop, ...(step ? [step] : [])]
      .map((bound) => (bound ? this.write(bound, LEVEL.or) : ''))
      .join(':');
  }

  private lambda(node: Of<'Lambda'>): string {
    this.dialect.need('lambda', node, "'lambda'");
    const parameters = node.parameters.map((parameter) => ` ${this.parameter(parameter)}`).join(',');
    return `lambda${parameters}: ${this.write(node.body)}`;
  }
}
