import type { Span } from '../../../syntax/source.js';
import type { Program } from '../program.js';
import type { Assign, Block, Expression, Name, Statement } from '../tree.js';
import type { Owner } from '../walk.js';

/** Makes the nodes that stand in for one of the source. */
export class Build {
  readonly span: Span;

  constructor({ span }: { span: Span }) {
    this.span = span;
  }

  name(name: string): Name {
    return { kind: 'Name', span: this.span, name };
  }

  constant(text: 'True' | 'None'): Expression {
    return { kind: 'Constant', span: this.span, text };
  }

  integer(value: number | bigint): Expression {
    if (value < 0) return { kind: 'Unary', span: this.span, operator: '-', operand: this.integer(-value) };
    return { kind: 'Number', span: this.span, text: String(value) };
  }

  text(value: string): Expression {
    return { kind: 'Text', span: this.span, parts: [value] };
  }

  call(callee: string | Expression, ...args: Expression[]): Expression {
    return {
      kind: 'Call',
      span: this.span,
      callee: typeof callee === 'string' ? this.name(callee) : callee,
      args,
    };
  }

  attribute(object: Expression, name: string): Expression {
    return { kind: 'Attribute', span: this.span, object, label: { kind: 'Label', span: this.span, name } };
  }

  keyword(name: string, value: Expression): Expression {
    return { kind: 'Keyword', span: this.span, label: { kind: 'Label', span: this.span, name }, value };
  }

  item(object: Expression, index: Expression): Expression {
    return { kind: 'Subscript', span: this.span, object, index };
  }

  not(operand: Expression): Expression {
    return { kind: 'Unary', span: this.span, operator: 'not', operand };
  }

  /** The operands with the operator between them, grouped from the left. */
  join(operator: string, ...operands: Expression[]): Expression {
    return operands.reduce((left, right) => ({ kind: 'Binary', span: this.span, operator, left, right }));
  }

  compare(left: Expression, operator: string, right: Expression): Expression {
    return { kind: 'Compare', span: this.span, operators: [operator], operands: [left, right] };
  }

  assign(target: Expression, value: Expression): Assign {
    return { kind: 'Assign', span: this.span, targets: [target], value };
  }

  import(module: string, name = module): Statement {
    return { kind: 'Import', span: this.span, module, target: this.name(name), isAliased: name !== module };
  }

  block(...statements: Statement[]): Block {
    return { kind: 'Block', span: this.span, statements };
  }
}

/** Variables that hold values for the length of one statement of the source. */
export class Temporaries {
  private readonly names: Name[] = [];
  private readonly assignments: Statement[] = [];

  constructor(
    private readonly build: Build,
    private readonly program: Program,
    private readonly owner: Owner,
  ) {}

  hold(value: Expression, stem = 'value'): Name {
    const name = this.build.name(this.program.freshName(stem));
    this.names.push(name);
    this.assignments.push(this.build.assign(name, value));
    return name;
  }

  /** The statements, with the variables set before them. In a class they must not stay on as attributes. */
  around(...statements: Statement[]): Statement[] {
    const removal: Statement = { kind: 'Delete', span: this.build.span, targets: this.names };
    return [
      ...this.assignments,
      ...statements,
      ...(this.owner === 'Class' && this.names.length > 0 ? [removal] : []),
    ];
  }
}
