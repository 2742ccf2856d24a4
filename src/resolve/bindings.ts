/** Python's scope rules: which variable each name refers to, and where that variable lives. */
import type * as ast from '../syntax/ast.js';
import { clausesOf, resultsOf, signatureOf } from '../syntax/forms.js';
import { forEachChild } from '../syntax/walk.js';
import { namesBoundBy } from './bound-names.js';
import type { Definition, ImplicitCall, ScopeNode } from './resolved.js';
import { SymbolTable, Variable } from './symbol-table.js';

export const IMPLICIT_CALLEE = { Output: 'print', Sum: 'sum', Range: 'range' } as const;

/** A name in a `global` or `nonlocal` statement. */
export interface OuterName {
  readonly node: ast.Name;
  readonly keyword: 'global' | 'nonlocal';
  /** What its scope had done with the name before. */
  readonly earlier: Pick<Variable, 'declaration' | 'isMentioned' | 'definitions'>;
}

export interface Bindings {
  readonly variables: ReadonlyMap<ast.Name | ImplicitCall, Variable>;
  /** Outer scopes come before inner ones. */
  readonly tables: ReadonlyMap<ScopeNode, SymbolTable>;
  readonly loopVariables: ReadonlyMap<ast.AnyComprehension, readonly Variable[]>;
  /** The scope that each `super()` stands in. */
  readonly superCalls: ReadonlyMap<ast.Call, SymbolTable>;
  /** Only the attributes whose name changes. */
  readonly mangledAttributes: ReadonlyMap<ast.Attribute, string>;
  readonly summedNames: ReadonlySet<ast.Name | ImplicitCall>;
  readonly outerNames: readonly OuterName[];
  readonly hasNamedExpressions: boolean;
}

export function bindNames(program: ast.Program, spellingOf: (name: ast.Name) => string): Bindings {
  const binder = new Binder(program, spellingOf);
  forEachChild(program, binder.visit);
  for (const table of binder.tables.values()) table.resolve();
  return binder;
}

/** Python's private names: `__x` inside class `C` is `_C__x`. */
export function mangle(name: string, className: string): string {
  if (!name.startsWith('__') || name.endsWith('__')) return name;
  const stem = className.replace(/^_+/, '');
  return stem === '' ? name : `_${stem}${name}`;
}

class Binder implements Bindings {
  readonly variables = new Map<ast.Name | ImplicitCall, Variable>();
  readonly tables = new Map<ScopeNode, SymbolTable>();
  readonly loopVariables = new Map<ast.AnyComprehension, Variable[]>();
  readonly superCalls = new Map<ast.Call, SymbolTable>();
  readonly mangledAttributes = new Map<ast.Attribute, string>();
  readonly summedNames = new Set<ast.Name | ImplicitCall>();
  readonly outerNames: OuterName[] = [];
  hasNamedExpressions = false;
  private table = new SymbolTable('module', '<module>');
  private className = '';
  private inSum = false;
  /** The variables of this scope's open comprehensions, innermost last. */
  private open: readonly Variable[] = [];

  constructor(
    program: ast.Program,
    private readonly spellingOf: (name: ast.Name) => string,
  ) {
    this.tables.set(program, this.table);
  }

  readonly visit = (node: ast.AnyNode): void => {
    switch (node.kind) {
      case 'Name':
        return node.builtin ? this.builtin(node) : this.refer(node, this.runtimeName(node));
      case 'Function':
      case 'Lambda':
        return this.function(node);
      case 'Class':
        return this.class(node);
      case 'Comprehension':
      case 'Sum':
      case 'ListComprehension':
      case 'SetComprehension':
      case 'DictComprehension':
        return this.comprehension(node);
      case 'GeneratorExpression':
        return this.generatorExpression(node);
      case 'Global':
      case 'Nonlocal':
        return node.names.forEach((name) =>
          this.declare(name, node.kind === 'Global' ? 'global' : 'nonlocal'),
        );
      default:
        this.note(node);
        forEachChild(node, this.visit);
    }
  };

  /** Records what a node that opens no scope does. */
  private note(node: ast.AnyNode): void {
    switch (node.kind) {
      case 'Output':
      case 'Range':
        return this.refer(node, IMPLICIT_CALLEE[node.kind]);
      case 'Attribute':
        return this.attribute(node);
      case 'Call':
        return this.call(node);
      case 'Yield':
      case 'YieldFrom':
        this.table.scope.isGenerator = true;
        return;
      case 'NamedExpression':
        this.hasNamedExpressions = true;
        return void this.table.host.define(this.runtimeName(node.target), node);
      default:
        for (const name of namesBoundBy(node)) this.define(name, node as Definition);
    }
  }

