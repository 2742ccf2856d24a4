/** Python's scope rules: which variable each name refers to, and where that variable lives. */
import type * as ast from '../syntax/ast.js';
import { forEachChild } from '../syntax/walk.js';
import { namesBoundBy, namesIn } from './bound-names.js';
import { Frame, Variable } from './frame.js';
import type { Definition, ImplicitCall } from './resolved.js';

export const IMPLICIT_CALLEE = { Output: 'print', Sum: 'sum', Range: 'range' } as const;

type FrameNode = ast.Program | ast.FunctionDefinition | ast.ClassDefinition;

export interface Bindings {
  readonly variables: ReadonlyMap<ast.Name | ImplicitCall, Variable>;
  readonly frames: ReadonlyMap<FrameNode, Frame>;
  /** Only the attributes whose name changes. */
  readonly mangledAttributes: ReadonlyMap<ast.Attribute, string>;
  readonly summedNames: ReadonlySet<ast.Name | ImplicitCall>;
}

export function bindNames(program: ast.Program, spellingOf: (name: ast.Name) => string): Bindings {
  const binder = new Binder(program, spellingOf);
  forEachChild(program, binder.visit);
  for (const frame of binder.frames.values()) frame.resolve();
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
  /** Outer frames come before inner ones. */
  readonly frames = new Map<FrameNode, Frame>();
  readonly mangledAttributes = new Map<ast.Attribute, string>();
  readonly summedNames = new Set<ast.Name | ImplicitCall>();
  private openSums = 0;
  private frame = new Frame('module', '<module>');
  private className = '';
  /** The variables of the comprehensions that are open, innermost last. */
  private readonly loopVariables: Variable[] = [];

  constructor(
    program: ast.Program,
    private readonly spellingOf: (name: ast.Name) => string,
  ) {
    this.frames.set(program, this.frame);
  }

  readonly visit = (node: ast.AnyNode): void => {
    switch (node.kind) {
      case 'Name':
        return this.refer(node, this.runtimeName(node));
      case 'Function':
      case 'Class':
        return this.definition(node);
      case 'Comprehension':
      case 'Sum':
        return this.comprehension(node);
      case 'Output':
      case 'Range':
        this.refer(node, IMPLICIT_CALLEE[node.kind]);
        break;
      case 'Attribute':
        this.attribute(node);
        break;
      default:
        for (const name of namesBoundBy(node)) this.define(name, node as Definition);
    }
    forEachChild(node, this.visit);
  };

  private runtimeName(node: ast.Name): string {
    return mangle(this.spellingOf(node), this.className);
  }

  private refer(node: ast.Name | ImplicitCall, name: string): void {
    const variable =
      this.loopVariables.length === 0
        ? this.frame.variable(name)
        : (this.loopVariables.findLast((each) => each.name === name) ?? this.frame.variableFromInside(name));
    this.variables.set(node, variable);
    if (this.openSums > 0) this.summedNames.add(node);
  }

  private define(name: ast.Name, definition: Definition): void {
    this.variables.set(name, this.frame.define(this.runtimeName(name), definition));
  }

  private attribute(node: ast.Attribute): void {
    const mangled = mangle(node.name, this.className);
    if (mangled !== node.name) this.mangledAttributes.set(node, mangled);
  }

  private definition(node: ast.FunctionDefinition | ast.ClassDefinition): void {
    const { frame, className } = this;
    if (node.kind === 'Function') node.decorators.forEach(this.visit);
    this.define(node.name, node);
    this.frame = new Frame(
      node.kind === 'Class' ? 'class' : 'function',
      frame.qualify(node.name.name),
      frame,
    );
    this.frames.set(node, this.frame);
    if (node.kind === 'Class') this.className = node.name.name;
    else for (const parameter of node.parameters) this.define(parameter, parameter);
    node.body.forEach(this.visit);
    this.frame = frame;
    this.className = className;
  }

  /** The iterable belongs to the scope around the comprehension; the rest sees its variables. */
  private comprehension(node: ast.Comprehension | ast.Summation): void {
    if (node.kind === 'Sum') this.refer(node, IMPLICIT_CALLEE.Sum);
    this.visit(node.iterable);
    const outerCount = this.loopVariables.length;
    for (const name of namesIn(node.target)) {
      const variable = new Variable(this.runtimeName(name));
      variable.definitions.push(node);
      this.frame.giveSlot(variable);
      this.loopVariables.push(variable);
    }
    this.visit(node.target);
    if (node.kind === 'Sum') this.openSums++;
    this.visit(node.element);
    if (node.kind === 'Sum') this.openSums--;
    if (node.kind === 'Comprehension' && node.condition) this.visit(node.condition);
    this.loopVariables.length = outerCount;
  }
}
