/** What the resolver learns about a module. The evaluator and the projection both read it, and neither changes it. */
import type * as ast from '../syntax/ast.js';
import type { Dialect } from '../syntax/dialect.js';
import type { Source } from '../syntax/source.js';

/**
 * Where a variable lives. `name` is its name in the projection at run time: `lst` for `list`, and mangled
 * if it is private to a class.
 */
export type Binding =
  /** In a slot of the frame. A comprehension's variable has a slot of its own in the frame around it. */
  | { readonly kind: 'local'; readonly name: string; readonly slot: number }
  /** In a cell that the slot holds. It is `free` if an enclosing function owns the cell. */
  | { readonly kind: 'cell'; readonly name: string; readonly slot: number; readonly free: boolean }
  /** In the module, or else among the builtins. */
  | { readonly kind: 'global'; readonly name: string }
  /** In the class being built. A read that finds nothing there goes to the module and the builtins. */
  | { readonly kind: 'class'; readonly name: string }
  /** Among the builtins, whatever the module binds. It is only ever read. */
  | { readonly kind: 'builtin'; readonly name: string };

/** A node that runs in a frame of its own. */
export type ScopeNode =
  ast.Program | ast.FunctionDefinition | ast.ClassDefinition | ast.Lambda | ast.GeneratorExpression;

/**
 * The layout of a frame. Parameters take the first slots, in order. A generator expression has one parameter:
 * the iterator over its first iterable, which is evaluated in the frame around it.
 */
export interface Scope {
  /** As Python's `__qualname__`; `<module>` for a module. */
  readonly qualifiedName: string;
  readonly slotCount: number;
  /** Slots whose value is put in a new cell on entry, because an inner scope captures it. */
  readonly cellSlots: readonly number[];
  /** Cells taken from slot `from` of the enclosing frame when the definition runs, and put in slot `to` on entry. */
  readonly captures: readonly { readonly from: number; readonly to: number }[];
  /** Whether it holds a `yield`, or is a generator expression. */
  readonly isGenerator: boolean;
  /** In a class whose methods use `super` or `__class__`: one of `cellSlots`, to be filled with the finished class. */
  readonly classCell?: number;
}

/** The decorators that take effect on a function or a class. */
export interface Decoration {
  readonly temperature: 'cold' | 'hot' | 'neutral';
  /** False for an `async def`, even a cold one. */
  readonly cached: boolean;
  /** Present under `@temporal_loop`, with the arguments that were given. */
  readonly temporal?: {
    readonly maxWait?: ast.Expression;
    readonly checkInterval?: ast.Expression;
    readonly timeoutAction?: ast.Expression;
  };
  /** All that wrap the definition, from the top. They are evaluated in this order, and applied in the reverse. */
  readonly wrappers: readonly ('cold' | 'temporal' | ast.Expression)[];
}

/** Where `super()` finds its two arguments. */
export interface SuperArguments {
  /** The cell that holds the class. Absent outside a class. */
  readonly owner?: Binding;
  /** The first parameter. Absent where the frame has no positional one. */
  readonly self?: Binding;
}

/** Syntax that calls a function by name: `print`, `sum` or `range`. */
export type ImplicitCall = ast.Output | ast.Summation | ast.InclusiveRange;

/** A node that binds a name. For a parameter it is the parameter's own `Name`. */
export type Definition =
  | ast.Assign
  | ast.Augment
  | ast.Overlay
  | ast.For
  | ast.AnyComprehension
  | ast.NamedExpression
  | ast.Delete
  | ast.FromImport
  | ast.With
  | ast.Handler
  | ast.Import
  | ast.FunctionDefinition
  | ast.ClassDefinition
  | ast.Name;

export interface ResolvedModule {
  readonly source: Source;
  readonly program: ast.Program;
  /** The shipped extensions that were on. Only warnings and hints may depend on it. */
  readonly dialect: Dialect;
  /** Whether the module gets `run_temporal`, `temporal_wait` and `TemporalTimeout`. */
  readonly usesTemporalLoops: boolean;
  /** The names declared at the top level by the end of the module, as written. They include those given to `analyze`. */
  readonly declaredNames: ReadonlySet<string>;
  /** Every name in the tree has a binding: reads, targets, parameters, and what `def`, `class` and `import` bind. */
  bindingOf(node: ast.Name | ImplicitCall): Binding;
  /** Whatever in this module binds the variable that the node refers to. Empty for a builtin or an unknown name. */
  definitionsOf(node: ast.Name | ImplicitCall): readonly Definition[];
  /** Whether the node is in the term of a `Σ`. That shares its function's frame here, but in Python is a closure. */
  isSummed(node: ast.Name | ImplicitCall): boolean;
  /** The name as the projection spells it: `lst` for a variable `list`, and not mangled. */
  spellingOf(node: ast.Name): string;
  scopeOf(node: ScopeNode): Scope;
  /** Every name that the scope binds, reads or hands to an inner one, but for the variables of its comprehensions. */
  variablesOf(node: ScopeNode): readonly Binding[];
  /**
   * The variables of a comprehension that shares the frame around it. Each time that it starts, a local one is
   * unbound and a cell one needs a new cell: these are not among the scope's `cellSlots`.
   */
  loopVariablesOf(node: Exclude<ast.AnyComprehension, ast.GeneratorExpression>): readonly Binding[];
  /** Defined for a call of the name `super` with no arguments, whatever that name holds. */
  superArgumentsOf(node: ast.Call): SuperArguments | undefined;
  decorationOf(node: ast.FunctionDefinition | ast.ClassDefinition): Decoration;
  /** The name that a keyword argument passes: `lst` where it means a parameter `list`. Python never mangles one. */
  keywordName(node: ast.Keyword): string | undefined;
  /** The attribute's name at run time, mangled if it is private to a class. */
  attributeName(node: ast.Attribute): string;
  /** Whether an overlay is `x = e` and not `x += e` or its like. */
  assigns(node: ast.Overlay): boolean;
  /** Whether this target is the first declaration of its name, by the `^+` rule. */
  declares(target: ast.Name): boolean;
  /** The second argument of `range` in the projection of `[first:last]`, which the evaluator must agree with. */
  rangeStop(node: ast.InclusiveRange): { readonly expression: ast.Expression; readonly addsOne: boolean };
}
