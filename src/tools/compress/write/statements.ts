/** Statements as lines of EML. */
import { LEVEL } from '../levels.js';
import type { Refuse } from '../python/reader.js';
import type {
  Assign,
  Augment,
  Block,
  Class,
  Decorator,
  Def,
  Expression,
  Handler,
  Import,
  ImportFrom,
  Of,
  Statement,
  Try,
} from '../tree.js';
import { Brackets } from './brackets.js';
import { isStandardMember, standardMembers } from './class-body.js';
import type { Dialect } from './dialect.js';
import { ExpressionWriter } from './expressions.js';
import type { Page } from './page.js';

type Compound = Of<'If' | 'While' | 'For' | 'Try' | 'With' | 'Def' | 'Class'>;

export class StatementWriter {
  private readonly brackets: Brackets;
  private readonly expressions: ExpressionWriter;

  constructor(
    private readonly page: Page,
    private readonly dialect: Dialect,
    private readonly refuse: Refuse,
  ) {
    this.brackets = new Brackets(page);
    this.expressions = new ExpressionWriter(this.brackets, dialect, refuse);
  }

  statements(statements: readonly Statement[]): void {
    for (const node of statements) {
      if ('body' in node || node.kind === 'If') this.compound(node);
      else this.page.line(this.simple(node), node.span);
    }
  }

  private simple(node: Exclude<Statement, Compound>): string {
    const { dialect, expressions } = this;
    switch (node.kind) {
      case 'Evaluate':
        return this.write(node.value, node.value.kind === 'Yield' ? LEVEL.yield : undefined);
      case 'Output':
        return `${this.write(node.value)} ^0${node.end ? this.brackets.around('(', () => this.optional('', node.end), ')') : ''}`;
      case 'Assign':
        return this.assignment(node);
      case 'Augment':
        return this.augmentation(node);
      case 'Word':
        return node.word;
      case 'Return':
        return node.value ? `return ${expressions.unbracketed(node.value)}` : 'return';
      case 'Raise':
        if (node.cause) dialect.need('control', node, "'raise ... from'");
        return `raise${this.optional(' ', node.value)}${this.optional(' from ', node.cause)}`;
      case 'Assert':
        dialect.need('assert', node, "'assert'");
        return `assert ${this.write(node.test)}${this.optional(', ', node.message)}`;
      case 'Delete':
        dialect.need('slices', node, "'del'");
        return `del ${node.targets
          .flatMap(flattened)
          .map((target) => this.write(target))
          .join(', ')}`;
      case 'Scope':
        dialect.need('scopes', node, `'${node.word}'`);
        return `${node.word} ${node.names.map(({ name }) => name).join(', ')}`;
      case 'Import':
      case 'ImportFrom':
        return this.import(node);
      case 'Declare':
      case 'Match':
        throw new Error(`a ${node.kind} statement was not rewritten`);
    }
  }

  /** `name^+[...]` always assigns, and puts the name before a list that may be long. */
  private assignment({ targets: [target], value }: Assign): string {
    const isList = value.kind === 'List' || (value.kind === 'Comprehension' && value.makes === 'List');
    if (isList && target.kind === 'Name') return `${target.name}^+${this.write(value)}`;
    const written = this.expressions.unbracketed(value, value.kind === 'Yield' ? LEVEL.yield : undefined);
    return `${written} => ${this.expressions.target(target)}`;
  }

