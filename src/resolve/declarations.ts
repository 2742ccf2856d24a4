/** The `^+` rule: whether a name has been declared earlier in the text of its scope. */
import type * as ast from '../syntax/ast.js';
import { blocksOf } from '../syntax/forms.js';
import type { Finding } from '../syntax/problem.js';
import { forEachChild } from '../syntax/walk.js';
import { namesBoundBy, namesIn } from './bound-names.js';

export interface Declarations {
  /** The targets that are the first declaration of their name. */
  readonly first: ReadonlySet<ast.Name>;
  readonly topLevel: ReadonlySet<string>;
}

/** Expressions are searched only if the module `hasNamedExpressions`. */
export function findDeclarations(
  program: ast.Program,
  given: ReadonlySet<string>,
  hasNamedExpressions: boolean,
  problems: Finding[],
): Declarations {
  const first = new Set<ast.Name>();
  const scope = new DeclarationScope(first, hasNamedExpressions, problems, given);
  scope.block(program.body);
  return { first, topLevel: scope.declared };
}

class DeclarationScope {
  readonly declared: Set<string>;
  /** In order of declaration, so that a branch can take back its own without copying the set. */
  private readonly log: string[] = [];
  /** Declared by an earlier entry of the REPL, by the host, or as `global` or `nonlocal`. */
  private readonly inherited: Set<string>;
  private readonly definedAt = new Map<string, number>();

  constructor(
    private readonly first: Set<ast.Name>,
    private readonly hasNamedExpressions: boolean,
    private readonly problems: Finding[],
    given: ReadonlySet<string> = new Set(),
  ) {
    this.declared = new Set(given);
    this.inherited = new Set(given);
  }

  block(body: ast.Block): void {
    for (const statement of body) this.statement(statement);
  }

  private statement(node: ast.Statement): void {
    if (node.kind === 'Overlay') this.overlay(node);
    if (this.hasNamedExpressions && node.kind !== 'If') this.head(node);
    switch (node.kind) {
      case 'Assign':
        return this.declareAll(namesIn(node.target));
      case 'Global':
      case 'Nonlocal':
        for (const { name } of node.names) this.inherited.add(name);
        return this.declareAll(node.names);
      case 'For':
      case 'With':
      case 'While':
        this.declareAll(namesBoundBy(node));
        return blocksOf(node).forEach((block) => this.block(block));
      case 'If':
        return this.alternatives([...node.branches, { body: node.otherwise ?? [] }]);
      case 'Try':
        this.alternatives([{ body: [...node.body, ...(node.otherwise ?? [])] }, ...node.handlers]);
        return this.block(node.finalizer ?? []);
      case 'Function':
      case 'Class':
        return this.definition(node);
    }
  }

  /** Searches the parts of a statement that are outside its blocks. */
  private head(node: ast.Statement): void {
    const nested = new Set<ast.AnyNode>(blocksOf(node).flat());
    forEachChild(node, (child) => {
      if (!nested.has(child) && child.kind !== 'Handler') this.namedExpressions(child);
    });
  }

  private namedExpressions(node: ast.AnyNode): void {
    if (node.kind === 'NamedExpression') this.declareAll([node.target]);
    forEachChild(node, (child) => {
      if (node.kind !== 'Lambda' || child !== node.body) this.namedExpressions(child);
    });
  }

  private declareAll(targets: readonly ast.Name[]): void {
    for (const target of targets) if (this.add(target.name)) this.first.add(target);
  }

  private add(name: string): boolean {
    if (this.declared.has(name)) return false;
    this.declared.add(name);
    this.log.push(name);
    return true;
  }

  private overlay({ target, operator }: ast.Overlay): void {
    if (operator === '+') return this.declareAll([target]);
    if (this.declared.has(target.name)) return;
    this.problems.push({
      span: target.span,
      code: 'W_AUG_UNDECLARED',
      message: `'^${operator}' changes '${target.name}', which has not been declared in this scope`,
      hint: `Give it a value first, as in ${target.name}^+0.`,
    });
  }

  /** Each starts from the names declared before them all; afterwards a name declared in any of them counts. */
  private alternatives(
    clauses: readonly { test?: ast.Expression; body: ast.Block; alias?: ast.Name }[],
  ): void {
    const declaredInAny = clauses.flatMap(({ test, body, alias }) => {
      if (test && this.hasNamedExpressions) this.namedExpressions(test);
      const before = this.log.length;
      const aliasIsNew = alias !== undefined && this.add(alias.name);
      this.block(body);
      const added = this.log.splice(before);
      for (const name of added) this.declared.delete(name);
      return aliasIsNew ? added.slice(1) : added;
    });
    for (const name of declaredInAny) this.add(name);
  }

  private definition(node: ast.FunctionDefinition | ast.ClassDefinition): void {
    const { name, span } = node.name;
    // Replacing what is inherited is no slip, and nor is `@x.setter`.
    const isDecorated = node.decorators?.some(({ expression }) => expression);
    // An extension may use one body twice.
    const isRepeat = this.definedAt.get(name) === span.start;
    this.definedAt.set(name, span.start);
    if (this.declared.has(name) && !this.inherited.has(name) && !isDecorated && !isRepeat) {
      const code = node.kind === 'Class' ? 'W_CLASS_REDECLARED' : 'W_FN_REDECLARED';
      this.problems.push({ span, code, message: `'${name}' is already declared in this scope` });
    }
    this.declareAll([node.name]);
    const inner = new DeclarationScope(this.first, this.hasNamedExpressions, this.problems);
    if (node.kind === 'Function') inner.declareAll(node.parameters);
    inner.block(node.body);
  }
}
