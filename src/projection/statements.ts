/** Statements as lines of Python. */
import { isKnownDecorator, TEMPORAL_PARAMETERS } from '../resolve/decorators.js';
import type { Decoration, ResolvedModule } from '../resolve/resolved.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { ExpressionWriter, quote } from './expressions.js';
import type { Needs } from './needs.js';
import { IMPORT_SUPPLIED, TEMPORAL_LOOP } from './preambles.js';

const INDENT = '    ';

export class StatementWriter {
  private readonly lines: string[] = [];
  private readonly expressions: ExpressionWriter;
  private margin = '';

  constructor(
    private readonly module: ResolvedModule,
    private readonly needs: Needs,
  ) {
    this.expressions = new ExpressionWriter(module, needs.numpy ?? '');
  }

  /** One blank line stands on each side of a top-level definition. */
  writeProgram(): string {
    this.module.program.body.forEach((statement, index, body) => {
      if (index > 0 && (isDefinition(statement) || isDefinition(body[index - 1]))) this.lines.push('');
      this.statement(statement);
    });
    return this.lines.join('\n');
  }

  private statement(node: ast.Statement): void {
    switch (node.kind) {
      case 'ExpressionStatement':
        return this.line(this.write(node.expression));
      case 'Assign':
        return this.assignment(node, '=');
      case 'Augment':
        return this.assignment(node, `${node.operator}=`);
      case 'Overlay':
        return this.assignment(node, this.module.assigns(node) ? '=' : `${node.operator}=`);
      case 'Output':
        return this.line(`print(${this.write(node.value)}${this.optional(', end=', node.end)})`);
      case 'Break':
      case 'Continue':
      case 'Pass':
        return this.line(node.kind.toLowerCase());
      case 'Return':
        return this.line(`return${this.optional(' ', node.value)}`);
      case 'Raise':
        return this.line(`raise${this.optional(' ', node.exception)}`);
      case 'Import':
        return this.import(node);
      case 'If':
        return this.conditional(node, 'if');
      case 'While':
        return this.clause(`while ${this.write(node.test)}`, node.body);
      case 'For':
        return this.clause(
          `for ${this.expressions.target(node.target)} in ${this.write(node.iterable)}`,
          node.body,
        );
      case 'With':
        return this.clause(`with ${this.manager(node)}${this.optional(' as ', node.alias)}`, node.body);
      case 'Try':
        return this.try(node);
      case 'Function':
        return this.function(node);
      case 'Class':
        return this.clause(`class ${node.name.name}`, node.body);
    }
  }

  private assignment({ target, value }: ast.Assign | ast.Augment | ast.Overlay, operator: string): void {
    this.line(`${this.expressions.target(target)} ${operator} ${this.write(value)}`);
  }

  private import({ module }: ast.Import): void {
    const variable = this.write(module);
    const supplied = this.needs.modules.get(module.name);
    if (supplied === undefined)
      this.line(`import ${module.name}${variable === module.name ? '' : ` as ${variable}`}`);
    else this.line(`${variable} = ${IMPORT_SUPPLIED}(${quote(module.name)}, ${quote(supplied)})`);
  }

  private conditional({ branches, otherwise }: ast.If, keyword: 'if' | 'elif'): void {
    branches.forEach(({ test, body }, index) => {
      this.clause(`${index === 0 ? keyword : 'elif'} ${this.write(test)}`, body);
    });
    if (otherwise?.length === 1 && otherwise[0].kind === 'If') this.conditional(otherwise[0], 'elif');
    else if (otherwise) this.clause('else', otherwise);
  }

  /** Python reads `with (a, b):` as two managers, and not as one tuple. */
  private manager({ manager, alias }: ast.With): string {
    const text = this.write(manager);
    return ungrouped(manager).kind === 'Tuple' && !alias ? `(${text})` : text;
  }

  private try({ body, handlers, finalizer }: ast.Try): void {
    this.clause('try', body);
    for (const handler of handlers) {
      this.clause(
        `except${this.optional(' ', handler.type)}${this.optional(' as ', handler.alias)}`,
        handler.body,
      );
    }
    if (finalizer) this.clause('finally', finalizer);
  }

  private function(node: ast.FunctionDefinition): void {
    const { cached, temperature, temporal } = this.module.decorationOf(node);
    if (cached) this.line(`@${this.needs.functools}.cache`);
    if (temperature === 'hot') this.line('# @hot: dynamic state — not cached');
    for (const { name, args } of node.decorators) {
      if (!isKnownDecorator(name)) this.line(`# @${name}${args ? '(...)' : ''}`);
    }
    if (temporal) this.line(`@${TEMPORAL_LOOP}(${this.temporalArguments(temporal)})`);
    const parameters = node.parameters.map((parameter) => this.write(parameter)).join(', ');
    this.clause(`${node.isAsync ? 'async ' : ''}def ${node.name.name}(${parameters})`, node.body);
  }

  private temporalArguments(temporal: NonNullable<Decoration['temporal']>): string {
    const written = TEMPORAL_PARAMETERS.map(([name, key]) => this.optional(`${name}=`, temporal[key]));
    return written.filter(Boolean).join(', ');
  }

  private clause(header: string, body: ast.Block): void {
    this.line(`${header}:`);
    const outer = this.margin;
    this.margin += INDENT;
    // Only an extension can leave a block empty.
    if (body.length === 0) this.line('pass');
    for (const statement of body) this.statement(statement);
    this.margin = outer;
  }

  private line(text: string): void {
    this.lines.push(this.margin + text);
  }

  private write(node: ast.Expression): string {
    return this.expressions.write(node);
  }

  private optional(lead: string, node: ast.Expression | undefined): string {
    return node ? lead + this.write(node) : '';
  }
}

function isDefinition({ kind }: ast.Statement): boolean {
  return kind === 'Function' || kind === 'Class';
}
