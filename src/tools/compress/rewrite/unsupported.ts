/** Refuses the modules, members and builtins that eml-ts can be seen not to support. */
import type { Context } from '../program.js';
import { findVariables, type Variable } from '../scopes.js';
import type { Block, Handler, Import, ImportFrom, Node } from '../tree.js';
import { isName, lastNameOf, nodesIn } from '../walk.js';
import { lacksBuiltin, lacksMember, pythonHasModule, supportsModule } from './support.js';

const IMPORT_ERRORS = ['ImportError', 'ModuleNotFoundError', 'Exception', 'BaseException'];

export function refuseUnsupported(body: Block, context: Context): Block {
  const { program, module } = context;
  const variables = findVariables(body);
  const nodes = nodesIn(body);
  const optional = new Set(
    nodes.flatMap((node) =>
      node.kind === 'Try' && node.handlers.some(catchesImportError) ? nodesIn(node.body) : [],
    ),
  );
  const libraryModules = new Map<Variable | undefined, string>();
  const checkMember = (owner: string | undefined, { name }: { name: string }, place: Node): void => {
    if (owner !== undefined && lacksMember(owner, name))
      module.refuse(place, `'${owner}.${name}' is not supported`);
  };
  for (const node of nodes) {
    if (node.kind !== 'Import' && node.kind !== 'ImportFrom') continue;
    if (program.hasModule(node.module)) continue;
    if (!supportsModule(node.module)) refuseModule(node, optional.has(node), context);
    else if (node.kind === 'ImportFrom')
      for (const member of node.members) checkMember(node.module, member.label, member);
    else if (
      variables.get(node.target)?.bindings.length === 1 &&
      (node.isAliased || !node.module.includes('.'))
    )
      libraryModules.set(variables.get(node.target), node.module);
  }
  for (const node of nodes) {
    if (node.kind === 'Attribute' && node.object.kind === 'Name')
      checkMember(libraryModules.get(variables.get(node.object)), node.label, node);
    if (node.kind === 'Name' && variables.get(node)?.bindings.length === 0 && lacksBuiltin(node.name))
      module.refuse(node, `'${node.name}' is not supported`);
    if (node.kind === 'Class' && node.bases.some(isOtherMetaclass))
      module.refuse(node.body, "the keyword 'metaclass' is supported only for 'ABCMeta'");
    if (node.kind === 'Constant' && node.text === '...')
      module.refuse(node, "'...' as a value is not supported");
  }
  return body;
}

function isOtherMetaclass(base: Node): boolean {
  if (base.kind !== 'Keyword' || base.label.name !== 'metaclass') return false;
  return lastNameOf(base.value) !== 'ABCMeta';
}

/** A module that Python lacks too gives the same `ModuleNotFoundError`, which is all right if the program expects it. */
function refuseModule(node: Import | ImportFrom, isOptional: boolean, { module }: Context): void {
  if (pythonHasModule(node.module)) module.refuse(node, `the module '${node.module}' is not supported`);
  else if (!isOptional)
    module.refuse(node, `the module '${node.module}' is neither part of the program nor supported`);
}

function catchesImportError({ type }: Handler): boolean {
  return !type || nodesIn(type).some((node) => IMPORT_ERRORS.some((name) => isName(node, name)));
}
