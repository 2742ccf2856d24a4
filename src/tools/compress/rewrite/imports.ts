/** Imports that EML cannot spell: relative ones, and `import *`. */
import type { Context, PythonModule } from '../program.js';
import { findVariables } from '../scopes.js';
import type { Block, ImportFrom, Member, Node, Statement } from '../tree.js';
import { isName, nodesIn, plainText, rewriteStatements } from '../walk.js';
import { Build } from './build.js';
import { pythonHasMember, supportsModule } from './support.js';

/** The name from the program's folder. It is '' where the dots lead to that folder itself, or out of it. */
export function absoluteName(name: string, importer: string): string {
  const dots = name.search(/[^.]|$/);
  if (dots === 0) return name;
  const folders = importer.split('.').slice(0, -dots);
  return folders.length === 0 ? '' : [...folders, name.slice(dots)].filter(Boolean).join('.');
}

/** The modules that it may import. A member of a folder is a module too, and each folder on the way may have an `__init__`. */
export function importsOf({ nodes, name }: PythonModule): string[] {
  const named = nodes.flatMap((node) => {
    if (node.kind !== 'ImportFrom') return node.kind === 'Import' ? [node.module] : [];
    const module = absoluteName(node.module, name);
    return module ? [module, ...node.members.map(({ label }) => `${module}.${label.name}`)] : [];
  });
  return named.flatMap((each) => [
    each,
    ...each.split('.').map((_, index, parts) => [...parts.slice(0, index + 1), '__init__'].join('.')),
  ]);
}

export function isPackage({ name }: PythonModule): boolean {
  return name.endsWith('.__init__');
}

export function spellOutImports(body: Block, context: Context): Block {
  const code = body.statements.find(
    (node) => node.kind !== 'Evaluate' || plainText(node.value) === undefined,
  );
  if (code && isPackage(context.module))
    context.module.refuse(code, "a folder of an EML project runs no code, so '__init__.py' must be empty");
  return rewriteStatements(body, (written) => {
    if (written.kind !== 'ImportFrom') return undefined;
    const node = { ...written, module: absoluteName(written.module, context.module.name) };
    if (node.module === '') context.module.refuse(node, "this import reaches out of the program's folder");
    else return node.members.length > 0 ? namedImports(node, context) : starImport(node, context);
    return [];
  });
}

/** A module is imported from its folder by its whole name. */
function namedImports(node: ImportFrom, { program }: Context): Statement[] {
  const isModule = ({ label }: Member): boolean => program.hasModule(`${node.module}.${label.name}`);
  if (!node.members.some(isModule)) return [node];
  return node.members.map((member) => {
    if (!isModule(member)) return { ...node, members: [member] };
    return {
      kind: 'Import',
      span: node.span,
      module: `${node.module}.${member.label.name}`,
      target: member.target,
      isAliased: true,
    };
  });
}

/** Imports by name whatever the program uses of what the star would bring. */
function starImport(node: ImportFrom, context: Context): Statement[] {
  const { program, module } = context;
  const build = new Build(node);
  const own = program.modules.get(node.module);
  if (!own && program.hasModule(node.module))
    module.refuse(node, `convert '${node.module}' together with this module`);
  if (!own && !supportsModule(node.module)) return [node];
  const wanted = new Set(
    [...program.modules.values()].flatMap((each) =>
      each === module || importsAllOf(each, module) ? globalsReadIn(each) : [],
    ),
  );
  const names = [...wanted].filter((name) =>
    starBrings(node.module, name, context, (reason) => module.refuse(node, reason)),
  );
  const members = names.sort().map((name): Member => {
    return {
      kind: 'Member',
      span: node.span,
      label: { kind: 'Label', span: node.span, name },
      target: build.name(name),
    };
  });
  if (members.length > 0) return [{ ...node, members }];
  return own ? [build.import(node.module, program.freshName(`_${node.module.replaceAll('.', '_')}`))] : [];
}

function starsOf({ file, name }: PythonModule): string[] {
  return file.body.statements.flatMap((node) =>
    node.kind === 'ImportFrom' && node.members.length === 0 ? [absoluteName(node.module, name)] : [],
  );
}

function importsAllOf(importer: PythonModule, imported: PythonModule): boolean {
  return starsOf(importer).includes(imported.name);
}

/** An augmented assignment reads its target too, so every name of the module's own scope counts. */
function globalsReadIn({ variables }: PythonModule): string[] {
  return [...variables.values()].filter(({ owner }) => owner !== 'Def').map(({ name }) => name);
}

function starBrings(
  from: string,
  name: string,
  context: Context,
  refuse: (reason: string) => void,
  seen: string[] = [],
): boolean {
  const own = context.program.modules.get(from);
  if (!own) return !name.startsWith('_') && supportsModule(from) && pythonHasMember(from, name);
  const listed = listedNames(own);
  if (listed) return listed.includes(name);
  if (name.startsWith('_') || seen.includes(from)) return false;
  const statements = own.file.body.statements.filter((node) => !isMainGuard(node));
  if (
    binds(
      statements.filter((node) => !['If', 'For', 'While', 'Try', 'With', 'Match'].includes(node.kind)),
      name,
      true,
    )
  )
    return true;
  if (binds(statements, name, false))
    refuse(`'${from}' may or may not bind '${name}'; import the names one by one`);
  return starsOf(own).some((next) => starBrings(next, name, context, refuse, [...seen, from]));
}

/** A function that declares the name `global` binds it only if it is called. */
function binds(statements: readonly Statement[], name: string, mustBeCertain: boolean): boolean {
  const emptied = statements.map((node) =>
    mustBeCertain && 'body' in node ? { ...node, body: { ...node.body, statements: [] } } : node,
  );
  const variables = findVariables({ kind: 'Block', span: { start: 0, end: 0 }, statements: emptied });
  return [...variables.values()].some(
    (each) => each.name === name && each.owner === 'Module' && each.bindings.length > 0,
  );
}

/** The strings of `__all__`. */
function listedNames({ file }: PythonModule): string[] | undefined {
  const mentions = file.body.statements.filter((node) =>
    nodesIn(node).some((each) => isName(each, '__all__')),
  );
  if (mentions.length === 0) return undefined;
  return mentions.flatMap((node) => nodesIn(node)).flatMap((node) => plainText(node) ?? []);
}

function isMainGuard(node: Node): boolean {
  if (node.kind !== 'If' || node.branches.length > 1 || node.otherwise) return false;
  const { test } = node.branches[0];
  if (test.kind !== 'Compare' || test.operators.join() !== '==') return false;
  return isName(test.operands[0], '__name__') && plainText(test.operands[1]) === '__main__';
}
