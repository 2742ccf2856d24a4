/** Expressions as Python text, with only the parentheses that their grouping needs. */
import type { ResolvedModule } from '../resolve/resolved.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { clausesOf, resultsOf, signatureOf } from '../syntax/forms.js';
import { arithmeticLevel, LEVEL, levelOf } from './levels.js';
import type { Needs } from './needs.js';
import { quote, quoteBytes } from './quote.js';

export class ExpressionWriter {
  constructor(
    private readonly module: ResolvedModule,
    private readonly needs: Needs,
  ) {}

  /** In parentheses if it binds more loosely than `minimum`. */
  write(expression: ast.Expression, minimum: number = LEVEL.conditional): string {
    const node = ungrouped(expression);
    const text = this.bare(node);
    return levelOf(node) < minimum ? `(${text})` : text;
  }

  target(node: ast.Target): string {
    if (node.kind !== 'Unpack') return this.write(node);
    return node.targets.length === 0
      ? '()'
      : commaSeparated(node.targets.map((part) => this.innerTarget(part)));
  }

  innerTarget(node: ast.Target | ast.StarredTarget): string {
    if (node.kind === 'Starred') return `*${this.innerTarget(node.value)}`;
    return node.kind === 'Unpack' && node.targets.length > 0 ? `(${this.target(node)})` : this.target(node);
  }

  arguments(args: readonly ast.Expression[], keywords: readonly ast.Keyword[] = []): string {
    const [first] = args;
    if (args.length === 1 && keywords.length === 0 && first.kind === 'GeneratorExpression')
      return this.loop(first);
    const named = keywords.map(
      (keyword) =>
        `${keyword.name ? `${this.module.keywordName(keyword)}=` : '**'}${this.write(keyword.value)}`,
    );
    return [...this.each(args, LEVEL.named), ...named].join(', ');
  }

  parameters(node: ast.FunctionDefinition | ast.Lambda): string {
    const { positionalOnly, positional, keywordOnly, restPositional, restKeywords, defaults } =
      signatureOf(node);
    const names = this.each(node.parameters);
    for (const { parameter, value } of defaults) names[parameter] += `=${this.write(value)}`;
    const named = positional + keywordOnly;
    return [
      ...names.slice(0, positionalOnly),
      ...(positionalOnly > 0 ? ['/'] : []),
      ...names.slice(positionalOnly, positional),
      ...(restPositional ? [`*${names[named]}`] : keywordOnly > 0 ? ['*'] : []),
      ...names.slice(positional, named),
      ...(restKeywords ? [`**${names.at(-1)}`] : []),
    ].join(', ');
  }

