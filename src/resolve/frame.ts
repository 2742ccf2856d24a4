import type { Binding, Definition, Scope } from './resolved.js';

/** A name as one frame sees it. Its binding is known only once the whole module has been read. */
export class Variable {
  definitions: Definition[] = [];
  binding: Binding;

  constructor(readonly name: string) {
    this.binding = { kind: 'global', name };
  }
}

/** A module, class body or function while its names are being resolved. */
export class Frame {
  readonly scope: Scope & { slotCount: number };
  private readonly cellSlots: number[] = [];
  private readonly captures: { from: number; to: number }[] = [];
  private readonly variables = new Map<string, Variable>();
  /** What a class body's comprehensions and methods see: the names around the class, and none of its own. */
  private readonly outerVariables = new Map<string, Variable>();

  constructor(
    readonly kind: 'module' | 'class' | 'function',
    qualifiedName: string,
    private readonly parent?: Frame,
  ) {
    this.scope = { qualifiedName, slotCount: 0, cellSlots: this.cellSlots, captures: this.captures };
  }

  qualify(name: string): string {
    if (this.kind === 'module') return name;
    return `${this.scope.qualifiedName}${this.kind === 'function' ? '.<locals>' : ''}.${name}`;
  }

  variable(name: string): Variable {
    return obtain(this.variables, name);
  }

  /** The variable as code nested in this frame sees it. */
  variableFromInside(name: string): Variable {
    return obtain(this.kind === 'class' ? this.outerVariables : this.variables, name);
  }

  define(name: string, definition: Definition): Variable {
    const variable = this.variable(name);
    if (this.kind === 'function' && variable.definitions.length === 0) this.giveSlot(variable);
    variable.definitions.push(definition);
    return variable;
  }

  giveSlot(variable: Variable): void {
    variable.binding = { kind: 'local', name: variable.name, slot: this.scope.slotCount++ };
  }

  /** Binds the names that are only read here. Call it on outer frames first. */
  resolve(): void {
    if (this.kind === 'module') return;
    for (const variable of this.outerVariables.values()) this.lookOutside(variable);
    for (const variable of this.variables.values()) {
      if (variable.definitions.length === 0) this.lookOutside(variable);
      if (this.kind === 'class' && variable.binding.kind === 'global') {
        variable.binding = { kind: 'class', name: variable.name };
      }
    }
  }

  private lookOutside(variable: Variable): void {
    const { name } = variable;
    const outer = (this.parent as Frame).share(name);
    variable.definitions = outer.definitions;
    if (outer.binding.kind !== 'cell') return;
    const slot = this.scope.slotCount++;
    this.captures.push({ from: outer.binding.slot, to: slot });
    variable.binding = { kind: 'cell', name, slot, free: true };
  }

  /** The variable that an inner frame reaches by this name, moved into a cell if it is a local. */
  private share(name: string): Variable {
    const isNew = !(this.kind === 'class' ? this.outerVariables : this.variables).has(name);
    const variable = this.variableFromInside(name);
    if (isNew && this.parent) this.lookOutside(variable);
    if (variable.binding.kind === 'local') {
      const { slot } = variable.binding;
      this.cellSlots.push(slot);
      variable.binding = { kind: 'cell', name, slot, free: false };
    }
    return variable;
  }
}

function obtain(variables: Map<string, Variable>, name: string): Variable {
  let variable = variables.get(name);
  if (!variable) variables.set(name, (variable = new Variable(name)));
  return variable;
}
