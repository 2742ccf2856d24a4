/** Which variable each name stands for, by Python's rules. */
import type { Block, Comprehension, Expression, Name, Node, Parameter } from './tree.js';
import { childrenOf, type Owner } from './walk.js';

export interface Variable {
  readonly name: string;
  readonly owner: Owner;
  /** A variable of the module with none is a builtin, or is undefined. */
  readonly bindings: Name[];
  readonly reads: Name[];
}

export type Variables = ReadonlyMap<Name, Variable>;

class Scope {
  readonly bound = new Set<string>();
  /** By name, `global` or `nonlocal`. */
  readonly declared = new Map<string, string>();
  private readonly variables = new Map<string, Variable>();

  constructor(
    readonly owner: Owner,
    readonly parent?: Scope,
    readonly isComprehension = false,
  ) {}

  find(name: string, isFromInside = false): Variable {
    if (!this.parent) return this.own(name);
    const isHidden = isFromInside && this.owner === 'Class';
    if (!isHidden && this.declared.get(name) === 'global') return this.module().own(name);
    const isOwn = !isHidden && this.bound.has(name) && !this.declared.has(name);
    return isOwn ? this.own(name) : this.parent.find(name, true);
  }

  /** The scope in which `:=` binds. */
  statements(): Scope {
    return this.isComprehension && this.parent ? this.parent.statements() : this;
  }

  private module(): Scope {
    return this.parent?.module() ?? this;
  }

  private own(name: string): Variable {
    const variable = this.variables.get(name) ?? { name, owner: this.owner, bindings: [], reads: [] };
    this.variables.set(name, variable);
    return variable;
  }
}

const known = new WeakMap<Block, Variables>();

export function findVariables(body: Block): Variables {
  const variables = known.get(body) ?? collectVariables(body);
  known.set(body, variables);
  return variables;
}

function collectVariables(body: Block): Variables {
  const collector = new Collector();
  collector.visit(body, new Scope('Module'));
  return new Map(
    collector.uses.map(({ node, scope, binds }) => {
      const variable = scope.find(node.name);
      (binds ? variable.bindings : variable.reads).push(node);
      return [node, variable];
    }),
  );
}

class Collector {
  readonly uses: { node: Name; scope: Scope; binds: boolean }[] = [];

  visit(node: Node, scope: Scope): void {
    switch (node.kind) {
      case 'Name':
        return void this.uses.push({ node, scope, binds: false });
      case 'Scope':
        for (const { name } of node.names) scope.declared.set(name, node.word);
        return this.visitAll(node.names, scope);
      case 'Def':
        this.visitAll(node.decorators, scope);
        this.bind(node.name, scope);
        return this.visit(node.body, this.enterFunction(node.parameters, scope));
      case 'Lambda':
        return this.visit(node.body, this.enterFunction(node.parameters, scope));
      case 'Class':
        this.visitAll([...node.decorators, ...node.bases], scope);
        this.bind(node.name, scope);
        return this.visit(node.body, new Scope('Class', scope));
      case 'Comprehension':
        return this.comprehension(node, scope);
      case 'Sum':
        return void this.enterLoop(node, scope);
      default:
        return this.parts(node, scope);
    }
  }

  private visitAll(nodes: readonly Node[], scope: Scope): void {
    for (const node of nodes) this.visit(node, scope);
  }

  /** Whatever a node holds as `target` or `targets` is bound. */
  private parts(node: Node, scope: Scope): void {
    const targets = 'targets' in node ? node.targets : 'target' in node && node.target ? [node.target] : [];
    if (targets.length === 0) return this.visitAll(childrenOf(node), scope);
    for (const target of targets) this.bind(target, node.kind === 'Walrus' ? scope.statements() : scope);
    const others = childrenOf(node).filter((child) => !targets.some((target) => target === child));
    this.visitAll(others, scope);
  }

  private bind(target: Expression, scope: Scope): void {
    if (target.kind === 'Name') {
      scope.bound.add(target.name);
      this.uses.push({ node: target, scope, binds: true });
    } else if (target.kind === 'Tuple' || target.kind === 'List') {
      for (const item of target.items) this.bind(item.kind === 'Starred' ? item.value : item, scope);
    } else {
      this.visit(target, scope);
    }
  }

  private enterFunction(parameters: readonly Parameter[], outer: Scope): Scope {
    const inner = new Scope('Def', outer);
    for (const { name, fallback } of parameters) {
      if (fallback) this.visit(fallback, outer);
      if (name) this.bind(name, inner);
    }
    return inner;
  }

  /** Only the first iterable is evaluated outside. */
  private comprehension({ element, clauses: [first, ...rest] }: Comprehension, outer: Scope): void {
    if (first.kind === 'ForClause') this.visitAll(rest, this.enterLoop({ ...first, element }, outer));
  }

  private enterLoop(loop: Record<'element' | 'target' | 'iterable', Expression>, outer: Scope): Scope {
    const inner = new Scope('Def', outer, true);
    this.visit(loop.iterable, outer);
    this.bind(loop.target, inner);
    this.visit(loop.element, inner);
    return inner;
  }
}
