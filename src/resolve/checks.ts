/** What parses but cannot be compiled: mostly statements that stand in the wrong place. */
import type * as ast from '../syntax/ast.js';
import type { DiagnosticCode } from '../syntax/diagnostic.js';
import type { Problem } from '../syntax/problem.js';
import { forEachChild } from '../syntax/walk.js';
import { namesBoundBy } from './bound-names.js';
import { isFractionalLiteral } from './ranges.js';

/** What surrounds a node. */
interface Place {
  readonly inFunction: boolean;
  readonly inAsync: boolean;
  readonly inLoop: boolean;
  readonly inSum: boolean;
}

const TOP_LEVEL: Place = { inFunction: false, inAsync: false, inLoop: false, inSum: false };

export function checkProgram(program: ast.Program, problems: Problem[]): void {
  new Checker(problems).visit(program);
}

class Checker {
  private place = TOP_LEVEL;

  constructor(private readonly problems: Problem[]) {}

  readonly visit = (node: ast.AnyNode): void => {
    this.check(node);
    switch (node.kind) {
      case 'Function':
        node.decorators.forEach(this.visit);
        return this.within({ ...TOP_LEVEL, inFunction: true, inAsync: node.isAsync }, node.body);
      case 'Class':
        return this.within(TOP_LEVEL, node.body);
      case 'While':
      case 'For':
        this.visit(node.kind === 'For' ? node.iterable : node.test);
        return this.within({ ...this.place, inLoop: true }, node.body);
      case 'Sum':
        this.visit(node.iterable);
        return this.within({ ...this.place, inSum: true }, [node.element]);
      default:
        return forEachChild(node, this.visit);
    }
  };

  private within(place: Place, nodes: readonly ast.AnyNode[]): void {
    const outer = this.place;
    this.place = place;
    nodes.forEach(this.visit);
    this.place = outer;
  }

  private check(node: ast.AnyNode): void {
    for (const name of namesBoundBy(node)) {
      if (name.name === '__debug__') this.error(name, 'E_PARSE', "cannot assign to '__debug__'");
    }
    switch (node.kind) {
      case 'Return':
        if (!this.place.inFunction) this.error(node, 'E_RETURN_OUTSIDE_FN', "'return' is outside a function");
        return;
      case 'Break':
        if (!this.place.inLoop) this.error(node, 'E_BREAK_OUTSIDE_LOOP', "'break' is outside a loop");
        return;
      case 'Continue':
        if (!this.place.inLoop) this.error(node, 'E_CONTINUE_OUTSIDE_LOOP', "'continue' is outside a loop");
        return;
      case 'Await':
        return this.checkAwait(node);
      case 'Range':
        return this.checkBounds(node);
      case 'Class':
        return this.checkMembers(node);
      case 'Try':
        return this.checkHandlers(node);
    }
  }

  private checkAwait(node: ast.Await): void {
    if (!this.place.inAsync) {
      this.error(node, 'E_AWAIT_OUTSIDE_ASYNC', "'await' is outside an 'async def'");
    } else if (this.place.inSum) {
      // Python would make an asynchronous generator, which `sum` always refuses.
      this.error(
        node,
        'E_AWAIT_IN_SUM',
        "'await' cannot be used in Σ",
        'Write sum([await e for i in [a:b]]).',
      );
    }
  }

  private checkBounds({ first, last }: ast.InclusiveRange): void {
    for (const bound of [first, last].filter(isFractionalLiteral)) {
      this.error(bound, 'E_RANGE_NONINT', 'the bounds of a range must be whole numbers');
    }
  }

  private checkMembers({ body }: ast.ClassDefinition): void {
    for (const member of body) {
      if (member.kind === 'Function' || member.kind === 'Assign' || member.kind === 'Overlay') continue;
      const message = "a class body holds only 'def', '=>' assignments and '^' overlays";
      this.error(member, 'E_CLASS_BODY_UNSUPPORTED', message, classBodyHint(member));
    }
  }

  private checkHandlers({ handlers }: ast.Try): void {
    for (const handler of handlers.slice(0, -1)) {
      if (!handler.type) this.error(handler, 'E_PARSE', "an 'except' with no exception type must come last");
    }
  }

  private error({ span }: ast.AnyNode, code: DiagnosticCode, message: string, hint?: string): void {
    this.problems.push({ span, code, message, hint });
  }
}

function classBodyHint(member: ast.Statement): string | undefined {
  if (member.kind === 'Pass') return 'For an empty class, give it any attribute: None => unused.';
  if (member.kind !== 'ExpressionStatement') return undefined;
  const { expression } = member;
  if (expression.kind === 'String') return 'Write a # comment in place of the docstring.';
  return expression.kind === 'Comparison' && expression.loneEquals
    ? 'To assign, write value => name.'
    : undefined;
}
