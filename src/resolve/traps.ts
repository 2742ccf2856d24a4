/** Warnings for valid code that very likely does not do what its writer meant. */
import type * as ast from '../syntax/ast.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { orTurnOn } from '../syntax/dialect.js';
import { locate, type Finding } from '../syntax/problem.js';
import { walk } from '../syntax/walk.js';
import type { Executable } from './executable.js';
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

/** The two traps that give a wrong answer with no error. The commands that run a program warn of them too. */
export function findSilentTraps({ entry, modules }: Executable): Diagnostic[] {
  const imported = [...modules.values()].filter(({ source }) => source.path !== entry.source.path);
  return [entry, ...imported].flatMap(silentTrapsOf);
}

function silentTrapsOf(module: ResolvedModule): Diagnostic[] {
  const problems: Finding[] = [];
  walk(module.program, (node) => {
    for (const { problem } of silentTrapsIn(node)) problems.push(problem);
  });
  return locate(module.source, problems);
}

/** Whether the argument is the comparison `name=value`. With `keywords` on, no argument starts so. */
export function isKeywordTrap(argument: ast.Expression): boolean {
  return leftOfEquals(argument)?.kind === 'Name';
}

/** `left` is what stands before the `=`. */
function silentTrapsIn(node: ast.AnyNode): { left: ast.Expression; problem: Finding }[] {
  if (node.kind === 'Call') {
    return node.args.filter(isKeywordTrap).map((argument) => {
      const left = leftOfEquals(argument) as ast.Name;
      const message = `'${left.name}=' is a comparison, not a keyword argument`;
      const hint = orTurnOn('keywords', adviceFor(node.callee, left.name));
      return { left, problem: { span: left.span, code: 'W_KEYWORD_ARGUMENT', message, hint } };
    });
  }
  const left = node.kind === 'ExpressionStatement' ? leftOfEquals(node.expression) : undefined;
  if (!left) return [];
  const message = "'=' compares, so this statement assigns nothing";
  const hint = 'To assign, write value => name.';
  return [{ left, problem: { span: left.span, code: 'W_COMPARISON_STATEMENT', message, hint } }];
}

/** Many builtins take a keyword only as one, so that passing it by position would be an error or mean something else. */
function adviceFor(callee: ast.Expression, keyword: string): string {
  const isPrint = callee.kind === 'Name' && callee.name === 'print';
  return isPrint && keyword === 'end' ? 'Write value ^0(end)' : 'Do without the keyword';
}

class TrapFinder {
  readonly problems: Finding[] = [];
  /** Names that are part of a trap, and need no second warning for being undefined. */
  readonly explained = new Set<ast.Name>();

  constructor(
    private readonly module: ResolvedModule,
    private readonly predefined: Predefined,
  ) {}

  visit(node: ast.AnyNode): void {
    for (const { left, problem } of silentTrapsIn(node)) this.warn(left, problem);
    if (node.kind === 'ExpressionStatement') this.statement(node.expression);
    if (node.kind !== 'Call') return;
    if (
      node.overlay &&
      node.callee.kind === 'Name' &&
      this.module.definitionsOf(node.callee).some(holdsData)
    ) {
      this.overlayCall(node.callee);
    }
  }

  private statement(expression: ast.Expression): void {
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

  private overlayCall(callee: ast.Name): void {
    if (this.explained.has(callee)) return;
    const { name } = callee;
    const hint = `Write ${name} += (...) to add, or (...) => ${name} to assign.`;
    const message = `'${name}^+(...)' calls '${name}', and does not add to it`;
    this.warn(callee, { span: callee.span, code: 'W_OVERLAY_CALL', message, hint });
  }

  private isFunction(name: ast.Name): boolean {
    const definitions = this.module.definitionsOf(name);
    if (definitions.length === 0) return this.predefined.isPredefined(name.name);
    return definitions.some(({ kind }) => kind === 'Function' || kind === 'Class');
  }

  private warn(node: ast.Expression, problem: Finding): void {
    if (node.kind === 'Name') this.explained.add(node);
    this.problems.push(problem);
  }
}

/** The `x` that starts an expression such as `x = a or b`, which Python would read as an assignment. */
function leftOfEquals(node: ast.Expression): ast.Expression | undefined {
  if (node.kind === 'Logical') return leftOfEquals(node.operands[0]);
  if (node.kind === 'Conditional') return leftOfEquals(node.test);
  if (node.kind === 'ComparisonChain') return node.rest[0].loneEquals && node.first;
  return node.kind === 'Comparison' && node.loneEquals ? node.left : undefined;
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
