import type * as ast from '../syntax/ast.js';
import { isName } from '../syntax/lexer.js';
import type { Decoratable } from '../syntax/rules.js';
import { walk } from '../syntax/walk.js';

// prettier-ignore
const EXPRESSIONS: ReadonlySet<unknown> = new Set<ast.Expression['kind']>([
  'Name', 'Number', 'String', 'Constant', 'Group', 'List', 'Tuple', 'Set', 'Dict', 'Comprehension', 'Range', 'Sum',
  'Matrix', 'Transpose', 'Await', 'Unary', 'Not', 'Arithmetic', 'Power', 'Comparison', 'Membership', 'Logical',
  'Conditional', 'Call', 'Index', 'Slice', 'Attribute', 'Bytes', 'Starred', 'MergedDict', 'ListComprehension',
  'SetComprehension', 'DictComprehension', 'GeneratorExpression', 'Identity', 'ComparisonChain', 'NamedExpression',
  'Lambda', 'Yield', 'YieldFrom', 'SliceItem',
]);
// prettier-ignore
const STATEMENTS: ReadonlySet<unknown> = new Set<ast.Statement['kind']>([
  'ExpressionStatement', 'Assign', 'Augment', 'Overlay', 'Output', 'If', 'While', 'For', 'Break', 'Continue', 'Pass',
  'Return', 'Function', 'Class', 'Try', 'Raise', 'With', 'Import', 'FromImport', 'Delete', 'Global', 'Nonlocal',
]);
const SINGLE_TARGETS = new Set(['Name', 'Index', 'Slice', 'Attribute']);
const TARGETS = new Set([...SINGLE_TARGETS, 'Unpack']);

/**
 * Takes in the nodes that one expansion hands over. It checks their kind, as plain JavaScript can pass anything,
 * and copies a node that comes a second time, as the later passes tell nodes apart by identity.
 */
export class NodeIntake {
  private readonly seen = new Set<unknown>();

  /** For a node that the expansion may use both whole and in parts. */
  copyPartsOf(root: ast.AnyNode): void {
    walk(root, (node) => this.seen.add(node));
  }

  expression(node: ast.Expression | undefined): ast.Expression {
    return this.take(node, EXPRESSIONS, 'an expression');
  }

  optional(node: ast.Expression | undefined): ast.Expression | undefined {
    return node ? this.expression(node) : undefined;
  }

  expressions(nodes: readonly ast.Expression[]): ast.Expression[] {
    return listOf(nodes, 'expressions').map((node) => this.expression(node));
  }

  name(node: ast.Name): ast.Name {
    return this.take(node, new Set(['Name']), 'a name');
  }

  target(node: ast.Target): ast.Target {
    return this.take(node, TARGETS, 'a target');
  }

  singleTarget(node: ast.Target): Exclude<ast.Target, ast.Unpack> {
    return this.take(node as Exclude<ast.Target, ast.Unpack>, SINGLE_TARGETS, 'a single target');
  }

  starrableTargets(nodes: readonly (ast.Target | ast.Starred)[]): ast.Unpack['targets'] {
    return listOf(nodes, 'targets', 1).map((node) =>
      isNode(node) && node.kind === 'Starred'
        ? { ...node, value: this.target(node.value as ast.Target) }
        : this.target(node),
    );
  }

  definition(node: Decoratable): Decoratable {
    return this.take(node, new Set(['Function', 'Class']), 'a function or a class');
  }

  block(body: ast.Statement | ast.Block): ast.Block {
    return [body].flat().map((node) => this.take(node, STATEMENTS, 'a statement'));
  }

  private take<Node extends ast.AnyNode>(
    node: Node | undefined,
    kinds: ReadonlySet<unknown>,
    wanted: string,
  ): Node {
    if (!isNode(node) || !kinds.has(node.kind))
      throw new TypeError(`expected ${wanted}, but got ${describe(node)}`);
    if (this.seen.has(node)) return structuredClone(node);
    this.seen.add(node);
    return node;
  }
}

export function listOf<Item>(items: readonly Item[], wanted: string, minimum = 0): readonly Item[] {
  if (!Array.isArray(items))
    throw new TypeError(`expected an array of ${wanted}, but got ${describe(items)}`);
  if (items.length >= minimum) return items as readonly Item[];
  throw new TypeError(
    `expected at least ${minimum === 1 ? `one ${wanted.slice(0, -1)}` : `${minimum} ${wanted}`}`,
  );
}

export function oneOf<Choice extends string>(
  given: Choice,
  choices: readonly string[],
  wanted: string,
): Choice {
  if (choices.includes(given)) return given;
  throw new TypeError(`${JSON.stringify(given)} is not ${wanted}`);
}

export function checkedName(name: string): string {
  if (typeof name === 'string' && isName(name)) return name;
  throw new TypeError(`${JSON.stringify(name)} is not a name`);
}

export function isNode(value: unknown): value is ast.AnyNode {
  return typeof value === 'object' && value !== null && 'span' in value && 'kind' in value;
}

export function spanOf(node: ast.AnyNode): ast.AnyNode['span'] {
  if (isNode(node)) return node.span;
  throw new TypeError(`expected a node, but got ${describe(node)}`);
}

function describe(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  if (isNode(value) && EXPRESSIONS.has(value.kind)) return 'an expression';
  if (isNode(value) && STATEMENTS.has(value.kind)) return 'a statement';
  return Array.isArray(value) ? 'an array' : `a JavaScript ${typeof value}`;
}
