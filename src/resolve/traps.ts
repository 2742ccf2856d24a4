/** Warnings for valid code that very likely does not do what its writer meant. Only `check` looks for them. */
import type * as ast from '../syntax/ast.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { locate, type Problem } from '../syntax/problem.js';
import { walk } from '../syntax/walk.js';
import { literalEscapes } from './literal-escapes.js';
import type { Definition, ResolvedModule } from './resolved.js';
import { undefinedNames, type Predefined } from './undefined-names.js';

export function findTraps(module: ResolvedModule, predefined: Predefined): Diagnostic[] {
  const finder = new TrapFinder(module, predefined);
  walk(module.program, (node) => finder.visit(node));
  return locate(module.source, [
    ...finder.problems,
    ...literalEscapes(module),
    ...undefinedNames(module, predefined, finder.explained),
  ]);
}

class TrapFinder {
  readonly problems: Problem[] = [];
  /** Names that are part of a trap, and need no second warning for being undefined. */
  readonly explained = new Set<ast.Name>();

  constructor(
    private readonly module: ResolvedModule,
    private readonly predefined: Predefined,
  ) {}

  visit(node: ast.AnyNode): void {
    if (node.kind === 'ExpressionStatement') this.statement(node.expression);
    if (node.kind !== 'Call') return;
    for (const argument of node.args) this.argument(argument);
    if (
      node.overlay &&
      node.callee.kind === 'Name' &&
      this.module.definitionsOf(node.callee).some(holdsData)
    ) {
      this.overlayCall(node.callee);
    }
  }

  private statement(expression: ast.Expression): void {
    const comparison = leadingEquals(expression);
    if (comparison) {
      const message = "'=' compares, so this statement assigns nothing";
      this.warn(comparison.left, 'W_COMPARISON_STATEMENT', message, 'To assign, write value => name.');
    }
    const first = expression.kind === 'Arithmetic' ? firstOperand(expression) : expression;
    if (
      first.kind === 'Call' &&
      first.overlay &&
      first.callee.kind === 'Name' &&
      !this.isFunction(first.callee)
    ) {
      this.overlayCall(first.callee);
    }
  }

  private argument(argument: ast.Expression): void {
    const keyword = leadingEquals(argument)?.left;
    if (keyword?.kind !== 'Name') return;
    const message = `'${keyword.name}=' is a comparison, not a keyword argument`;
    this.warn(keyword, 'W_KEYWORD_ARGUMENT', message, "Arguments are positional. To compare, write '=='.");
  }

  private overlayCall(callee: ast.Name): void {
    if (this.explained.has(callee)) return;
    const { name } = callee;
    const hint = `Write ${name} += (...) to add, or (...) => ${name} to assign.`;
    this.warn(callee, 'W_OVERLAY_CALL', `'${name}^+(...)' calls '${name}', and does not add to it`, hint);
  }

  private isFunction(name: ast.Name): boolean {
    const definitions = this.module.definitionsOf(name);
    if (definitions.length === 0) return this.predefined.isPredefined(name.name);
    return definitions.some(({ kind }) => kind === 'Function' || kind === 'Class');
  }

  private warn(node: ast.Expression, code: Problem['code'], message: string, hint: string): void {
    if (node.kind === 'Name') this.explained.add(node);
    this.problems.push({ span: node.span, code, message, hint });
  }
}

/** The `x = a` that starts an expression such as `x = a or b`, which Python would read as an assignment. */
function leadingEquals(node: ast.Expression): ast.Comparison | undefined {
  if (node.kind === 'Logical') return leadingEquals(node.operands[0]);
  if (node.kind === 'Conditional') return leadingEquals(node.test);
  return node.kind === 'Comparison' && node.loneEquals ? node : undefined;
}

function firstOperand(node: ast.Expression): ast.Expression {
  return node.kind === 'Arithmetic' ? firstOperand(node.first) : node;
}

const DATA: readonly ast.Expression['kind'][] = ['Number', 'String', 'Unary', 'List', 'Tuple', 'Dict', 'Set'];

/** Whether the definition gives its name a value that surely cannot be called. */
function holdsData(definition: Definition): boolean {
  return (
    (definition.kind === 'Assign' || definition.kind === 'Overlay') && DATA.includes(definition.value.kind)
  );
}
