/** What parses but cannot be compiled, because it stands in the wrong place. */
import type * as ast from '../syntax/ast.js';
import type { DiagnosticCode } from '../syntax/diagnostic.js';
import type { Dialect } from '../syntax/dialect.js';
import { clausesOf, resultsOf } from '../syntax/forms.js';
import type { Finding } from '../syntax/problem.js';
import { forEachChild } from '../syntax/walk.js';
import { namesBoundBy } from './bound-names.js';
import { ShapeChecker } from './shapes.js';

/** What surrounds a node. */
interface Surroundings {
  readonly scope: 'module' | 'class' | 'def' | 'async def' | 'lambda';
  readonly inLoop?: boolean;
  /** The comprehensions of this scope that stand around it, innermost last. */
  readonly comprehensions: readonly ast.AnyComprehension[];
  /** Whether it is in what a comprehension runs over. */
  readonly inIterable?: boolean;
}

export function checkProgram(program: ast.Program, dialect: Dialect, problems: Finding[]): void {
  new Checker(new ShapeChecker(dialect, problems), problems).visit(program);
}

class Checker {
  private place: Surroundings = { scope: 'module', comprehensions: [] };

  constructor(
    private readonly shapes: ShapeChecker,
    private readonly problems: Finding[],
  ) {}

  readonly visit = (node: ast.AnyNode): void => {
    this.shapes.check(node);
    this.check(node);
    switch (node.kind) {
      case 'Function':
        node.decorators.forEach(this.visit);
        return this.function(node, node.isAsync ? 'async def' : 'def');
      case 'Lambda':
        return this.function(node, 'lambda');
      case 'Class':
        for (const part of [node.decorators, node.bases, node.keywords]) part?.forEach(this.visit);
        return this.within({ scope: 'class', comprehensions: [] }, node.body);
      case 'While':
      case 'For':
        (node.kind === 'For' ? [node.target, node.iterable] : [node.test]).forEach(this.visit);
        this.within({ ...this.place, inLoop: true }, node.body);
        return node.otherwise?.forEach(this.visit);
      case 'Comprehension':
      case 'Sum':
      case 'ListComprehension':
      case 'SetComprehension':
      case 'DictComprehension':
      case 'GeneratorExpression':
        return this.comprehension(node);
      default:
        return forEachChild(node, this.visit);
    }
  };

  private function(node: ast.FunctionDefinition | ast.Lambda, scope: Surroundings['scope']): void {
    node.signature?.defaults.forEach(({ value }) => this.visit(value));
    this.within({ scope, comprehensions: [], inIterable: this.place.inIterable }, [node.body].flat());
  }

  private comprehension(node: ast.AnyComprehension): void {
    const inside = { ...this.place, comprehensions: [...this.place.comprehensions, node] };
    clausesOf(node).forEach(({ target, iterable, conditions }, index) => {
      this.within({ ...(index === 0 ? this.place : inside), inIterable: true }, [iterable]);
      this.within(inside, [target, ...conditions]);
    });
    this.within(inside, resultsOf(node));
  }

  private within(place: Surroundings, nodes: readonly ast.AnyNode[]): void {
    const outer = this.place;
    this.place = place;
    nodes.forEach(this.visit);
    this.place = outer;
  }

  private check(node: ast.AnyNode): void {
    switch (node.kind) {
      case 'Return':
        if (!this.inFunction()) this.error(node, 'E_RETURN_OUTSIDE_FN', "'return' is outside a function");
        return;
      case 'Break':
        if (!this.place.inLoop) this.error(node, 'E_BREAK_OUTSIDE_LOOP', "'break' is outside a loop");
        return;
      case 'Continue':
        if (!this.place.inLoop) this.error(node, 'E_CONTINUE_OUTSIDE_LOOP', "'continue' is outside a loop");
        return;
      case 'Await':
        return this.checkAwait(node);
      case 'Yield':
      case 'YieldFrom':
        return this.checkYield(node);
      case 'NamedExpression':
        return this.checkNamed(node);
    }
  }

  private inFunction(): boolean {
    return this.place.scope !== 'module' && this.place.scope !== 'class';
  }

  private checkAwait(node: ast.Await): void {
    const lazy = this.place.comprehensions.findLast(
      ({ kind }) => kind === 'Sum' || kind === 'GeneratorExpression',
    );
    if (lazy?.kind === 'GeneratorExpression') {
      const message = "'await' in a generator expression makes an async generator, which is not supported";
      this.error(node, 'E_UNSUPPORTED', message, 'Write a list comprehension.');
    } else if (this.place.scope !== 'async def') {
      this.error(node, 'E_AWAIT_OUTSIDE_ASYNC', "'await' is outside an 'async def'");
    } else if (lazy) {
      // Python would make an asynchronous generator, which `sum` always refuses.
      this.error(
        node,
        'E_AWAIT_IN_SUM',
        "'await' cannot be used in Σ",
        'Write sum([await e for i in [a:b]]).',
      );
    }
  }

  private checkYield(node: ast.Yield | ast.YieldFrom): void {
    if (this.place.comprehensions.length > 0) {
      this.error(node, 'E_PARSE', "'yield' cannot be used in a comprehension, a generator expression or Σ");
    } else if (!this.inFunction()) {
      this.error(node, 'E_YIELD_OUTSIDE_FN', "'yield' is outside a function");
    } else if (this.place.scope === 'async def' && node.kind === 'YieldFrom') {
      this.error(node, 'E_PARSE', "'yield from' cannot be used in an 'async def'");
    }
  }

  private checkNamed({ target }: ast.NamedExpression): void {
    const { scope, comprehensions, inIterable } = this.place;
    if (inIterable) {
      this.error(target, 'E_SCOPE', "':=' cannot be used in what a comprehension runs over");
    } else if (comprehensions.flatMap(namesBoundBy).some(({ name }) => name === target.name)) {
      this.error(target, 'E_SCOPE', `':=' cannot rebind the comprehension's variable '${target.name}'`);
    } else if (scope === 'class' && comprehensions.length > 0) {
      this.error(target, 'E_SCOPE', "':=' cannot be used in a comprehension in a class body");
    }
  }

  private error({ span }: ast.AnyNode, code: DiagnosticCode, message: string, hint?: string): void {
    this.problems.push({ span, code, message, hint });
  }
}
