/**
 * The syntax tree: immutable plain data. Chains of operators and of `elif` are flat lists, so their length
 * costs no depth in any pass. An extension expands into these nodes too, which is why a few of Python's
 * forms are here that standard EML cannot spell.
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
  | Attribute;

export interface Name extends Node<'Name'> {
  readonly name: string;
}

/** Never signed: `-1` is a `Unary`. */
export interface NumberLiteral extends Node<'Number'> {
  readonly text: string;
  readonly isFloat: boolean;
}

export interface StringLiteral extends Node<'String'> {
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

/** `[element for target in iterable if condition]` */
export interface Comprehension extends Node<'Comprehension'> {
  readonly element: Expression;
  readonly target: LoopTarget;
  readonly iterable: Expression;
  readonly condition?: Expression;
}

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

export interface Call extends Node<'Call'> {
  readonly callee: Expression;
  readonly args: readonly Expression[];
  /** Set where it was written `callee^+(args)`. */
  readonly overlay?: true;
}

export interface Index extends Node<'Index'> {
  readonly object: Expression;
  readonly index: Expression;
}

/** `object[start:stop]` */
export interface Slice extends Node<'Slice'> {
  readonly object: Expression;
  readonly start?: Expression;
  readonly stop?: Expression;
}

export interface Attribute extends Node<'Attribute'> {
  readonly object: Expression;
  readonly name: string;
}

// Targets

export type Target = Name | Index | Attribute | Unpack;
export type LoopTarget = Name | Unpack;

/** Python's `a, b` on the left of `=`. Only an extension makes one. */
export interface Unpack extends Node<'Unpack'> {
  readonly targets: readonly Target[];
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
  | Import;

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
  readonly operator: AugmentOperator;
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
}

export interface For extends Node<'For'> {
  readonly target: LoopTarget;
  readonly iterable: Expression;
  readonly body: Block;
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
}

export interface FunctionDefinition extends Node<'Function'> {
  readonly name: Name;
  readonly parameters: readonly Name[];
  readonly body: Block;
  readonly isAsync: boolean;
  readonly decorators: readonly Decorator[];
}

export interface ClassDefinition extends Node<'Class'> {
  readonly name: Name;
  readonly body: Block;
}

export interface Handler extends Node<'Handler'> {
  readonly type?: Expression;
  readonly alias?: Name;
  readonly body: Block;
}

export interface Try extends Node<'Try'> {
  readonly body: Block;
  readonly handlers: readonly Handler[];
  readonly finalizer?: Block;
}

export interface Raise extends Node<'Raise'> {
  readonly exception?: Expression;
}

export interface With extends Node<'With'> {
  readonly manager: Expression;
  readonly alias?: Name;
  readonly body: Block;
}

export interface Import extends Node<'Import'> {
  readonly module: Name;
}

export type AnyNode = Program | Statement | Expression | Unpack | Branch | Handler | Decorator;

/** The expression inside any parentheses. */
export function ungrouped(expression: Expression): Exclude<Expression, Group> {
  let inner = expression;
  while (inner.kind === 'Group') inner = inner.inner;
  return inner;
}
