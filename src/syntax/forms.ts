/** Nodes keep the shape that standard EML gave them. These read one together with its longer Python form. */
import type * as ast from './ast.js';

/** Outermost first. */
export function clausesOf(node: ast.AnyComprehension): readonly ast.Clause[] {
  if ('clauses' in node) return node.clauses;
  const { span, target, iterable } = node;
  const conditions = node.kind === 'Comprehension' && node.condition ? [node.condition] : [];
  return [{ kind: 'Clause', span, target, iterable, conditions }];
}

/** What a comprehension evaluates at each turn: its element, or a key and a value. */
export function resultsOf(node: ast.AnyComprehension): readonly ast.Expression[] {
  return node.kind === 'DictComprehension' ? [node.key, node.value] : [node.element];
}

export function managersOf(node: ast.With): readonly ast.WithItem[] {
  return [node, ...(node.others ?? [])];
}

export function signatureOf(node: Pick<ast.Lambda, 'parameters' | 'signature'>): ast.Signature {
  return (
    node.signature ?? {
      positionalOnly: 0,
      positional: node.parameters.length,
      keywordOnly: 0,
      restPositional: false,
      restKeywords: false,
      defaults: [],
    }
  );
}

/** The whole name of the module that a statement imports, with its dots. */
export function moduleNameOf(node: ast.Import | ast.FromImport): string {
  return node.kind === 'FromImport' ? node.module : [node.module.name, ...(node.submodules ?? [])].join('.');
}

/** A float's value is a number, and an int's a BigInt. */
export function numberValue({ text, isFloat }: ast.NumberLiteral): number | bigint {
  const digits = text.replaceAll('_', '');
  return isFloat ? Number(digits) : BigInt(digits);
}

/** EML's own decorators, which are never applied as values. */
export const KNOWN_DECORATORS: readonly string[] = ['cold', 'hot', 'temporal_loop'];

export function isKnownDecorator(name: string): boolean {
  return KNOWN_DECORATORS.includes(name);
}

/** The blocks directly inside a statement. */
export function blocksOf(node: ast.Statement): ast.Block[] {
  switch (node.kind) {
    case 'If':
      return [...node.branches.map(({ body }) => body), node.otherwise ?? []];
    case 'Try':
      return [
        node.body,
        ...node.handlers.map(({ body }) => body),
        node.otherwise ?? [],
        node.finalizer ?? [],
      ];
    case 'While':
    case 'For':
      return [node.body, node.otherwise ?? []];
    default:
      return 'body' in node ? [node.body] : [];
  }
}

/** What a run can be said to reach: a statement, or an `elif` or `except` clause. */
export type Reachable = ast.Statement | ast.Branch | ast.Handler;

export function reachablesIn(block: ast.Block): Reachable[] {
  return block.flatMap((node) => [
    node,
    ...(node.kind === 'If' ? node.branches.slice(1) : []),
    ...(node.kind === 'Try' ? node.handlers : []),
    ...blocksOf(node).flatMap(reachablesIn),
  ]);
}
