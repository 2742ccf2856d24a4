import type { Binding, Definition, Scope } from './resolved.js';

/** A name as one scope sees it. Its binding is known only once the whole module has been read. */
export class Variable {
  definitions: Definition[] = [];
  binding: Binding;
  /** The statement that hands the name to an outer scope. */
  declaration?: 'global' | 'nonlocal';
  /** Whether the scope's own code has named it so far. */
  isMentioned = false;

  constructor(readonly name: string) {
    this.binding = { kind: 'global', name };
  }
}

/** A scope while its names are being resolved. */
export class SymbolTable {
  readonly scope: { -readonly [Key in keyof Scope]: Scope[Key] };
  /** The first positional parameter, which `super()` reads. */
  self?: Variable;
  private readonly cellSlots: number[] = [];
  private readonly captures: { from: number; to: number }[] = [];
  private readonly variables = new Map<string, Variable>();
  /** What a class body's comprehensions and methods see: the names around the class, and none of its own. */
  private readonly outerVariables = new Map<string, Variable>();
  private classVariable?: Variable;

  /** `loopVariables` are those of the parent's comprehensions that stand around this scope, innermost last. */
  constructor(
    readonly kind: 'module' | 'class' | 'function' | 'generator expression',
    qualifiedName: string,
    readonly parent?: SymbolTable,
    private readonly loopVariables: readonly Variable[] = [],
  ) {
    const { cellSlots, captures } = this;
    const isGenerator = kind === 'generator expression';
    this.scope = { qualifiedName, slotCount: 0, cellSlots, captures, isGenerator };
  }

  /** The `__qualname__` of what is defined here under this name. */
  qualify(name: string): string {
    if (this.kind === 'module' || this.variables.get(name)?.declaration === 'global') return name;
    return `${this.scope.qualifiedName}${this.kind === 'function' ? '.<locals>' : ''}.${name}`;
  }

  /** The scope in which `:=` binds. */
  get host(): SymbolTable {
    return this.kind === 'generator expression' && this.parent ? this.parent.host : this;
  }

  get bindings(): Binding[] {
    return Array.from(this.variables.values(), ({ binding }) => binding);
  }

  variable(name: string): Variable {
    return obtain(this.variables, name);
  }

  /** The variable as code nested in this scope sees it. */
  variableFromInside(name: string): Variable {
    return obtain(this.kind === 'class' ? this.outerVariables : this.variables, name);
  }

  define(name: string, definition: Definition): Variable {
    const variable = this.variable(name);
    const hasSlots = this.kind === 'function' || this.kind === 'generator expression';
    if (hasSlots && variable.definitions.length === 0 && !variable.declaration) this.giveSlot(variable);
    variable.definitions.push(definition);
    return variable;
  }

  giveSlot(variable: Variable): Variable {
    variable.binding = { kind: 'local', name: variable.name, slot: this.scope.slotCount++ };
    return variable;
  }

  /** Binds the names that belong to outer scopes. Call it on those first. */
  resolve(): void {
    if (this.kind === 'module') return;
    for (const variable of this.outerVariables.values()) this.lookOutside(variable);
    for (const variable of this.variables.values()) {
      if (variable.declaration === 'global') this.makeGlobal(variable);
      else if (variable.declaration || variable.definitions.length === 0) this.lookOutside(variable);
      if (this.kind === 'class' && variable.binding.kind === 'global' && !variable.declaration) {
        variable.binding = { kind: 'class', name: variable.name };
      }
    }
  }

  private get module(): SymbolTable {
    return this.parent?.module ?? this;
  }

  private makeGlobal(variable: Variable): void {
    const { name } = variable;
    shareDefinitions(variable, this.module.variable(name));
    variable.binding = { kind: 'global', name };
  }

  private lookOutside(variable: Variable): void {
    const { name } = variable;
    const loopVariable = this.loopVariables.findLast((each) => each.name === name);
    if (loopVariable) moveToCell(loopVariable);
    const outer = loopVariable ?? (this.parent as SymbolTable).share(name);
    shareDefinitions(variable, outer);
    if (outer.binding.kind !== 'cell') return;
    const slot = this.scope.slotCount++;
    this.captures.push({ from: outer.binding.slot, to: slot });
    variable.binding = { kind: 'cell', name, slot, free: true };
  }

  /** The variable that an inner scope reaches by this name, moved into a cell if it is a local. */
  private share(name: string): Variable {
    const variable = this.kind === 'class' && name === '__class__' ? this.ownClass() : this.reach(name);
    if (variable.binding.kind === 'local') this.cellSlots.push(variable.binding.slot);
    moveToCell(variable);
    return variable;
  }

  private reach(name: string): Variable {
    const isNew = !(this.kind === 'class' ? this.outerVariables : this.variables).has(name);
    const variable = this.variableFromInside(name);
    if (isNew && this.parent) this.lookOutside(variable);
    return variable;
  }

  private ownClass(): Variable {
    this.scope.classCell ??= this.scope.slotCount;
    return (this.classVariable ??= this.giveSlot(new Variable('__class__')));
  }
}

function moveToCell(variable: Variable): void {
  if (variable.binding.kind === 'local')
    variable.binding = { ...variable.binding, kind: 'cell', free: false };
}

function shareDefinitions(inner: Variable, outer: Variable): void {
  for (const definition of inner.definitions) outer.definitions.push(definition);
  inner.definitions = outer.definitions;
}

function obtain(variables: Map<string, Variable>, name: string): Variable {
  let variable = variables.get(name);
  if (!variable) variables.set(name, (variable = new Variable(name)));
  return variable;
}
