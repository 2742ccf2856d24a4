import type { ResolvedModule } from '../../resolve/resolved.js';
import type * as ast from '../../syntax/ast.js';
import { signatureOf } from '../../syntax/forms.js';
import { forEachChild } from '../../syntax/walk.js';
import type { Frame } from '../nodes.js';

/** Where a body can pause: at a `yield`, or under `runAsync` also at whatever calls or loops. */
export type PauseKind = 'yields' | 'waits';

/** Which nodes of one body need a resumable form, and how large its frames must be for them. */
export class Plan {
  private readonly known = new Map<ast.AnyNode, boolean>();

  /** `frameSize` grows as spare slots are handed out, which start after the scope's own. */
  constructor(
    readonly kind: PauseKind,
    private readonly resolved: ResolvedModule,
    public frameSize: number,
  ) {}

  pauses(node: ast.AnyNode): boolean {
    let answer = this.known.get(node);
    if (answer === undefined) {
      answer = this.pausesItself(node) || childrenInFrame(node).some((child) => this.pauses(child));
      this.known.set(node, answer);
    }
    return answer;
  }

  /** Makes room for spare slots that were handed out after the frame was made. */
  fit(frame: Frame): void {
    while (frame.length < this.frameSize) frame.push(undefined);
  }

  private pausesItself(node: ast.AnyNode): boolean {
    switch (node.kind) {
      case 'Yield':
      case 'YieldFrom':
        return true;
      case 'Call':
        return this.kind === 'waits' && !this.resolved.superArgumentsOf(node);
      case 'Function':
        return this.kind === 'waits' && node.decorators.some(({ expression }) => expression);
      default:
        return this.kind === 'waits' && MAY_WAIT.has(node.kind);
    }
  }
}

const MAY_WAIT: ReadonlySet<ast.AnyNode['kind']> = new Set([
  'Await',
  'While',
  'For',
  'With',
  'Class',
  'Import',
  'FromImport',
  'Sum',
  'Comprehension',
  'ListComprehension',
  'SetComprehension',
  'DictComprehension',
] as const);

/** The children that run in the same frame as the node. */
function childrenInFrame(node: ast.AnyNode): readonly ast.AnyNode[] {
  switch (node.kind) {
    case 'Function':
      return [...node.decorators, ...defaultsOf(node)];
    case 'Lambda':
      return defaultsOf(node);
    case 'Class':
      return [...(node.decorators ?? []), ...(node.bases ?? []), ...(node.keywords ?? [])];
    case 'GeneratorExpression':
      return [node.clauses[0].iterable];
    default: {
      const children: ast.AnyNode[] = [];
      forEachChild(node, (child) => void children.push(child));
      return children;
    }
  }
}

export function defaultsOf(node: ast.FunctionDefinition | ast.Lambda): ast.Expression[] {
  return signatureOf(node).defaults.map(({ value }) => value);
}