  private bare(node: Exclude<ast.Expression, ast.Group>): string {
    switch (node.kind) {
      case 'Name':
        return (node.builtin && this.needs.hiddenBuiltins.get(node.name)) || this.module.spellingOf(node);
      case 'Number':
        return node.text;
      case 'String':
        return quote(node.value);
      case 'Bytes':
        return quoteBytes(node.value);
      case 'Constant':
        return node.value === null ? 'None' : node.value ? 'True' : 'False';
      case 'List':
        return `[${this.each(node.items).join(', ')}]`;
      case 'Tuple':
        return `(${commaSeparated(this.each(node.items))})`;
      case 'Set':
        return `{${this.each(node.items).join(', ')}}`;
      case 'Dict':
      case 'MergedDict':
        return `{${node.entries.map((entry) => this.entry(entry)).join(', ')}}`;
      case 'Starred':
        return `*${this.write(node.value, LEVEL.arithmetic)}`;
      case 'Comprehension':
      case 'ListComprehension':
        return `[${this.loop(node)}]`;
      case 'SetComprehension':
      case 'DictComprehension':
        return `{${this.loop(node)}}`;
      case 'GeneratorExpression':
        return `(${this.loop(node)})`;
      case 'Sum':
        return `sum(${this.loop(node)})`;
      case 'Range':
        return this.range(node);
      case 'Matrix':
        return `${this.needs.numpy}.array(${this.write(node.data)})`;
      case 'Transpose':
        return `${this.needs.numpy}.transpose(${this.write(node.operand)})`;
      case 'Await':
        return `await ${this.write(node.operand, LEVEL.primary)}`;
      case 'Unary':
        return node.operator + this.write(node.operand, LEVEL.unary);
      case 'Not':
        return `not ${this.write(node.operand, LEVEL.not)}`;
      case 'Arithmetic':
        return this.chain(node, levelOf(node));
      case 'Power':
        return `${this.write(node.base, LEVEL.await)}**${this.write(node.exponent, LEVEL.unary)}`;
      case 'Comparison':
      case 'Identity':
        return this.comparison(node.left, node.operator, node.right);
      case 'ComparisonChain':
        return this.chain(node, LEVEL.comparison + 1);
      case 'Membership':
        return this.comparison(node.item, 'in', node.container);
      case 'Logical':
        return this.each(node.operands, LEVEL[node.operator]).join(` ${node.operator} `);
      case 'Conditional':
        return this.conditional(node);
      case 'NamedExpression':
        return `${this.write(node.target)} := ${this.write(node.value)}`;
      case 'Lambda':
        return `${`lambda ${this.parameters(node)}`.trimEnd()}: ${this.write(node.body)}`;
      case 'Yield':
        return node.value ? `yield ${this.write(node.value)}` : 'yield';
      case 'YieldFrom':
        return `yield from ${this.write(node.value)}`;
      case 'Call':
        return `${this.write(node.callee, LEVEL.primary)}(${this.arguments(node.args, node.keywords)})`;
      case 'Index':
        return `${this.write(node.object, LEVEL.primary)}[${this.subscript(node.index)}]`;
      case 'Slice':
        return `${this.write(node.object, LEVEL.primary)}[${this.slice(node)}]`;
      case 'SliceItem':
        return this.slice(node);
      case 'Attribute':
        return `${this.owner(node.object)}.${node.name}`;
    }
  }

  private each(nodes: readonly ast.Expression[], minimum?: number): string[] {
    return nodes.map((node) => this.write(node, minimum));
  }

  private entry({ key, value }: ast.MergedDict['entries'][number]): string {
    return key ? `${this.write(key)}: ${this.write(value)}` : `**${this.write(value, LEVEL.arithmetic)}`;
  }

  private loop(node: ast.AnyComprehension): string {
    const clauses = clausesOf(node).flatMap(({ target, iterable, conditions }) => [
      `for ${this.target(target)} in ${this.write(iterable, LEVEL.or)}`,
      ...this.each(conditions, LEVEL.or).map((condition) => `if ${condition}`),
    ]);
    return `${this.each(resultsOf(node)).join(': ')} ${clauses.join(' ')}`;
  }

  private range(node: ast.InclusiveRange): string {
    const { expression, addsOne } = this.module.rangeStop(node);
    const stop = addsOne ? `${this.write(expression, arithmeticLevel('+'))}+1` : this.write(expression);
    return `range(${this.write(node.first)}, ${stop})`;
  }

  private chain(node: ast.Arithmetic | ast.ComparisonChain, firstLevel: number): string {
    const level = levelOf(node) + 1;
    const steps = node.rest.map(({ operator, operand }) => ` ${operator} ${this.write(operand, level)}`);
    return this.write(node.first, firstLevel) + steps.join('');
  }

  /** Python would chain a comparison on either side, so both need parentheses. */
  private comparison(left: ast.Expression, operator: string, right: ast.Expression): string {
    return this.each([left, right], LEVEL.comparison + 1).join(` ${operator} `);
  }

  private conditional({ test, consequent, alternative }: ast.Conditional): string {
    return `${this.write(consequent, LEVEL.or)} if ${this.write(test, LEVEL.or)} else ${this.write(alternative)}`;
  }

  /** A tuple that holds a slice can have no parentheses. */
  private subscript(index: ast.Expression): string {
    const holdsSlice = index.kind === 'Tuple' && index.items.some(({ kind }) => kind === 'SliceItem');
    return holdsSlice ? commaSeparated(this.each(index.items)) : this.write(index);
  }

  private slice({ start, stop, step }: ast.Slice | ast.SliceItem): string {
    const bounds = step ? [start, stop, step] : [start, stop];
    return bounds.map((bound) => (bound ? this.write(bound) : '')).join(':');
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
