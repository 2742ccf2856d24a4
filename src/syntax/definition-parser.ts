import type * as ast from './ast.js';
import { CompoundStatementParser } from './compound-statement-parser.js';
import { decorated } from './decorated.js';
import { plain } from './display-forms.js';
import { readParameters } from './python/parameters.js';
import { readAppliedDecorator, readBases } from './python/statements.js';
import * as t from './tokens.js';

type DecoratorArgument = NonNullable<ast.Decorator['args']>[number];

/** `def` and `class`, with their decorators. */
export abstract class DefinitionParser extends CompoundStatementParser {
  protected readonly classDefinition = this.RULE('classDefinition', (): ast.ClassDefinition => {
    const start = this.CONSUME(t.Class).startOffset;
    const name = this.nameFrom(this.CONSUME(t.Name));
    const bases = this.ifOn('inheritance', readBases);
    const body = this.SUBRULE(this.block);
    return { kind: 'Class', span: this.spanFrom(start), name, ...bases, body };
  });

  /** Its span starts at `def` or `async`, after any decorators. */
  protected readonly functionDefinition = this.RULE('functionDefinition', (): ast.FunctionDefinition => {
    const start = this.offset();
    const isAsync = this.OPTION(() => this.CONSUME(t.Async)) !== undefined;
    this.CONSUME(t.Def);
    const name = this.nameFrom(this.CONSUME(t.Name));
    this.CONSUME(t.LeftParen);
    const parameters = this.ifOn('keywords', (read) => readParameters(read, ')')) ?? {
      parameters: this.items(() => this.nameFrom(this.CONSUME1(t.Name))),
    };
    this.closeItems(t.RightParen);
    const body = this.SUBRULE(this.block);
    return {
      kind: 'Function',
      span: this.spanFrom(start),
      name,
      ...parameters,
      body,
      isAsync,
      decorators: [],
    };
  });

  protected readonly decoratedDefinition = this.RULE('decoratedDefinition', (): ast.Block => {
    const decorators = [this.SUBRULE(this.decorator)];
    this.MANY(() => decorators.push(this.SUBRULE1(this.decorator)));
    const definition = this.ACTION(() =>
      this.at(t.Class) && this.fitClass(decorators)
        ? this.SUBRULE(this.classDefinition)
        : this.SUBRULE(this.functionDefinition),
    );
    return this.ACTION(() => decorated(definition, decorators, this.context));
  });

  private fitClass(decorators: readonly ast.Decorator[]): boolean {
    const { dialect, grammar } = this.context;
    return dialect.has('decorators') || decorators.every(({ name }) => grammar.rules.decorators.has(name));
  }

  private readonly decorator = this.RULE('decorator', (): ast.Decorator => {
    const start = this.CONSUME(t.At).startOffset;
    const expression = this.ifOn('decorators', readAppliedDecorator);
    const parts = expression ? { name: '', expression } : this.namedDecorator();
    const span = this.spanFrom(start);
    this.CONSUME(t.Newline);
    return { kind: 'Decorator', span, ...parts };
  });

  private namedDecorator(): Pick<ast.Decorator, 'name' | 'args'> {
    const name = plain(this.CONSUME(t.Name).image);
    const args = this.OPTION(() => {
      this.CONSUME(t.LeftParen);
      const given = this.items(() => this.SUBRULE(this.decoratorArgument));
      this.closeItems(t.RightParen);
      return given;
    });
    return { name, args };
  }

  private readonly decoratorArgument = this.RULE('decoratorArgument', (): DecoratorArgument => {
    const name = this.OPTION({
      GATE: () => this.spellingAt(2) === '=',
      DEF: () => {
        const keyword = plain(this.CONSUME(t.Name).image);
        this.CONSUME(t.Operator);
        return keyword;
      },
    });
    return { name, value: this.SUBRULE(this.expression) };
  });
}
