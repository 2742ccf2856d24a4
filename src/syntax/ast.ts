/**
 * The syntax tree: immutable plain data. Chains of operators and of `elif` are flat lists, so their length
 * costs no depth in any pass. An extension expands into these nodes too, which is why Python's forms are
 * here even where standard EML cannot spell them. forms.ts reads the kinds that come in two shapes as one.
 */
import type { Span } from './source.js';

interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly span: Span;
}

export interface Program extends Node<'Program'> {
  readonly body: Block;
}

export type Block = readonly Statement[];

// Expressions

export type Expression =
  | Name
  | NumberLiteral
  | StringLiteral
  | Constant
  | Group
  | ListDisplay
  | TupleDisplay
  | SetDisplay
  | DictDisplay
  | Comprehension
  | InclusiveRange
  | Summation
  | Matrix
  | Transpose
  | Await
  | Unary
  | Not
  | Arithmetic
  | Power
  | Comparison
  | Membership
  | Logical
  | Conditional
  | Call
  | Index
  | Slice
  | Attribute
  | BytesLiteral
  | Starred
  | MergedDict
  | ListComprehension
  | SetComprehension
  | DictComprehension
  | GeneratorExpression
  | Identity
  | ComparisonChain
  | NamedExpression
  | Lambda
  | Yield
  | YieldFrom
  | SliceItem;

export interface Name extends Node<'Name'> {
  readonly name: string;
  /** Set on an extension's temporary, which a trace leaves out. */
  readonly fresh?: true;
  /** Set where an extension means the builtin, whatever the program binds to that name. */
  readonly builtin?: true;
}

/** Never signed: `-1` is a `Unary`. The text is as written, `0xff` or `1_000` too: `numberValue` reads it. */
export interface NumberLiteral extends Node<'Number'> {
  readonly text: string;
  readonly isFloat: boolean;
}

export interface StringLiteral extends Node<'String'> {
  readonly value: string;
}

export interface BytesLiteral extends Node<'Bytes'> {
  /** One character for each byte. */
  readonly value: string;
}

/** `True`, `False` or `None`. */
export interface Constant extends Node<'Constant'> {
  readonly value: boolean | null;
}

/** Parentheses as written. */
export interface Group extends Node<'Group'> {
  readonly inner: Expression;
}

export interface ListDisplay extends Node<'List'> {
  readonly items: readonly Expression[];
}

export interface TupleDisplay extends Node<'Tuple'> {
  readonly items: readonly Expression[];
}

export interface SetDisplay extends Node<'Set'> {
  readonly items: readonly Expression[];
}

export interface DictDisplay extends Node<'Dict'> {
  readonly entries: readonly { readonly key: Expression; readonly value: Expression }[];
}

/** `*value`, among the items of a display or the arguments of a call. */
export interface Starred extends Node<'Starred'> {
  readonly value: Expression;
}

/** A dict display in which some entry is `**value`. Such an entry has no key. */
export interface MergedDict extends Node<'MergedDict'> {
  readonly entries: readonly { readonly key?: Expression; readonly value: Expression }[];
}

/** `[element for target in iterable if condition]` */
export interface Comprehension extends Node<'Comprehension'> {
  readonly element: Expression;
  readonly target: LoopTarget;
  readonly iterable: Expression;
  readonly condition?: Expression;
}

/** One `for` of a comprehension, with the `if`s that follow it. */
export interface Clause extends Node<'Clause'> {
  readonly target: Target;
  readonly iterable: Expression;
  readonly conditions: readonly Expression[];
}

/** A list comprehension with more clauses than a `Comprehension` holds. */
export interface ListComprehension extends Node<'ListComprehension'> {
  readonly element: Expression;
  readonly clauses: readonly Clause[];
}

export interface SetComprehension extends Node<'SetComprehension'> {
  readonly element: Expression;
  readonly clauses: readonly Clause[];
}

export interface DictComprehension extends Node<'DictComprehension'> {
  readonly key: Expression;
  readonly value: Expression;
  readonly clauses: readonly Clause[];
}

export interface GeneratorExpression extends Node<'GeneratorExpression'> {
  readonly element: Expression;
  readonly clauses: readonly Clause[];
}

export type AnyComprehension =
  Comprehension | Summation | ListComprehension | SetComprehension | DictComprehension | GeneratorExpression;

/** `[first:last]` */
export interface InclusiveRange extends Node<'Range'> {
  readonly first: Expression;
  readonly last: Expression;
}

/** `Σ(element, target in iterable)` */
export interface Summation extends Node<'Sum'> {
  readonly element: Expression;
  readonly target: Name;
  readonly iterable: Expression;
}

/** `<M>(data)` */
export interface Matrix extends Node<'Matrix'> {
  readonly data: Expression;
}

/** `operand^T` */
export interface Transpose extends Node<'Transpose'> {
  readonly operand: Expression;
}

export interface Await extends Node<'Await'> {
  readonly operand: Expression;
}

