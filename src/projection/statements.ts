/** Statements as lines of Python. */
import { TEMPORAL_PARAMETERS } from '../resolve/decorators.js';
import type { Decoration, ResolvedModule } from '../resolve/resolved.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { isKnownDecorator, managersOf, moduleNameOf } from '../syntax/forms.js';
import { ExpressionWriter } from './expressions.js';
import { LEVEL } from './levels.js';
import type { Needs } from './needs.js';
import { IMPORT_SUPPLIED, TEMPORAL_LOOP } from './preambles.js';
import { quote } from './quote.js';

const INDENT = '    ';

export class StatementWriter {
  private readonly lines: string[] = [];
  private readonly expressions: ExpressionWriter;
  private margin = '';

  constructor(
    private readonly module: ResolvedModule,
    private readonly needs: Needs,
  ) {
    this.expressions = new ExpressionWriter(module, needs);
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
        return this.line(this.value(node.expression));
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
        return this.line(`raise${this.optional(' ', node.exception)}${this.optional(' from ', node.cause)}`);
      case 'Import':
        return this.import(node);
      case 'FromImport':
        return this.fromImport(node);
      case 'Delete':
        return this.line(`del ${this.list(node.targets)}`);
      case 'Global':
      case 'Nonlocal':
        return this.line(`${node.kind.toLowerCase()} ${this.list(node.names)}`);
      case 'If':
        return this.conditional(node, 'if');
      case 'While':
        return this.loop(`while ${this.test(node.test)}`, node);
      case 'For':
        return this.loop(`for ${this.expressions.target(node.target)} in ${this.write(node.iterable)}`, node);
      case 'With':
        return this.clause(
          `with ${managersOf(node)
            .map((item) => this.manager(item))
            .join(', ')}`,
          node.body,
        );
      case 'Try':
        return this.try(node);
      case 'Function':
        return this.function(node);
      case 'Class':
        return this.class(node);
    }
  }

  private assignment({ target, value }: ast.Assign | ast.Augment | ast.Overlay, operator: string): void {
    this.line(`${this.expressions.target(target)} ${operator} ${this.value(value)}`);
  }

  /** Where a `yield` needs no parentheses. */
  private value(node: ast.Expression): string {
    return ungrouped(node).kind === 'NamedExpression'
      ? this.write(node)
      : this.expressions.write(node, LEVEL.yield);
  }

  /** Where `:=` needs no parentheses. */
  private test(node: ast.Expression): string {
    return this.expressions.write(node, LEVEL.named);
  }

  private import(node: ast.Import): void {
    const name = moduleNameOf(node);
    const variable = this.write(node.alias ?? node.module);
    const supplied = this.supplied(name);
    if (supplied) this.line(`${variable} = ${supplied}`);
    else this.line(`import ${name}${!node.alias && variable === node.module.name ? '' : ` as ${variable}`}`);
  }

  private fromImport({ module, names }: ast.FromImport): void {
    const supplied = this.supplied(module);
    const items = names.map(({ name, variable }) => {
      const spelling = this.write(variable);
      if (supplied) return `${spelling} = ${supplied}.${name}`;
      return spelling === name ? name : `${name} as ${spelling}`;
    });
    this.line(supplied ? items.join('; ') : `from ${module} import ${items.join(', ')}`);
  }

  /** The expression that imports a module which an extension supplies. */
  private supplied(name: string): string | undefined {
    const source = this.needs.modules.get(name);
    return source === undefined ? undefined : `${IMPORT_SUPPLIED}(${quote(name)}, ${quote(source)})`;
  }

  private loop(header: string, { body, otherwise }: ast.While | ast.For): void {
    this.clause(header, body);
    if (otherwise) this.clause('else', otherwise);
  }

  private conditional({ branches, otherwise }: ast.If, keyword: 'if' | 'elif'): void {
    branches.forEach(({ test, body }, index) => {
      this.clause(`${index === 0 ? keyword : 'elif'} ${this.test(test)}`, body);
    });
    if (otherwise?.length === 1 && otherwise[0].kind === 'If') this.conditional(otherwise[0], 'elif');
    else if (otherwise) this.clause('else', otherwise);
  }

  /** Python reads `with (a, b):` as two managers, and not as one tuple. */
  private manager({ manager, alias }: ast.WithItem): string {
    const text = this.write(manager);
    if (alias) return `${text} as ${this.expressions.innerTarget(alias)}`;
    return ungrouped(manager).kind === 'Tuple' ? `(${text})` : text;
  }

  private try({ body, handlers, otherwise, finalizer }: ast.Try): void {
    this.clause('try', body);
    for (const handler of handlers) {
      this.clause(
        `except${this.optional(' ', handler.type)}${this.optional(' as ', handler.alias)}`,
        handler.body,
      );
    }
    if (otherwise) this.clause('else', otherwise);
    if (finalizer) this.clause('finally', finalizer);
  }

  private function(node: ast.FunctionDefinition): void {
    this.decorators(node);
    const parameters = this.expressions.parameters(node);
    this.clause(`${node.isAsync ? 'async ' : ''}def ${node.name.name}(${parameters})`, node.body);
  }

  private class(node: ast.ClassDefinition): void {
    this.decorators(node);
    const bases = this.expressions.arguments(node.bases ?? [], node.keywords);
    this.clause(`class ${node.name.name}${bases && `(${bases})`}`, node.body);
  }

  /** Those with no effect become comments, which go after a leading `@cold`. */
  private decorators(node: ast.FunctionDefinition | ast.ClassDefinition): void {
    const { wrappers, temperature, temporal = {} } = this.module.decorationOf(node);
    const lines = wrappers.map((wrapper) => {
      if (wrapper === 'cold') return `@${this.needs.functools}.cache`;
      return `@${wrapper === 'temporal' ? `${TEMPORAL_LOOP}(${this.temporalArguments(temporal)})` : this.write(wrapper)}`;
    });
    const comments = (node.decorators ?? [])
      .filter(({ name, expression }) => !expression && !isKnownDecorator(name))
      .map(({ name, args }) => `# @${name}${args ? '(...)' : ''}`);
    if (temperature === 'hot') comments.unshift('# @hot: dynamic state — not cached');
    for (const line of lines.toSpliced(wrappers[0] === 'cold' ? 1 : 0, 0, ...comments)) this.line(line);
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

  private list(nodes: readonly ast.Expression[]): string {
    return nodes.map((node) => this.write(node)).join(', ');
  }

  private optional(lead: string, node: ast.Expression | undefined): string {
    return node ? lead + this.write(node) : '';
  }
}

function isDefinition({ kind }: ast.Statement): boolean {
  return kind === 'Function' || kind === 'Class';
}
