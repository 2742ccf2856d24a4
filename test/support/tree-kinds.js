/** The kinds of node that src/syntax/ast.ts declares, so that a test of every kind notices a new one. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const ts = createRequire(import.meta.url)('typescript');
const text = readFileSync(new URL('../../src/syntax/ast.ts', import.meta.url), 'utf8');
const { statements } = ts.createSourceFile('ast.ts', text, ts.ScriptTarget.Latest, true);
const declarations = new Map(
  statements
    .filter((each) => ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each))
    .map((each) => [each.name.text, each]),
);

const kindOf = (declaration) =>
  /^export \w+ \w+ (?:extends|=) Node<'(\w+)'>/.exec(declaration.getText())?.[1];

function kindsIn(type) {
  const name = (type.typeName ?? type.expression)?.text;
  if (name === 'Exclude') {
    const [all, excluded] = type.typeArguments.map(kindsIn);
    return all.filter((kind) => !excluded.includes(kind));
  }
  return declarations.has(name) && name !== 'Node' ? kindsOf(name) : kindsUnder(type);
}

function kindsUnder(declaration) {
  const kinds = [];
  ts.forEachChild(declaration, (part) => void kinds.push(...kindsIn(part)));
  return [...new Set(kinds)];
}

/** The kinds that a type such as `Statement` stands for. */
export function kindsOf(name) {
  const declaration = declarations.get(name);
  return kindOf(declaration) ? [kindOf(declaration)] : kindsUnder(declaration);
}

const nodes = [...declarations.values()].filter(kindOf);

/** Each `[parent, child]` that the types allow. */
export const DECLARED_PAIRS = nodes.flatMap((node) => kindsUnder(node).map((child) => [kindOf(node), child]));

/** Each field that holds a block, as `Kind.field`. */
export const BLOCK_FIELDS = nodes.flatMap((node) =>
  (node.members ?? [])
    .filter(({ type }) => type.getText() === 'Block')
    .map(({ name }) => `${kindOf(node)}.${name.text}`),
);

/** The nodes directly under a node of a parsed tree. */
export const childrenOf = (node) =>
  Object.values(node).flatMap((part) =>
    part instanceof Object ? (part.kind ? [part] : childrenOf(part)) : [],
  );

export const nodesOf = (node) => [node, ...childrenOf(node).flatMap(nodesOf)];