export type UnaryOperator = '-' | '+' | '~';

/** Standard EML has only a sign before a number literal. `-2^2` is a `Unary` around a `Power`. */
export interface Unary extends Node<'Unary'> {
  readonly operator: UnaryOperator;
  readonly operand: Expression;
}

export interface Not extends Node<'Not'> {
  readonly operand: Expression;
}

export type AugmentOperator = '+' | '-' | '*' | '/' | '%';
export type ArithmeticOperator = AugmentOperator | '//' | '&' | '|' | '^' | '<<' | '>>';

/** Operators of one precedence, applied from left to right. */
export interface Arithmetic extends Node<'Arithmetic'> {
  readonly first: Expression;
  readonly rest: readonly { readonly operator: ArithmeticOperator; readonly operand: Expression }[];
}

/** `base^exponent`. Standard EML has only a number literal as the exponent. */
export interface Power extends Node<'Power'> {
  readonly base: Expression;
  readonly exponent: Expression;
}

export type ComparisonOperator = '<' | '>' | '<=' | '>=' | '==' | '!=';

export interface Comparison extends Node<'Comparison'> {
  readonly operator: ComparisonOperator;
  readonly left: Expression;
  readonly right: Expression;
  /** Set where `==` was written as `=`. */
  readonly loneEquals?: true;
}

export type IdentityOperator = 'is' | 'is not';

export interface Identity extends Node<'Identity'> {
  readonly operator: IdentityOperator;
  readonly left: Expression;
  readonly right: Expression;
}

/** `a < b <= c`: two or more comparisons that share their operands. */
export interface ComparisonChain extends Node<'ComparisonChain'> {
  readonly first: Expression;
  readonly rest: readonly {
    readonly operator: ComparisonOperator | IdentityOperator;
    readonly operand: Expression;
    readonly loneEquals?: true;
  }[];
}

export interface Membership extends Node<'Membership'> {
  readonly item: Expression;
  readonly container: Expression;
}

export interface Logical extends Node<'Logical'> {
  readonly operator: 'and' | 'or';
  readonly operands: readonly Expression[];
}

/** `test ? consequent : alternative` */
export interface Conditional extends Node<'Conditional'> {
  readonly test: Expression;
  readonly consequent: Expression;
  readonly alternative: Expression;
}

/** `target := value` */
export interface NamedExpression extends Node<'NamedExpression'> {
  readonly target: Name;
  readonly value: Expression;
}

/**
 * What a function's parameters are, where they are not all plain. `parameters` lists them in the order of their
 * slots: positional, keyword-only, `*args`, `**kwargs`.
 */
export interface Signature {
  /** How many stand before `/`. They count as positional too. */
  readonly positionalOnly: number;
  readonly positional: number;
  readonly keywordOnly: number;
  /** Whether there is a `*args`. */
  readonly restPositional: boolean;
  /** Whether there is a `**kwargs`. */
  readonly restKeywords: boolean;
  /** In the order of the text, which is that of evaluation. `parameter` is an index into `parameters`. */
  readonly defaults: readonly { readonly parameter: number; readonly value: Expression }[];
}

export interface Lambda extends Node<'Lambda'> {
  readonly parameters: readonly Name[];
  readonly signature?: Signature;
  readonly body: Expression;
}

export interface Yield extends Node<'Yield'> {
  readonly value?: Expression;
}

export interface YieldFrom extends Node<'YieldFrom'> {
  readonly value: Expression;
}

/** `name=value`, or with no name `**value`. */
export interface Keyword extends Node<'Keyword'> {
  readonly name?: string;
  readonly value: Expression;
}

export interface Call extends Node<'Call'> {
  readonly callee: Expression;
  /** As in Python, all of these are evaluated before any keyword, even a `*value` that is written after one. */
  readonly args: readonly Expression[];
  /** Never empty. */
  readonly keywords?: readonly Keyword[];
  /** Set where it was written `callee^+(args)`. */
  readonly overlay?: true;
}

export interface Index extends Node<'Index'> {
  readonly object: Expression;
  readonly index: Expression;
}

/** `object[start:stop:step]` */
export interface Slice extends Node<'Slice'> {
  readonly object: Expression;
  readonly start?: Expression;
  readonly stop?: Expression;
  readonly step?: Expression;
}

/** A slice object: `start:stop:step` as an item of the tuple in `object[a:b, c]`. */
export interface SliceItem extends Node<'SliceItem'> {
  readonly start?: Expression;
  readonly stop?: Expression;
  readonly step?: Expression;
}

export interface Attribute extends Node<'Attribute'> {
  readonly object: Expression;
  readonly name: string;
}

// Targets

export type Target = Name | Index | Slice | Attribute | Unpack;
export type LoopTarget = Target;

/** Python's `a, b` on the left of `=`. Only an extension makes one. */
export interface Unpack extends Node<'Unpack'> {
  /** At most one is starred. */
  readonly targets: readonly (Target | StarredTarget)[];
}

