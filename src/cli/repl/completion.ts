/** What Tab offers. */
import { readdirSync } from 'node:fs';
import type { Interpreter } from '../../embed/interpreter.js';
import { attributeNamesAt, builtinNames, suppliedModuleNames } from '../../embed/prompt.js';
import type { Completion } from '../../node/foreground/line-editor.js';
import { kindOf } from '../../node/projects/files.js';
import { BY_SPELLING, isStandard } from '../../syntax/tokens.js';
import { COMMAND_NAMES } from './dialogue.js';

const INDENT = '    ';

/** `line` is the text before the cursor. */
export function complete(interpreter: Interpreter, line: string): Completion {
  if (line.trim() === '') return [[INDENT], ''];
  if (/^:\w*$/.test(line)) return matching(COMMAND_NAMES, line);
  const [, folder, file] = /^:load +(.*\/|)([^/]*)$/.exec(line) ?? [];
  if (file !== undefined) return matching(loadableIn(folder), file);
  const [path] = /["']?[\w.]*$/.exec(line) as RegExpExecArray;
  const owners = path.split('.');
  const stem = owners.pop() as string;
  if (/^\s*import +\w*$/.test(line)) return matching(moduleNames(interpreter), stem);
  if (owners.length === 0) return matching(globalNames(interpreter), stem);
  return matching(attributeNamesAt(interpreter, owners), stem);
}

/** A name that starts with `_` is offered only once that has been typed. */
function matching(names: readonly string[], stem: string): Completion {
  const candidates = names.filter((name) => name.startsWith(stem) && (stem !== '' || !name.startsWith('_')));
  return [[...new Set(candidates)].sort(), stem];
}

function globalNames(interpreter: Interpreter): string[] {
  const { statements, expressions, symbols } = interpreter.extensions.grammar.rules;
  const spellings = [...BY_SPELLING.keys()]
    .filter(isStandard)
    .concat(...statements.keys(), ...expressions.keys(), ...symbols);
  return [
    ...interpreter.topLevel.names(),
    ...builtinNames(interpreter),
    ...spellings.filter((spelling) => /^\w+$/.test(spelling)),
  ];
}

function moduleNames(interpreter: Interpreter): string[] {
  const files = loadableIn('').flatMap((name) => /^(\w+)\.eml$/.exec(name)?.[1] ?? []);
  return [...files, ...suppliedModuleNames(interpreter)];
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
