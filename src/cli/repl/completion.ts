/** What Tab offers. It looks only at what is stored, and so never runs the program's code. */
import { readdirSync } from 'node:fs';
import { kindOf } from '../../node/projects/files.js';
import { findAttribute } from '../../runtime/operations/attributes.js';
import type { Thread } from '../../runtime/thread.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import { BY_SPELLING, isStandard } from '../../syntax/tokens.js';
import { COMMAND_NAMES } from './dialogue.js';
import type { Workspace } from './workspace.js';

const INDENT = '    ';

/** As `node:readline` wants it: the candidates, and the end of the line that each of them starts with. */
export type Completion = [candidates: string[], stem: string];

/** `line` is the text before the cursor. */
export function complete(workspace: Workspace, line: string): Completion {
  if (line.trim() === '') return [[INDENT], ''];
  if (/^:\w*$/.test(line)) return matching(COMMAND_NAMES, line);
  const [, folder, file] = /^:load +(.*\/|)([^/]*)$/.exec(line) ?? [];
  if (file !== undefined) return matching(loadableIn(folder), file);
  const [path] = /["']?[\w.]*$/.exec(line) as RegExpExecArray;
  const owners = path.split('.');
  const stem = owners.pop() as string;
  if (/^\s*import +\w*$/.test(line)) return matching(moduleNames(workspace), stem);
  if (owners.length === 0) return matching(globalNames(workspace), stem);
  const owner = valueAt(workspace, owners);
  return matching(owner === undefined ? [] : attributeNames(workspace.execution.thread, owner), stem);
}

/** A name that starts with `_` is offered only once that has been typed. */
function matching(names: readonly string[], stem: string): Completion {
  const candidates = names.filter((name) => name.startsWith(stem) && (stem !== '' || !name.startsWith('_')));
  return [[...new Set(candidates)].sort(), stem];
}

function globalNames(workspace: Workspace): string[] {
  const { execution, extensions } = workspace;
  const spellings = [...BY_SPELLING.keys()]
    .filter(isStandard)
    .concat(...extensions.grammar.rules.statements.keys());
  return [
    ...workspace.variableNames(),
    ...execution.thread.library.builtins.keys(),
    ...extensions.builtins.keys(),
    ...spellings.filter((spelling) => /^\w+$/.test(spelling)),
  ];
}

function moduleNames({ execution, extensions }: Workspace): string[] {
  const files = loadableIn('').flatMap((name) => /^(\w+)\.eml$/.exec(name)?.[1] ?? []);
  return [...files, ...execution.thread.library.modules.keys(), ...extensions.modules.keys()];
}

/** `folder` is empty, or ends in a slash. */
function loadableIn(folder: string): string[] {
  try {
    return readdirSync(folder || '.')
      .map((name) => (kindOf(folder + name) === 'folder' ? `${name}/` : name))
      .filter((name) => /^[^.].*(\/|\.eml)$/.test(name));
  } catch {
    return [];
  }
}

/** Follows `a.b.c` without asking `__getattr__`. A closing quote in place of `a` stands for any string. */
function valueAt(workspace: Workspace, [root, ...attributes]: readonly string[]): Value | undefined {
  const { execution } = workspace;
  let value = /^["']$/.test(root) ? '' : workspace.variable(root);
  try {
    if (value === undefined) value = execution.builtin(root);
    for (const name of attributes) {
      if (value !== undefined) value = findAttribute(execution.thread, value, name);
    }
    return value;
  } catch {
    // An attribute that is unsupported has nothing to offer.
    return undefined;
  }
}

function attributeNames(thread: Thread, value: Value): string[] {
  const own = (isObject(value) && value.ownAttributeNames?.()) || [];
  return own.concat(
    memberNames(thread, typeOf(value)),
    value instanceof Type ? memberNames(thread, value) : [],
  );
}

function memberNames(thread: Thread, type: Type | undefined): string[] {
  if (!type) return [];
  const members = thread.library.tables.get(type)?.members.keys() ?? [];
  return [...(type.ownAttributeNames?.() ?? []), ...members, ...memberNames(thread, type.base)];
}