/** `*rest` */
export interface StarredTarget extends Node<'Starred'> {
  readonly value: Target;
}

// Statements

export type Statement =
  | ExpressionStatement
  | Assign
  | Augment
  | Overlay
  | Output
  | If
  | While
  | For
  | Break
  | Continue
  | Pass
  | Return
  | FunctionDefinition
  | ClassDefinition
  | Try
  | Raise
  | With
  | Import
  | FromImport
  | Delete
  | Global
  | Nonlocal;

export interface ExpressionStatement extends Node<'ExpressionStatement'> {
  readonly expression: Expression;
}

/** `value => target` */
export interface Assign extends Node<'Assign'> {
  readonly value: Expression;
  readonly target: Target;
}

/** `target += value` and its like. */
export interface Augment extends Node<'Augment'> {
  readonly target: Name | Index | Slice | Attribute;
  readonly operator: ArithmeticOperator | '**';
  readonly value: Expression;
}

/** `target^+value` and its like. The resolver decides whether it assigns or augments. */
export interface Overlay extends Node<'Overlay'> {
  readonly target: Name;
  readonly operator: AugmentOperator;
  readonly value: Expression;
  /** Set where it was written `target^+[`, which always assigns. */
  readonly bracketed?: true;
}

/** `value ^0` or `value ^0(end)` */
export interface Output extends Node<'Output'> {
  readonly value: Expression;
  readonly end?: Expression;
}

export interface Branch extends Node<'Branch'> {
  readonly test: Expression;
  readonly body: Block;
}

export interface If extends Node<'If'> {
  readonly branches: readonly Branch[];
  readonly otherwise?: Block;
}

export interface While extends Node<'While'> {
  readonly test: Expression;
  readonly body: Block;
  readonly otherwise?: Block;
}

export interface For extends Node<'For'> {
  readonly target: LoopTarget;
  readonly iterable: Expression;
  readonly body: Block;
  readonly otherwise?: Block;
}

export type Break = Node<'Break'>;
export type Continue = Node<'Continue'>;
export type Pass = Node<'Pass'>;

export interface Return extends Node<'Return'> {
  readonly value?: Expression;
}

export interface Decorator extends Node<'Decorator'> {
  readonly name: string;
  /** Absent where the decorator has no parentheses. */
  readonly args?: readonly { readonly name?: string; readonly value: Expression }[];
  /** Present where the decorator is applied as in Python. Its name is then empty, and it has no `args`. */
  readonly expression?: Expression;
}

export interface FunctionDefinition extends Node<'Function'> {
  readonly name: Name;
  readonly parameters: readonly Name[];
  readonly signature?: Signature;
  readonly body: Block;
  readonly isAsync: boolean;
  readonly decorators: readonly Decorator[];
}

export interface ClassDefinition extends Node<'Class'> {
  readonly name: Name;
  /** As the arguments of a call, so one may be starred. */
  readonly bases?: readonly Expression[];
  readonly keywords?: readonly Keyword[];
  readonly body: Block;
  readonly decorators?: readonly Decorator[];
}

export interface Handler extends Node<'Handler'> {
  readonly type?: Expression;
  readonly alias?: Name;
  readonly body: Block;
}

export interface Try extends Node<'Try'> {
  readonly body: Block;
  readonly handlers: readonly Handler[];
  readonly otherwise?: Block;
  readonly finalizer?: Block;
}

export interface Raise extends Node<'Raise'> {
  readonly exception?: Expression;
  readonly cause?: Expression;
}

export interface WithItem {
  readonly manager: Expression;
  readonly alias?: Target;
}

export interface With extends Node<'With'>, WithItem {
  /** The managers after the first. */
  readonly others?: readonly WithItem[];
  readonly body: Block;
}

/** `import module.submodules as alias`. With an alias it binds that to the last module, and else `module` to the first. */
export interface Import extends Node<'Import'> {
  readonly module: Name;
  readonly submodules?: readonly string[];
  readonly alias?: Name;
}

/** `from module import name as variable` */
export interface FromImport extends Node<'FromImport'> {
  /** With its dots. */
  readonly module: string;
  readonly names: readonly { readonly name: string; readonly variable: Name }[];
}

export interface Delete extends Node<'Delete'> {
  readonly targets: readonly Exclude<Target, Unpack>[];
}

export interface Global extends Node<'Global'> {
  readonly names: readonly Name[];
}

export interface Nonlocal extends Node<'Nonlocal'> {
  readonly names: readonly Name[];
}

export type AnyNode =
  Program | Statement | Expression | Unpack | StarredTarget | Branch | Handler | Decorator | Clause | Keyword;

/** The expression inside any parentheses. */
export function ungrouped(expression: Expression): Exclude<Expression, Group> {
  let inner = expression;
  while (inner.kind === 'Group') inner = inner.inner;
  return inner;
}
