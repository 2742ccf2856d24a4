/** Visiting and rewriting a tree. A node's children are whatever nodes its fields hold. */
import type { Block, Expression, Node, Statement } from './tree.js';

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'kind' in value;
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const key in node) {
    const value: unknown = node[key as keyof Node];
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

/** The node and everything in it, parents first. */
export function nodesIn(root: Node): readonly Node[] {
  const nodes = listed.get(root) ?? collect(root, []);
  if (root.kind === 'Block') listed.set(root, nodes);
  return nodes;
}

/** Many passes ask about a module that the ones before left as it was. */
const listed = new WeakMap<Node, readonly Node[]>();

function collect(node: Node, found: Node[]): Node[] {
  found.push(node);
  for (const child of childrenOf(node)) collect(child, found);
  return found;
}

/** The same node if no child changes, so that what is known about it still holds. */
export function mapChildren<Parent extends Node>(node: Parent, change: (child: Node) => Node): Parent {
  let result = node;
  for (const key in node) {
    const next = mapField(node[key], change);
    if (next !== node[key]) result = { ...result, [key]: next };
  }
  return result;
}

function mapField(value: unknown, change: (child: Node) => Node): unknown {
  if (!Array.isArray(value)) return isNode(value) ? change(value) : value;
  const items = value.map((item) => mapField(item, change));
  return items.some((item, index) => item !== value[index]) ? items : value;
}

/** Rewrites from the leaves up. `change` gives a replacement that can stand in the same place, or nothing. */
export function rewrite<Root extends Node>(root: Root, change: (node: Node) => Node | undefined): Root {
  const node = mapChildren(root, (child) => rewrite(child, change));
  return (change(node) ?? node) as Root;
}

/** What a statement's names belong to. */
export type Owner = 'Module' | 'Def' | 'Class';

/** Replaces statements, the innermost first, each by any number of others. */
export function rewriteStatements(
  root: Block,
  change: (statement: Statement, owner: Owner) => readonly Statement[] | undefined,
): Block {
  const visit = (node: Node, outer: Owner): Node => {
    const owner = node.kind === 'Def' || node.kind === 'Class' ? node.kind : outer;
    const next = holdsBlocks(node) ? mapChildren(node, (child) => visit(child, owner)) : node;
    if (next.kind !== 'Block') return next;
    const statements = next.statements.flatMap((each) => change(each, owner) ?? each);
    const isSame =
      statements.length === next.statements.length &&
      statements.every((each, index) => each === next.statements[index]);
    return isSame ? next : { ...next, statements };
  };
  return visit(root, 'Module') as Block;
}

function holdsBlocks(node: Node): boolean {
  return 'body' in node || node.kind === 'Block' || node.kind === 'If' || node.kind === 'Match';
}

/** A name or a literal, which can be evaluated twice. */
export function isAtom(node: Expression): boolean {
  if (node.kind === 'Unary') return node.operand.kind === 'Number';
  return ['Name', 'Number', 'Constant'].includes(node.kind) || plainText(node) !== undefined;
}

/** The value of a string literal with no fields. */
export function plainText(node: Node): string | undefined {
  if (node.kind !== 'Text' || node.isBytes) return undefined;
  return node.parts.every((part) => typeof part === 'string') ? node.parts.join('') : undefined;
}

export function isName(node: Node, name: string): boolean {
  return node.kind === 'Name' && node.name === name;
}

/** The `b` of `b` and of `a.b`. */
export function lastNameOf(node: Expression): string | undefined {
  return node.kind === 'Name' ? node.name : node.kind === 'Attribute' ? node.label.name : undefined;
}
