/** What cannot be compiled wherever it stands. It is checked here, as an extension can build it as well as the parser. */
import type * as ast from '../syntax/ast.js';
import type { DiagnosticCode } from '../syntax/diagnostic.js';
import { orTurnOn, type Dialect } from '../syntax/dialect.js';
import type { Finding } from '../syntax/problem.js';
import { namesBoundBy } from './bound-names.js';
import { isFractionalLiteral } from './ranges.js';

/** CPython's instruction for a starred target counts those before it in one byte. */
const MAX_BEFORE_STAR = 255;

export class ShapeChecker {
  /** The starred items and slices that stand where one may. */
  private readonly placed = new Set<ast.AnyNode>();

  constructor(
    private readonly dialect: Dialect,
    private readonly problems: Finding[],
  ) {}

  /** Call it on a node before its children. */
  check(node: ast.AnyNode): void {
    for (const name of namesBoundBy(node)) this.checkBindable(name);
    switch (node.kind) {
      case 'List':
      case 'Tuple':
      case 'Set':
        return this.allow('Starred', node.items);
      case 'Call':
        return this.checkArguments(node.args, node.keywords);
      case 'Index':
        return node.index.kind === 'Tuple' ? this.allow('SliceItem', node.index.items) : undefined;
      case 'Starred':
        if (!this.placed.has(node)) this.error(node, 'a starred item must be in a list, tuple, set or call');
        return;
      case 'SliceItem':
        if (!this.placed.has(node)) this.error(node, 'a slice must be in a subscript');
        return;
      case 'Unpack':
        return this.checkStars(node);
      case 'Range':
        return this.checkBounds(node);
      case 'Class':
        this.checkArguments(node.bases ?? [], node.keywords);
        return node.bases || this.dialect.has('inheritance') ? undefined : this.checkMembers(node);
      case 'Try':
        return this.checkHandlers(node);
    }
  }

  private allow(kind: 'Starred' | 'SliceItem', items: readonly ast.AnyNode[]): void {
    for (const item of items) if (item.kind === kind) this.placed.add(item);
  }

  private checkBindable(name: ast.Name): void {
    if (name.name === '__debug__') this.error(name, "cannot assign to '__debug__'");
    if (name.builtin) this.error(name, `cannot assign to the builtin '${name.name}'`);
  }

  private checkArguments(
    args: readonly ast.Expression[],
    keywords: readonly ast.Keyword[] | undefined,
  ): void {
    this.allow('Starred', args);
    if (!keywords) return;
    const seen = new Set<string>();
    for (const keyword of keywords) {
      const { name } = keyword;
      if (name === undefined) continue;
      if (name === '__debug__') this.error(keyword, "cannot assign to '__debug__'");
      if (seen.has(name)) this.error(keyword, `the argument '${name}' is repeated`);
      seen.add(name);
    }
  }

  private checkStars({ targets }: ast.Unpack): void {
    this.allow('Starred', targets);
    const [first, ...others] = targets.filter(({ kind }) => kind === 'Starred');
    for (const other of others) this.error(other, 'only one target can be starred');
    if (targets.indexOf(first) > MAX_BEFORE_STAR) {
      this.error(first, `at most ${MAX_BEFORE_STAR} targets can come before a starred one`);
    }
  }

  private checkBounds({ first, last }: ast.InclusiveRange): void {
    for (const bound of [first, last].filter(isFractionalLiteral)) {
      this.error(bound, 'the bounds of a range must be whole numbers', 'E_RANGE_NONINT');
    }
  }

  private checkMembers({ body }: ast.ClassDefinition): void {
    for (const member of body) {
      if (member.kind === 'Function' || member.kind === 'Assign' || member.kind === 'Overlay') continue;
      const message = "a class body holds only 'def', '=>' assignments and '^' overlays";
      this.error(member, message, 'E_CLASS_BODY_UNSUPPORTED', classBodyHint(member));
    }
  }

  private checkHandlers({ handlers }: ast.Try): void {
    for (const handler of handlers.slice(0, -1)) {
      if (!handler.type) this.error(handler, "an 'except' with no exception type must come last");
    }
  }

  private error(
    { span }: ast.AnyNode,
    message: string,
    code: DiagnosticCode = 'E_PARSE',
    hint?: string,
  ): void {
    this.problems.push({ span, code, message, hint });
  }
}

function classBodyHint(member: ast.Statement): string {
  const expression = member.kind === 'ExpressionStatement' ? member.expression : undefined;
  if (expression?.kind === 'Comparison' && expression.loneEquals) return 'To assign, write value => name.';
  if (expression?.kind === 'String')
    return orTurnOn('inheritance', 'Write a # comment in place of the docstring');
  if (member.kind !== 'Pass') return orTurnOn('inheritance', 'Move it out of the class');
  return orTurnOn('inheritance', 'For an empty class, give it any attribute: None => unused');
}
