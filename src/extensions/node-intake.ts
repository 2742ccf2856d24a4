import type * as ast from '../syntax/ast.js';

// prettier-ignore
const EXPRESSIONS: ReadonlySet<unknown> = new Set<ast.Expression['kind']>([
  'Name', 'Number', 'String', 'Constant', 'Group', 'List', 'Tuple', 'Set', 'Dict', 'Comprehension', 'Range', 'Sum',
  'Matrix', 'Transpose', 'Await', 'Unary', 'Not', 'Arithmetic', 'Power', 'Comparison', 'Membership', 'Logical',
  'Conditional', 'Call', 'Index', 'Slice', 'Attribute',
]);
// prettier-ignore
const STATEMENTS: ReadonlySet<unknown> = new Set<ast.Statement['kind']>([
  'ExpressionStatement', 'Assign', 'Augment', 'Overlay', 'Output', 'If', 'While', 'For', 'Break', 'Continue', 'Pass',
  'Return', 'Function', 'Class', 'Try', 'Raise', 'With', 'Import',
]);
const TARGETS: ReadonlySet<unknown> = new Set<ast.Target['kind']>(['Name', 'Index', 'Attribute', 'Unpack']);

/**
 * Takes in the nodes that one expansion hands over. It checks their kind, as plain JavaScript can pass anything,
 * and copies a node that comes a second time, as the later passes tell nodes apart by identity.
 */
export class NodeIntake {
  private readonly seen = new Set<unknown>();

  expression(node: ast.Expression): ast.Expression {
    return this.take(node, EXPRESSIONS, 'an expression');
  }

  expressions(nodes: readonly ast.Expression[]): ast.Expression[] {
    return checkedList(nodes, 'expressions').map((node) => this.expression(node));
  }

  target(node: ast.Target): ast.Target {
    return this.take(node, TARGETS, 'a target');
  }

  targets(nodes: readonly ast.Target[]): ast.Target[] {
    if (checkedList(nodes, 'targets').length === 0) throw new TypeError('expected at least one target');
    return nodes.map((node) => this.target(node));
  }

  block(body: ast.Statement | ast.Block): ast.Block {
    return [body].flat().map((node) => this.take(node, STATEMENTS, 'a statement'));
  }

  private take<Node extends ast.AnyNode>(node: Node, kinds: ReadonlySet<unknown>, wanted: string): Node {
    if (!kinds.has(kindOf(node))) throw new TypeError(`expected ${wanted}, but got ${describe(node)}`);
    if (this.seen.has(node)) return structuredClone(node);
    this.seen.add(node);
    return node;
  }
}

function checkedList<Item>(items: readonly Item[], wanted: string): readonly Item[] {
  if (Array.isArray(items)) return items as readonly Item[];
  throw new TypeError(`expected an array of ${wanted}, but got ${describe(items)}`);
}

function kindOf(value: unknown): unknown {
  return typeof value === 'object' && value !== null && 'span' in value && 'kind' in value
    ? value.kind
    : undefined;
}

function describe(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  if (EXPRESSIONS.has(kindOf(value))) return 'an expression';
  if (STATEMENTS.has(kindOf(value))) return 'a statement';
  return Array.isArray(value) ? 'an array' : `a JavaScript ${typeof value}`;
}
