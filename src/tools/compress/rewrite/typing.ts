/** The uses of `typing`, and the aliases of types, that do nothing when the program runs. */
import type { Context } from '../program.js';
import { findVariables, type Variable, type Variables } from '../scopes.js';
import type { Block, Expression, Name, Node, Of, Statement } from '../tree.js';
import { isName, nodesIn, plainText, rewrite, rewriteStatements } from '../walk.js';
import { pythonHasBuiltin, pythonHasModule } from './support.js';

const TYPING_MODULES = ['typing', 'typing_extensions', '__future__'];
const GENERIC_BUILTINS = ['list', 'dict', 'set', 'frozenset', 'tuple', 'type'];
/** These of `typing` make a type and do nothing else. */
const TYPE_MAKERS = ['TypeVar', 'ParamSpec', 'TypeVarTuple', 'NewType'];
/** These of `typing` give back what they decorate. */
const IDENTITY_DECORATORS = ['final', 'override', 'no_type_check'];

export class Typing {
  private readonly variables: Variables;
  /** By variable, the member of `typing` that it is, or '' for the module. */
  private readonly imported = new Map<Variable | undefined, string>();
  private readonly inAnnotations: ReadonlySet<string>;

  constructor(
    private readonly body: Block,
    private readonly context: Context,
  ) {
    this.variables = findVariables(body);
    for (const node of nodesIn(body)) {
      if (node.kind === 'Import' && this.isTypingModule(node.module)) this.noteImport(node.target, '');
      if (node.kind === 'ImportFrom' && this.isTypingModule(node.module))
        for (const { target, label } of node.members) this.noteImport(target, label.name);
    }
    const written = context.module.file.annotations.flatMap((annotation) => nodesIn(annotation));
    this.inAnnotations = new Set(
      written.flatMap((node) => (node.kind === 'Name' ? node.name : (plainText(node)?.match(/\w+/g) ?? []))),
    );
  }

  /** Takes out the uses of `typing` that do nothing when the program runs. */
  withoutHelpers(): Block {
    const plain = rewrite(this.body, (node) => this.withoutHelper(node));
    return rewriteStatements(plain, (node) => {
      if (
        node.kind === 'If' &&
        node.branches.length === 1 &&
        this.memberOf(node.branches[0].test) === 'TYPE_CHECKING'
      )
        return node.otherwise?.statements ?? [];
      return undefined;
    });
  }

  /** The same block if there is no alias or import left to drop. */
  withoutUnused(): Block {
    let isChanged = false;
    const result = rewriteStatements(this.body, (node, owner) => {
      const rest = owner === 'Class' ? undefined : this.whatStaysOf(node);
      isChanged ||= rest !== undefined;
      return rest;
    });
    return isChanged ? result : this.body;
  }

  private withoutHelper(node: Node): Node | undefined {
    if (node.kind === 'Call' && this.memberOf(node.callee) === 'cast' && node.args.length === 2) {
      const [type, value] = node.args;
      return this.isInert(type) && value.kind !== 'Keyword' && value.kind !== 'Starred' ? value : undefined;
    }
    if (node.kind !== 'Def' && node.kind !== 'Class') return undefined;
    const decorators = node.decorators.filter(
      (each) => each.kind === 'Marker' || !IDENTITY_DECORATORS.includes(this.memberOf(each.value) ?? ''),
    );
    return node.kind === 'Def'
      ? { ...node, decorators }
      : { ...node, decorators, bases: node.bases.filter((base) => !this.isIdleBase(base, node)) };
  }

  /** `Generic[T]` does nothing for a class that is never subscripted. */
  private isIdleBase(base: Expression, { name }: Of<'Class'>): boolean {
    if (base.kind !== 'Subscript' || this.memberOf(base.object) !== 'Generic') return false;
    const { program } = this.context;
    const nodes = [...program.modules.values()].flatMap((module) => module.nodes);
    const isSubscripted = nodes.some((node) => node.kind === 'Subscript' && isName(node.object, name.name));
    return !isSubscripted && !program.mentions('__mro__', '__bases__', '__base__', 'mro');
  }

