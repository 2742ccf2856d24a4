/**
 * The converter's tree: Python as it was read, and the few forms of EML that rewriting adds. It is immutable plain
 * data. A node made by a rewrite has the span of what it replaces.
 */
import type { Span } from '../../syntax/source.js';

export type Shape<Kind extends string, Fields = unknown> = Readonly<
  { kind: Kind; span: Span; parenthesized?: boolean } & Fields
>;

type Expressions = readonly Expression[];

/** A variable, where it is read or bound. */
export type Name = Shape<'Name', { name: string }>;
/** The name of an attribute, of a keyword argument or of an imported member. */
export type Label = Shape<'Label', { name: string }>;

export type TextPart = string | Field;
/** An f-string is one with a field. In bytes, each character stands for a byte. */
export type Text = Shape<'Text', { parts: readonly TextPart[]; isBytes?: boolean; isLong?: boolean }>;
export type Field = Shape<'Field', { value: Expression; conversion?: string; spec?: readonly TextPart[] }>;

export type Display = Shape<'List' | 'Tuple' | 'Set' | 'Dict', { items: Expressions }>;
export type Clause =
  Shape<'ForClause', { target: Expression; iterable: Expression }> | Shape<'IfClause', { test: Expression }>;
export type Comprehension = Shape<
  'Comprehension',
  { makes: 'List' | 'Set' | 'Dict' | 'Generator'; element: Expression; clauses: readonly Clause[] }
>;

export type Unary = Shape<'Unary', { operator: string; operand: Expression }>;
export type Binary = Shape<'Binary', { operator: string; left: Expression; right: Expression }>;
export type Compare = Shape<'Compare', { operators: readonly string[]; operands: Expressions }>;
export type Call = Shape<'Call', { callee: Expression; args: Expressions }>;
export type Subscript = Shape<'Subscript', { object: Expression; index: Expression }>;
export type Slice = Shape<'Slice', { start?: Expression; stop?: Expression; step?: Expression }>;
export type Attribute = Shape<'Attribute', { object: Expression; label: Label }>;

/** The markers `*` and `/` are a prefix with no name. */
export type Parameter = Shape<'Parameter', { prefix: string; name?: Name; fallback?: Expression }>;

export type Expression =
  | Name
  | Text
  | Display
  | Comprehension
  | Unary
  | Binary
  | Compare
  | Call
  | Subscript
  | Attribute
  | Shape<'Number', { text: string }>
  | Shape<'Constant', { text: string }>
  | Shape<'Conditional', { test: Expression; consequent: Expression; alternative: Expression }>
  | Shape<'Lambda', { parameters: readonly Parameter[]; body: Expression }>
  | Shape<'Walrus', { target: Name; value: Expression }>
  | Shape<'Yield', { value?: Expression; delegates?: boolean }>
  // These stand only in a list of items or arguments, or in a subscript.
  | Slice
  | Shape<'Starred', { stars: string; value: Expression }>
  | Shape<'Entry', { key: Expression; value: Expression }>
  | Shape<'Keyword', { label: Label; value: Expression }>
  // These are EML's own.
  | Shape<'Range', { first: Expression; last: Expression }>
  | Shape<'Sum', { element: Expression; target: Expression; iterable: Expression }>
  | Shape<'Matrix', { operand: Expression }>
  | Shape<'Transpose', { operand: Expression }>;

export type Pattern =
  | Shape<'ValuePattern', { value: Expression }>
  /** A wildcard has no target, and `pattern as target` has both. */
  | Shape<'Capture', { target?: Name; pattern?: Pattern; isStarred?: boolean }>
  | Shape<'OrPattern', { patterns: readonly Pattern[] }>
  | Shape<'SequencePattern', { patterns: readonly Pattern[] }>
  | Shape<'MappingPattern', { keys: Expressions; patterns: readonly Pattern[] }>
  /** The labels belong to the last patterns. */
  | Shape<'ClassPattern', { type: Expression; labels: readonly Label[]; patterns: readonly Pattern[] }>;

/** Its span is that of its heading, from the keyword to the colon. */
export type Block = Shape<'Block', { statements: readonly Statement[] }>;

export type Branch = Shape<'Branch', { test: Expression; body: Block }>;
export type Handler = Shape<'Handler', { type?: Expression; target?: Name; body: Block }>;
export type Manager = Shape<'Manager', { value: Expression; target?: Expression }>;
export type Case = Shape<'Case', { pattern: Pattern; guard?: Expression; body: Block }>;
/** A marker is one of EML's own decorators. */
export type Decorator =
  Shape<'Decorator', { value: Expression }> | Shape<'Marker', { word: string; args?: Expressions }>;
export type Member = Shape<'Member', { label: Label; target: Name }>;

export type Assign = Shape<'Assign', { targets: Expressions; value: Expression; annotation?: string }>;
/** An overlay is written `target^+value`. */
export type Augment = Shape<
  'Augment',
  { target: Expression; operator: string; value: Expression; isOverlay?: boolean }
>;
export type Import = Shape<'Import', { module: string; target: Name; isAliased: boolean }>;
/** A relative module starts with its dots. `import *` has no members. */
export type ImportFrom = Shape<'ImportFrom', { module: string; members: readonly Member[] }>;
export type Try = Shape<
  'Try',
  { body: Block; handlers: readonly Handler[]; otherwise?: Block; finalizer?: Block }
>;
export type Match = Shape<'Match', { subject: Expression; cases: readonly Case[] }>;

interface Definition {
  decorators: readonly Decorator[];
  name: Name;
  body: Block;
}
export type Def = Shape<'Def', Definition & { parameters: readonly Parameter[]; isAsync: boolean }>;
export type Class = Shape<'Class', Definition & { bases: Expressions; hasTypeParameters: boolean }>;

export type Statement =
  | Assign
  | Augment
  | Import
  | ImportFrom
  | Try
  | Match
  | Def
  | Class
  | Shape<'Evaluate', { value: Expression }>
  /** An annotation with no value, or a `type` statement. */
  | Shape<'Declare', { target: Expression; annotation?: string }>
  | Shape<'Delete', { targets: Expressions }>
  | Shape<'Word', { word: string }>
  | Shape<'Return', { value?: Expression }>
  | Shape<'Raise', { value?: Expression; cause?: Expression }>
  | Shape<'Assert', { test: Expression; message?: Expression }>
  | Shape<'Scope', { word: string; names: readonly Name[] }>
  | Shape<'If', { branches: readonly Branch[]; otherwise?: Block }>
  | Shape<'While', { test: Expression; body: Block; otherwise?: Block }>
  | Shape<'For', { target: Expression; iterable: Expression; body: Block; otherwise?: Block }>
  | Shape<'With', { managers: readonly Manager[]; body: Block }>
  /** EML's `value ^0(end)`. */
  | Shape<'Output', { value: Expression; end?: Expression }>;

export type Node =
  | Expression
  | Statement
  | Pattern
  | Block
  | Label
  | Field
  | Clause
  | Parameter
  | Branch
  | Handler
  | Manager
  | Case
  | Decorator
  | Member;

export type Of<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>;
