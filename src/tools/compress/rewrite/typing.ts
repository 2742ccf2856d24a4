/** The uses of `typing`, and the aliases of types, that do nothing when the program runs. */
import type { Context } from '../program.js';
import { findVariables, type Variable, type Variables } from '../scopes.js';
import type { Block, Decorator, Expression, Name, Node, Of, Statement } from '../tree.js';
import { nodesIn, plainText, rewrite, rewriteStatements } from '../walk.js';
import { Build } from './build.js';
import { Classes, isInert } from './generics.js';
import { isPositional } from './idioms.js';
import { pythonHasBuiltin, pythonHasModule } from './support.js';

const TYPING_MODULES = ['typing', 'typing_extensions', '__future__'];
/** These of `typing` make a type and do nothing else. */
const TYPE_MAKERS = ['TypeVar', 'ParamSpec', 'TypeVarTuple', 'NewType'];
/** These of `typing` give back what they decorate. */
const IDENTITY_DECORATORS = ['final', 'override', 'no_type_check'];
const COMMON_MEMBERS =
  /^(Any|Callable|Dict|Generic|List|Literal|NewType|Optional|Protocol|Set|Tuple|TypeVar|Union|cast)$/;

export class Typing {
  private readonly variables: Variables;
  /** By variable, the member of `typing` that it is, or '' for the module. */
  private readonly imported = new Map<Variable | undefined, string>();
  private readonly classes: Classes;
  /** The variables that `NewType` made. Calling one gives back its argument. */
  private readonly newTypes = new Set<Variable | undefined>();
  private readonly inAnnotations: ReadonlySet<string>;

  constructor(
    private readonly body: Block,
    private readonly context: Context,
  ) {
    this.variables = findVariables(body);
    this.classes = new Classes(context);
    this.noteStarImport();
    for (const node of nodesIn(body)) {
      if (node.kind === 'Assign') this.noteNewType(node);
      if (node.kind === 'Import' && this.isTypingModule(node.module)) this.noteImport(node.target, '');
      if (
        node.kind === 'ImportFrom' &&
        (this.isTypingModule(node.module) || node.module === 'collections.abc')
      )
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
      if (node.kind === 'Class') return this.withoutTypedDict(node);
      return node.kind === 'Def' && node.decorators.some((each) => this.decoratorOf(each) === 'overload')
        ? []
        : undefined;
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
      return isInert(type) && isPositional(value) ? value : undefined;
    }
    if (
      node.kind === 'Call' &&
      node.callee.kind === 'Name' &&
      this.newTypes.has(this.variables.get(node.callee))
    )
      return node.args.length === 1 && isPositional(node.args[0]) ? node.args[0] : undefined;
    if (node.kind !== 'Def' && node.kind !== 'Class') return undefined;
    const decorators = node.decorators.filter(
      (each) => !IDENTITY_DECORATORS.includes(this.decoratorOf(each) ?? ''),
    );
    if (node.kind === 'Def')
      return decorators.length < node.decorators.length ? { ...node, decorators } : undefined;
    const bases = node.bases.filter((base) => !this.isIdleBase(base, node));
    const isSame = decorators.length === node.decorators.length && bases.length === node.bases.length;
    return isSame ? undefined : { ...node, decorators, bases };
  }

  private decoratorOf(node: Decorator): string | undefined {
    return node.kind === 'Decorator' ? this.memberOf(node.value) : undefined;
  }

  /** `Generic[T]` does nothing, and nor does `Protocol` for a class that is only named in annotations. */
  private isIdleBase(base: Expression, { name }: Of<'Class'>): boolean {
    if (this.context.program.mentions('__mro__', '__bases__', '__base__', 'mro')) return false;
    const member = this.memberOf(base.kind === 'Subscript' ? base.object : base);
    return member === 'Generic' || (member === 'Protocol' && this.isOnlyAType(name));
  }