  private whatStaysOf(node: Statement): Statement[] | undefined {
    if (node.kind === 'Assign')
      return node.targets.every((target) => this.isUnused(target)) && this.isType(node.value)
        ? []
        : undefined;
    if (node.kind === 'Import') return this.isDispensable(node.module, node.target) ? [] : undefined;
    if (node.kind !== 'ImportFrom') return undefined;
    if (node.members.length === 0)
      return this.isTypingModule(node.module) && !this.readsUnknownName() ? [] : undefined;
    const members = node.members.filter(({ target }) => !this.isDispensable(node.module, target));
    if (members.length === node.members.length) return undefined;
    return members.length > 0 ? [{ ...node, members }] : [];
  }

  /** `from typing import *` can go unless the module reads a name that nothing else could give it. */
  private readsUnknownName(): boolean {
    return [...this.variables.values()].some(
      ({ name, bindings }) => bindings.length === 0 && !pythonHasBuiltin(name),
    );
  }

  private isDispensable(module: string, target: Name): boolean {
    if (!this.isUnused(target)) return false;
    if (this.isTypingModule(module)) return true;
    const isOfLibrary = pythonHasModule(module) && !this.context.program.hasModule(module);
    return isOfLibrary && (module === 'collections.abc' || this.inAnnotations.has(target.name));
  }

  /** Another module would reach it by a label. */
  private isUnused(target: Expression): boolean {
    if (target.kind !== 'Name' || this.variables.get(target)?.reads.length !== 0) return false;
    const { program, module } = this.context;
    const isShared = (node: Node): boolean =>
      node.kind === 'ImportFrom'
        ? node.module === module.name && node.members.some(({ label }) => label.name === target.name)
        : node.kind === 'Attribute' && node.label.name === target.name;
    return ![...program.modules.values()].some((other) => other !== module && other.nodes.some(isShared));
  }

  /** Whether it makes a type for annotations, such as `list[int]` or `TypeVar("T")`. */
  private isType(node: Expression): boolean {
    if (node.kind === 'Call')
      return (
        TYPE_MAKERS.includes(this.memberOf(node.callee) ?? '') &&
        node.args.every((each) => this.isInert(each))
      );
    if (node.kind === 'Binary')
      return (
        node.operator === '|' &&
        this.isInert(node) &&
        [node.left, node.right].some((side) => this.isType(side) || this.isBuiltin(side))
      );
    if (node.kind !== 'Subscript') return Boolean(this.memberOf(node));
    const { object, index } = node;
    const isGeneric = this.isBuiltin(object) && GENERIC_BUILTINS.some((name) => isName(object, name));
    return (isGeneric || this.isType(object)) && this.isInert(index);
  }

  private isInert(node: Expression): boolean {
    return nodesIn(node).every(
      ({ kind }) => !['Call', 'Walrus', 'Yield', 'Field', 'Comprehension'].includes(kind),
    );
  }

  private isBuiltin(node: Expression): boolean {
    return (
      node.kind === 'Name' && this.variables.get(node)?.bindings.length === 0 && pythonHasBuiltin(node.name)
    );
  }

  private memberOf(node: Expression): string | undefined {
    if (node.kind === 'Name') return this.imported.get(this.variables.get(node));
    return node.kind === 'Attribute' && this.memberOf(node.object) === '' ? node.label.name : undefined;
  }

  private isTypingModule(name: string): boolean {
    return TYPING_MODULES.includes(name) && !this.context.program.hasModule(name);
  }

  private noteImport(target: Name, member: string): void {
    const variable = this.variables.get(target);
    if (variable?.bindings.length === 1) this.imported.set(variable, member);
  }
}
