/** A variable named `list` is `lst` in the projection, so that a call `list(...)` still reaches the builtin. */
import type * as ast from '../syntax/ast.js';
import type { Finding } from '../syntax/problem.js';
import { walk } from '../syntax/walk.js';
import { namesBoundBy } from './bound-names.js';

/** The names to be read as `lst`: none, unless the module binds `list`. */
export function findAliased(
  program: ast.Program,
  declared: ReadonlySet<string>,
  problems: Finding[],
): ReadonlySet<ast.Name | ast.Keyword> {
  const aliased = new Set<ast.Name | ast.Keyword>();
  const keywords: ast.Keyword[] = [];
  let isParameter = false;
  const exempt = new Set<ast.Name>();
  const firstBinding = new Map<string, ast.Name>();
  walk(program, (node) => {
    if (node.kind === 'Name') {
      if (node.name === 'list' && !node.builtin && !exempt.has(node)) aliased.add(node);
      return;
    }
    if (node.kind === 'Call' && isList(node.callee)) exempt.add(node.callee);
    if (node.kind === 'Call' && !takesAnyKeyword(node.callee)) keywords.push(...(node.keywords ?? []));
    if ('parameters' in node) isParameter ||= node.parameters.some(isList);
    if (node.kind === 'Class') for (const name of methodsNamedList(node)) exempt.add(name);
    if ((node.kind === 'Function' || node.kind === 'Class') && isList(node.name) && !exempt.has(node.name)) {
      exempt.add(node.name);
      problems.push(collision(node.name, `a ${node.kind.toLowerCase()} cannot be named 'list'`));
    }
    for (const name of namesBoundBy(node)) {
      const matters = name.name === 'lst' || (name.name === 'list' && !exempt.has(name));
      if (matters && !firstBinding.has(name.name)) firstBinding.set(name.name, name);
    }
  });

  const binds = (name: string): boolean => firstBinding.has(name) || declared.has(name);
  const later = [...firstBinding.values()].at(-1);
  if (later && binds('list') && binds('lst')) {
    problems.push(
      collision(later, "'list' and 'lst' cannot both be declared, as 'list' is projected as 'lst'"),
    );
  }
  if (isParameter) for (const keyword of keywords) aliased.add(keyword);
  return binds('list') ? aliased : new Set();
}

function isList(node: ast.Expression): node is ast.Name {
  return node.kind === 'Name' && node.name === 'list';
}

/** In `dict(list=x)` and `text.format(list=x)` the keyword is data, and names no parameter. */
function takesAnyKeyword(callee: ast.Expression): boolean {
  if (callee.kind === 'Name') return callee.name === 'dict';
  return callee.kind === 'Attribute' && (callee.name === 'format' || callee.name === 'update');
}

/** A method is reached as an attribute, so it hides nothing and keeps its name. */
function methodsNamedList({ body }: ast.ClassDefinition): ast.Name[] {
  return body.flatMap((member) => (member.kind === 'Function' && isList(member.name) ? [member.name] : []));
}

function collision({ span }: ast.Name, message: string): Finding {
  return { span, code: 'E_ALIAS_COLLISION', message, hint: 'Choose another name.' };
}