  private augmentation(node: Augment): string {
    const { target, operator, value } = node;
    if (operator === '^') this.refuse(node, "EML has no '^=', and this one cannot be spelled out");
    else this.expressions.needOperator(operator, node, `${operator}=`);
    const written = this.write(value);
    // After `^+`, a bracket would start a call or a list to assign.
    const isOverlay = node.isOverlay && !(operator === '+' && /^[([]/.test(written));
    if (node.isOverlay && !isOverlay) this.dialect.need('inheritance', node, 'this statement in a class');
    return this.write(target) + (isOverlay ? `^${operator}` : ` ${operator}= `) + written;
  }

  private import(node: Import | ImportFrom): string {
    const { module } = node;
    const named = (name: string, alias: string): string => (name === alias ? name : `${name} as ${alias}`);
    if (node.kind === 'Import' && node.target.name === module) return `import ${module}`;
    this.dialect.need('imports', node, 'this import');
    if (node.kind === 'ImportFrom')
      return `from ${module} import ${node.members.map(({ label, target }) => named(label.name, target.name)).join(', ')}`;
    return `import ${node.isAliased || !module.includes('.') ? named(module, node.target.name) : module}`;
  }

  private compound(node: Compound): void {
    switch (node.kind) {
      case 'If':
        node.branches.forEach(({ test, body }, index) =>
          this.clause(`${index === 0 ? 'if' : 'elif'} ${this.write(test)}`, body),
        );
        return this.clause('else', node.otherwise);
      case 'While':
        this.clause(`while ${this.write(node.test)}`, node.body);
        return this.otherwise(node);
      case 'For':
        this.clause(`for ${this.expressions.target(node.target)} in ${this.write(node.iterable)}`, node.body);
        return this.otherwise(node);
      case 'Try':
        return this.try(node);
      case 'With':
        return this.with(node);
      case 'Def':
        return this.function(node);
      case 'Class':
        return this.class(node);
    }
  }

  private otherwise({ otherwise }: { otherwise?: Block }): void {
    if (otherwise) this.dialect.need('control', otherwise, "this 'else'");
    this.clause('else', otherwise);
  }

  private try(node: Try): void {
    this.clause('try', node.body);
    for (const handler of node.handlers) this.handler(handler);
    this.otherwise(node);
    this.clause('finally', node.finalizer);
  }

  private handler({ type, target, body }: Handler): void {
    if (type && type.kind !== 'Name') this.dialect.need('control', type, "this 'except'");
    this.clause(`except${this.optional(' ', type)}${this.optional(' as ', target)}`, body);
  }

  private with({ managers, body }: Of<'With'>): void {
    if (managers.length > 1) this.dialect.need('control', body, 'a second manager');
    const written = managers.map(({ value, target }) => this.write(value) + this.alias(target));
    // In one pair of parentheses, a tuple would be read as several managers.
    const isTuple = managers.length === 1 && managers[0].value.kind === 'Tuple' && !managers[0].target;
    this.clause(`with ${isTuple ? `(${written[0]})` : written.join(', ')}`, body);
  }

  private alias(target: Expression | undefined): string {
    if (target && target.kind !== 'Name') this.dialect.need('unpacking', target, 'this target');
    return target ? ` as ${this.expressions.target(target, true)}` : '';
  }

  private function({ decorators, isAsync, name, parameters, body }: Def): void {
    for (const decorator of decorators) this.decorator(decorator);
    // A function that the source does not have takes no blank line from it.
    if (body.span.start === body.span.end) this.page.blankLine(body.span);
    const span = { start: name.span.end, end: body.span.end };
    const list = this.brackets.list(
      '()',
      parameters,
      (parameter) => this.expressions.parameter(parameter),
      span,
    );
    this.clause(`${isAsync ? 'async ' : ''}def ${name.name}${list}`, body);
  }

  private decorator(node: Decorator): void {
    if (node.kind === 'Decorator') {
      this.dialect.need('decorators', node, 'this decorator');
      return this.page.line(`@${this.write(node.value)}`, node.span);
    }
    const args = node.args?.map((each) =>
      each.kind === 'Keyword' ? `${each.label.name}=${this.write(each.value)}` : this.write(each),
    );
    this.page.line(`@${node.word}${args?.length ? `(${args.join(', ')})` : ''}`, node.span);
  }

  private class({ decorators, name, bases, body }: Class): void {
    for (const decorator of decorators) this.decorator(decorator);
    for (const base of bases) this.dialect.need('inheritance', base, 'a base class');
    const statements = this.dialect.has('inheritance') ? body.statements : standardMembers(body.statements);
    const other = statements.length === 0 ? body : statements.find((node) => !isStandardMember(node));
    if (other) this.dialect.need('inheritance', other, 'this statement in a class');
    const list =
      bases.length > 0
        ? this.brackets.list('()', bases, (base) => this.expressions.argument(base), {
            start: name.span.end,
            end: body.span.end,
          })
        : '';
    this.clause(`class ${name.name}${list}`, { ...body, statements });
  }

  private clause(heading: string, body: Block | undefined): void {
    if (!body) return;
    const { span, statements } = body;
    this.page.line(`${heading}:`, span);
    const filled: readonly Statement[] =
      statements.length > 0 ? statements : [{ kind: 'Word', span, word: 'pass' }];
    this.page.indented(span, () => this.statements(filled));
  }

  private write(node: Expression, minimum?: number): string {
    return this.expressions.write(node, minimum);
  }

  private optional(lead: string, node: Expression | undefined): string {
    return node ? lead + this.write(node) : '';
  }
}

function flattened(target: Expression): Expression[] {
  return target.kind === 'Tuple' || target.kind === 'List' ? target.items.flatMap(flattened) : [target];
}