  /** Whether nothing reads it but the bounds of `TypeVar`s, and the aliases of types. */
  private isOnlyAType(name: Name): boolean {
    const aliases = this.body.statements.filter((node) => node.kind === 'Assign' && this.isType(node.value));
    const inAliases = new Set(aliases.flatMap((node) => nodesIn(node)));
    return (
      !this.isShared(name) && (this.variables.get(name)?.reads ?? []).every((read) => inAliases.has(read))
    );
  }

  /** Calling a `TypedDict` makes a plain dict. */
  private withoutTypedDict({ name, bases, decorators, span }: Of<'Class'>): Statement[] | undefined {
    if (decorators.length > 0 || bases.length === 0 || this.memberOf(bases[0]) !== 'TypedDict')
      return undefined;
    const { module } = this.context;
    const callees = new Set<Node>(
      nodesIn(this.body).flatMap((node) => (node.kind === 'Call' ? node.callee : [])),
    );
    const isOnlyCalled =
      !this.isShared(name) && this.variables.get(name)?.reads.every((read) => callees.has(read));
    if (!(isOnlyCalled || this.isOnlyAType(name)) || !module.leavesAlone('dict')) return undefined;
    const build = new Build({ span: { start: span.start, end: name.span.end } });
    return [build.assign(name, build.name('dict'))];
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

  private isUnused(target: Expression): boolean {
    return target.kind === 'Name' && this.variables.get(target)?.reads.length === 0 && !this.isShared(target);
  }

  /** Another module would reach it by a label. */
  private isShared(target: Name): boolean {
    const { program, module } = this.context;
    const reaches = (node: Node): boolean =>
      node.kind === 'ImportFrom'
        ? node.module === module.name && node.members.some(({ label }) => label.name === target.name)
        : node.kind === 'Attribute' && node.label.name === target.name;
    return [...program.modules.values()].some((other) => other !== module && other.nodes.some(reaches));
  }

  /** Whether it makes a type for annotations, such as `list[int]` or `TypeVar("T")`. */
  private isType(node: Expression): boolean {
    if (node.kind === 'Call')
      return (
        TYPE_MAKERS.includes(this.memberOf(node.callee) ?? '') && node.args.every((each) => isInert(each))
      );
    if (node.kind === 'Binary')
      return (
        node.operator === '|' &&
        isInert(node) &&
        [node.left, node.right].some((side) => this.isType(side) || this.classes.isClass(side))
      );
    if (node.kind !== 'Subscript') return Boolean(this.memberOf(node));
    const { object, index } = node;
    return (this.classes.isGeneric(object) || this.isType(object)) && isInert(index);
  }

  private memberOf(node: Expression): string | undefined {
    if (node.kind === 'Name') return this.imported.get(this.variables.get(node));
    return node.kind === 'Attribute' && this.memberOf(node.object) === '' ? node.label.name : undefined;
  }

  private isTypingModule(name: string): boolean {
    return TYPING_MODULES.includes(name) && !this.context.program.hasModule(name);
  }

  /** With no other `import *`, a name that nothing binds can only be of `typing`. */
  private noteStarImport(): void {
    const stars = this.body.statements.flatMap((node) =>
      node.kind === 'ImportFrom' && node.members.length === 0 ? node.module : [],
    );
    if (stars.length !== 1 || !this.isTypingModule(stars[0])) return;
    for (const variable of this.variables.values())
      if (variable.bindings.length === 0 && COMMON_MEMBERS.test(variable.name))
        this.imported.set(variable, variable.name);
  }

  private noteNewType({ targets: [target], value }: Of<'Assign'>): void {
    if (target.kind !== 'Name' || value.kind !== 'Call' || this.memberOf(value.callee) !== 'NewType') return;
    const variable = this.variables.get(target);
    if (variable?.bindings.length === 1) this.newTypes.add(variable);
  }

  private noteImport(target: Name, member: string): void {
    const variable = this.variables.get(target);
    if (variable?.bindings.length === 1) this.imported.set(variable, member);
  }
}