  private runtimeName(node: ast.Name): string {
    return mangle(this.spellingOf(node), this.className);
  }

  private refer(node: ast.Name | ImplicitCall, name: string): void {
    const { open, table } = this;
    const variable =
      open.length === 0
        ? table.variable(name)
        : (open.findLast((each) => each.name === name) ?? table.variableFromInside(name));
    variable.isMentioned ||= open.length === 0;
    this.variables.set(node, variable);
    if (this.inSum) this.summedNames.add(node);
  }

  private builtin(node: ast.Name): void {
    const variable = new Variable(node.name);
    variable.binding = { kind: 'builtin', name: node.name };
    this.variables.set(node, variable);
  }

  private define(name: ast.Name, definition: Definition): Variable {
    const variable = this.table.define(this.runtimeName(name), definition);
    this.variables.set(name, variable);
    return variable;
  }

  private declare(node: ast.Name, keyword: OuterName['keyword']): void {
    const variable = this.table.variable(this.runtimeName(node));
    this.outerNames.push({ node, keyword, earlier: { ...variable, definitions: [...variable.definitions] } });
    variable.declaration = keyword;
    this.variables.set(node, variable);
  }

  private attribute(node: ast.Attribute): void {
    const mangled = mangle(node.name, this.className);
    if (mangled !== node.name) this.mangledAttributes.set(node, mangled);
  }

  private call(node: ast.Call): void {
    const { callee, args, keywords } = node;
    if (callee.kind !== 'Name' || callee.name !== 'super' || args.length > 0 || keywords) return;
    this.superCalls.set(node, this.table);
    this.table.variable('__class__');
  }

  private function(node: ast.FunctionDefinition | ast.Lambda): void {
    const { defaults, positional } = signatureOf(node);
    if (node.kind === 'Function') node.decorators.forEach(this.visit);
    for (const { value } of defaults) this.visit(value);
    if (node.kind === 'Function') this.define(node.name, node);
    this.within(node, 'function', node.kind === 'Function' ? node.name.name : '<lambda>', () => {
      const parameters = node.parameters.map((parameter) => this.define(parameter, parameter));
      if (positional > 0) this.table.self = parameters[0];
      [node.body].flat().forEach(this.visit);
    });
  }

  private class(node: ast.ClassDefinition): void {
    for (const part of [node.decorators, node.bases, node.keywords]) part?.forEach(this.visit);
    this.define(node.name, node);
    this.within(node, 'class', node.name.name, () => {
      this.className = node.name.name;
      node.body.forEach(this.visit);
    });
  }

  private within(node: ScopeNode, kind: SymbolTable['kind'], name: string, visitBody: () => void): void {
    const { table, className, open, inSum } = this;
    this.table = new SymbolTable(kind, table.qualify(name), table, open);
    this.tables.set(node, this.table);
    this.open = [];
    this.inSum = false;
    visitBody();
    Object.assign(this, { table, className, open, inSum });
  }

  /** The first iterable belongs to the scope around a comprehension; the rest sees its variables. */
  private comprehension(node: Exclude<ast.AnyComprehension, ast.GeneratorExpression>): void {
    const { open, inSum } = this;
    if (node.kind === 'Sum') this.refer(node, IMPLICIT_CALLEE.Sum);
    this.visit(clausesOf(node)[0].iterable);
    const names = new Set(namesBoundBy(node).map((name) => this.runtimeName(name)));
    const variables = Array.from(names, (name) => this.table.giveSlot(new Variable(name)));
    for (const variable of variables) variable.definitions.push(node);
    this.loopVariables.set(node, variables);
    this.open = [...open, ...variables];
    this.clauses(node);
    this.inSum ||= node.kind === 'Sum';
    resultsOf(node).forEach(this.visit);
    this.open = open;
    this.inSum = inSum;
  }

  private generatorExpression(node: ast.GeneratorExpression): void {
    this.visit(node.clauses[0].iterable);
    this.within(node, 'generator expression', '<genexpr>', () => {
      this.table.self = this.table.giveSlot(new Variable('.0'));
      for (const name of namesBoundBy(node)) this.define(name, node);
      this.clauses(node);
      this.visit(node.element);
    });
  }

  /** All but the first iterable. */
  private clauses(node: ast.AnyComprehension): void {
    clausesOf(node).forEach(({ target, iterable, conditions }, index) => {
      if (index > 0) this.visit(iterable);
      [target, ...conditions].forEach(this.visit);
    });
  }
}
