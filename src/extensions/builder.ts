/** What an extension makes its nodes with. docs/extending.md lists the methods. */
import type * as ast from '../syntax/ast.js';
import type { Parameter as WrittenParameter } from '../syntax/python/parameters.js';
import type { Decoratable } from '../syntax/rules.js';

type Expression = ast.Expression;
type Statement = ast.Statement;

/** Python's binary operators, with Python's meaning. `^` is exclusive or. */
export type BinaryOperator =
  | ast.ArithmeticOperator
  | ast.ComparisonOperator
  | ast.IdentityOperator
  | '**'
  | 'in'
  | 'not in'
  | 'and'
  | 'or';

/** Where a block is wanted, one statement will do. */
export type Body = Statement | ast.Block;

/** Where a variable is wanted, its name will do. */
export type NameOrText = ast.Name | string;

/** One with no `kind` is positional. */
export type Parameter =
  | NameOrText
  | { readonly name: NameOrText; readonly kind?: WrittenParameter['kind']; readonly default?: Expression };

/** `name=value`, or with no name `**value`. */
export interface Argument {
  readonly name?: string;
  readonly value: Expression;
}

/** One `for` of a comprehension, with the `if`s that follow it. */
export interface Clause {
  readonly target: ast.Target;
  readonly iterable: Expression;
  readonly conditions?: readonly Expression[];
}

export interface Handler {
  readonly type?: Expression;
  readonly alias?: NameOrText;
  readonly body: Body;
}

export interface ExpressionBuilder {
  name(name: string): ast.Name;
  /** A new temporary. It collides with nothing, stays out of traces, and has the same name in every projection. */
  fresh(): ast.Name;
  /** The builtin of this name, whatever the program binds to it. */
  builtin(name: string): ast.Name;
  /** A safe integer or a BigInt gives an int, any other number a float, and a `Uint8Array` bytes. */
  value(value: string | number | bigint | boolean | null | Uint8Array): Expression;
  group(inner: Expression): Expression;
  list(items: readonly Expression[]): Expression;
  tuple(items: readonly Expression[]): Expression;
  set(items: readonly Expression[]): Expression;
  /** An entry with no key is `**value`. */
  dict(entries: readonly { readonly key?: Expression; readonly value: Expression }[]): Expression;
  /** `*value`, for a display, a call or `unpack`. */
  starred(value: Expression): ast.Starred;
  unary(operator: ast.UnaryOperator | 'not', operand: Expression): Expression;
  binary(left: Expression, operator: BinaryOperator, right: Expression): Expression;
  /** `a < b <= c`, where each operand is evaluated once. */
  chain(first: Expression, rest: ast.ComparisonChain['rest']): Expression;
  conditional(test: Expression, consequent: Expression, alternative: Expression): Expression;
  /** `target := value` */
  named(target: NameOrText, value: Expression): Expression;
  call(callee: Expression, args: readonly Expression[], keywords?: readonly Argument[]): Expression;
  attribute(object: Expression, name: string): ast.Attribute;
  index(object: Expression, index: Expression): ast.Index;
  slice(object: Expression, start?: Expression, stop?: Expression, step?: Expression): ast.Slice;
  /** `start:stop:step`, for a tuple that is an index. */
  sliceItem(start?: Expression, stop?: Expression, step?: Expression): Expression;
  /** `[first:last]` */
  range(first: Expression, last: Expression): Expression;
  /** `Σ(element, target in iterable)` */
  sum(element: Expression, target: NameOrText, iterable: Expression): Expression;
  matrix(data: Expression): Expression;
  transpose(operand: Expression): Expression;
  await(operand: Expression): Expression;
  yield(value?: Expression): Expression;
  yieldFrom(value: Expression): Expression;
  lambda(parameters: readonly Parameter[], body: Expression): Expression;
  listComprehension(element: Expression, clauses: readonly Clause[]): Expression;
  setComprehension(element: Expression, clauses: readonly Clause[]): Expression;
  dictComprehension(key: Expression, value: Expression, clauses: readonly Clause[]): Expression;
  generator(element: Expression, clauses: readonly Clause[]): Expression;
  /** The target `a, b`. */
  unpack(targets: readonly (ast.Target | ast.Starred)[]): ast.Target;
}

export interface StatementBuilder {
  /** A statement that evaluates an expression and drops the result. */
  evaluate(expression: Expression): Statement;
  assign(value: Expression, target: ast.Target): Statement;
  /** `target += value`, where the operator is `'+'`. */
  augment(target: ast.Target, operator: ast.Augment['operator'], value: Expression): Statement;
  /** `target^+value` */
  overlay(target: NameOrText, operator: ast.AugmentOperator, value: Expression): Statement;
  /** `value ^0(end)` */
  output(value: Expression, end?: Expression): Statement;
  delete(targets: readonly ast.Target[]): Statement;
  if(test: Expression, body: Body, otherwise?: Body): Statement;
  while(test: Expression, body: Body, otherwise?: Body): Statement;
  for(target: ast.Target, iterable: Expression, body: Body, otherwise?: Body): Statement;
  pass(): Statement;
  break(): Statement;
  continue(): Statement;
  return(value?: Expression): Statement;
  raise(exception?: Expression, cause?: Expression): Statement;
  try(
    body: Body,
    handlers: readonly Handler[],
    clauses?: { readonly otherwise?: Body; readonly finalizer?: Body },
  ): Statement;
  with(managers: readonly ast.WithItem[], body: Body): Statement;
  function(
    name: NameOrText,
    parameters: readonly Parameter[],
    body: Body,
    options?: { readonly isAsync?: boolean },
  ): ast.FunctionDefinition;
  class(name: NameOrText, bases: readonly Expression[], body: Body): ast.ClassDefinition;
  /** The definition with one more decorator on top: an expression to apply, or the name of one of EML's own. */
  decorate(definition: Decoratable, decorator: Expression | string, args?: readonly Argument[]): Decoratable;
  import(module: string, alias?: NameOrText): Statement;
  fromImport(module: string, name: string, alias?: NameOrText): Statement;
  global(names: readonly NameOrText[]): Statement;
  nonlocal(names: readonly NameOrText[]): Statement;
}

/**
 * Makes the nodes of an expansion, each with the position of the syntax being expanded. A node that is used
 * twice is evaluated twice.
 */
export interface Builder extends ExpressionBuilder, StatementBuilder {
  /** A builder whose nodes have the position of this one. */
  at(node: ast.AnyNode): Builder;
  /** Reports a syntax error at a node. */
  fail(node: ast.AnyNode, message: string, hint?: string): never;
}
