/** Runs the passes over a tree, and gathers what they learn. */
import type * as ast from '../syntax/ast.js';
import type { Dialect } from '../syntax/dialect.js';
import type { Finding } from '../syntax/problem.js';
import type { Decoratable } from '../syntax/rules.js';
import type { Source } from '../syntax/source.js';
import { bindNames, IMPLICIT_CALLEE, type Bindings } from './bindings.js';
import { checkProgram } from './checks.js';
import { findDeclarations } from './declarations.js';
import { decorate } from './decorators.js';
import { findAliased } from './list-alias.js';
import { checkOuterNames } from './outer-names.js';
import { rangeStop } from './ranges.js';
import type { Decoration, Definition, ResolvedModule, SuperArguments } from './resolved.js';
import { checkColdFunctions } from './side-effects.js';
import type { SymbolTable } from './symbol-table.js';

/** The result must not be run if an error has been added to `problems`. */
export function resolve(
  source: Source,
  program: ast.Program,
  { declared, dialect }: { declared: ReadonlySet<string>; dialect: Dialect },
  problems: Finding[],
): ResolvedModule {
  checkProgram(program, dialect, problems);
  // Most modules mention neither name, and can skip a pass over the tree.
  const aliased = /\bli?st\b/.test(source.text) ? findAliased(program, declared, problems) : undefined;
  const spellingOf = (node: ast.Name): string =>
    node.name === 'list' && aliased?.has(node) ? 'lst' : node.name;
  const bindings = bindNames(program, spellingOf);
  const declarations = findDeclarations(program, declared, bindings.hasNamedExpressions, problems);
  const decorations = decorateAll(bindings, problems);
  const functions = [...decorations.keys()].filter((node) => node.kind === 'Function');

  const module: ResolvedModule = {
    source,
    program,
    dialect,
    usesTemporalLoops: functions.some((node) => node.decorators.some(({ name }) => name === 'temporal_loop')),
    declaredNames: declarations.topLevel,
    bindingOf: (node) => known(bindings.variables, node).binding,
    definitionsOf: (node) => known(bindings.variables, node).definitions,
    isSummed: (node) => bindings.summedNames.has(node),
    spellingOf,
    scopeOf: (node) => known(bindings.tables, node).scope,
    variablesOf: (node) => known(bindings.tables, node).bindings,
    loopVariablesOf: (node) => known(bindings.loopVariables, node).map(({ binding }) => binding),
    superArgumentsOf: (node) => superArguments(bindings.superCalls.get(node)),
    keywordName: (node) => (node.name === 'list' && aliased?.has(node) ? 'lst' : node.name),
    decorationOf: (node) => known(decorations, node),
    attributeName: (node) => bindings.mangledAttributes.get(node) ?? node.name,
    assigns: (node) => node.bracketed === true || declarations.first.has(node.target),
    declares: (target) => declarations.first.has(target),
    rangeStop,
  };
  for (const node of bindings.tables.keys())
    if ('parameters' in node) checkParameters(node, module, problems);
  checkOuterNames(bindings, problems);
  checkColdFunctions(functions, module, problems);
  checkImplicitCalls(bindings, problems);
  return module;
}

function known<Key extends ast.AnyNode, Fact>(facts: ReadonlyMap<Key, Fact>, node: Key): Fact {
  const fact = facts.get(node);
  if (fact === undefined) throw new Error(`This ${node.kind} node is not part of the resolved module`);
  return fact;
}

function superArguments(table: SymbolTable | undefined): SuperArguments | undefined {
  if (!table) return undefined;
  const { binding } = table.variable('__class__');
  return { owner: binding.kind === 'cell' && binding.free ? binding : undefined, self: table.self?.binding };
}

function decorateAll({ tables }: Bindings, problems: Finding[]): Map<Decoratable, Decoration> {
  const decorations = new Map<Decoratable, Decoration>();
  for (const [node, { parent }] of tables) {
    if (node.kind === 'Function' || node.kind === 'Class') {
      decorations.set(node, decorate(node, parent?.kind === 'class', problems));
    }
  }
  return decorations;
}

/** Compares the names at run time, as two that are written differently may be mangled alike. */
function checkParameters(
  { parameters }: ast.FunctionDefinition | ast.Lambda,
  module: ResolvedModule,
  problems: Finding[],
): void {
  for (const parameter of parameters) {
    if (module.definitionsOf(parameter)[0] === parameter) continue;
    const message = `the parameter '${parameter.name}' is repeated`;
    problems.push({ span: parameter.span, code: 'E_DUPLICATE_PARAMETER', message });
  }
}

const IMPLICIT_SYNTAX = { Output: "'^0'", Sum: 'Σ', Range: "'[a:b]'" } as const;

/** Warns once for each variable that takes the place of `print`, `sum` or `range` under the syntax that calls it. */
function checkImplicitCalls({ variables }: Bindings, problems: Finding[]): void {
  const reported = new Set<readonly Definition[]>();
  for (const [node, { definitions }] of variables) {
    if (node.kind === 'Name' || definitions.length === 0 || reported.has(definitions)) continue;
    reported.add(definitions);
    const name = IMPLICIT_CALLEE[node.kind];
    problems.push({
      span: node.span,
      code: 'W_REBOUND_BUILTIN',
      message: `${IMPLICIT_SYNTAX[node.kind]} calls '${name}', which this program rebinds`,
      hint: `Give your own '${name}' another name.`,
    });
  }
}
