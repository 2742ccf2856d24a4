import { library } from '../../modules/index.js';
import { TEMPORAL_NAMES } from '../../resolve/undefined-names.js';
import type { DialectOption } from '../../syntax/dialect.js';
import type { Grammar } from '../../syntax/grammar.js';
import { isWord } from '../../syntax/lexer.js';
import * as t from '../../syntax/tokens.js';
import { parametersOf } from '../analysis/callees.js';
import type { Meaning } from '../analysis/meaning.js';
import { sampleOf } from '../analysis/natives.js';
import type { Cursor } from './cursor.js';
import { kindOf, signatureText } from './describe.js';
import { openCallAt } from './signature-help.js';
import type { Completion } from './types.js';

const ADDED_KEYWORDS: Partial<Record<DialectOption, readonly string[]>> = {
  assert: ['assert'],
  lambda: ['lambda'],
  generators: ['yield', 'from'],
  slices: ['del'],
  operators: ['is', 'xor'],
  control: ['from'],
  scopes: ['global', 'nonlocal'],
  imports: ['from'],
};

/** A value of unknown type is offered the methods of these, after the members of the project's classes. */
const COMMON_TYPES = ['str', 'list', 'dict', 'set'];

/** `cursor` is at the start of the name that is being typed, and `stem` is that much of it. */
export function completionsAt(cursor: Cursor, stem: string): Completion[] {
  const byName = new Map<string, Completion>();
  for (const item of candidatesAt(cursor)) {
    const isHidden = item.name.startsWith('__') && !stem.startsWith('_');
    if (!isHidden && !byName.has(item.name)) byName.set(item.name, item);
  }
  return [...byName.values()];
}

function candidatesAt(cursor: Cursor): Completion[] {
  const last = cursor.tokens.length - 1;
  const previous = cursor.spelling(last);
  if (cursor.isInText || ['def', 'class', 'as'].includes(previous) || /^\d+\.$/.test(previous)) return [];
  if (['import', 'from'].includes(cursor.spelling(0))) return inImport(cursor);
  if (previous === '.') return membersOf(cursor, cursor.meaningEndingAt(last - 1));
  const decorators = previous === '@' && last === 0 ? ['cold', 'hot', 'temporal_loop'] : [];
  return [
    ...decorators.map(keyword),
    ...keywordArguments(cursor),
    ...namesAt(cursor),
    ...keywordsOf(cursor.document.grammar),
  ];
}

function inImport(cursor: Cursor): Completion[] {
  const { project } = cursor.view;
  const words = cursor.tokens.map((_, index) => cursor.spelling(index));
  const taking = words.indexOf('import');
  if (taking > 0) {
    const module = project.find(words.slice(1, taking).join(''));
    return module ? membersOf(cursor, module) : [];
  }
  const folder = words.slice(Math.max(0, words.lastIndexOf(',')) + 1).join('');
  if (!/^$|\.$/.test(folder)) return words[0] === 'from' ? [keyword('import')] : [];
  return project
    .importableNames()
    .filter((name) => name.startsWith(folder) && `${name}.eml` !== cursor.document.path)
    .map((name) => ({ name: name.slice(folder.length).split('.')[0], kind: 'module' }));
}

function membersOf(cursor: Cursor, owner: Meaning | undefined): Completion[] {
  const { likely, project } = cursor.view;
  if (owner) {
    return likely.members.namesOf(owner).map((name) => {
      const item = described(cursor, name, likely.members.of(owner, name));
      return item.kind === 'variable' && owner.kind === 'instance' ? { ...item, kind: 'field' } : item;
    });
  }
  const instances = project.modules.flatMap((module) =>
    module.all('Class').map((node): Meaning => ({ kind: 'instance', module, node, isExact: false })),
  );
  return [...instances, ...COMMON_TYPES.map(sampleOf)].flatMap((each) => membersOf(cursor, each));
}

function keywordArguments(cursor: Cursor): Completion[] {
  const startsArgument = ['(', ','].includes(cursor.spelling(cursor.tokens.length - 1));
  const call =
    startsArgument && cursor.document.grammar.rules.dialect.has('keywords') ? openCallAt(cursor) : undefined;
  if (!call || (call.callee.native && !call.callee.native.keywordForm)) return [];
  const { names, positionalOnlyCount } = parametersOf(call.callee);
  return names.slice(positionalOnlyCount).map((name) => ({ name: `${name}=`, kind: 'field' }));
}

function namesAt(cursor: Cursor): Completion[] {
  const { module } = cursor.document;
  const names = [
    ...loopVariables(cursor),
    ...cursor.variables.keys(),
    ...(module.resolved.usesTemporalLoops ? TEMPORAL_NAMES : []),
    ...cursor.view.project.givenNames(module),
    ...library.builtins.keys(),
  ];
  return names.map((name) => described(cursor, name, cursor.meaningOfName(name)));
}

/** Those of a comprehension that is half typed. */
function loopVariables(cursor: Cursor): string[] {
  const standIn = cursor.document.standInAt(cursor.offset);
  const text = standIn ? cursor.document.textOf(standIn) : '';
  return Array.from(text.matchAll(/\bfor +([\w, ]+?) +in\b/g)).flatMap(
    ([, names]) => names.match(/\w+/g) ?? [],
  );
}

function keywordsOf({ rules }: Grammar): Completion[] {
  return [
    ...[...t.BY_SPELLING.keys()].filter(t.isStandard),
    ...[...rules.dialect].flatMap((option) => ADDED_KEYWORDS[option] ?? []),
    ...rules.statements.keys(),
  ]
    .filter(isWord)
    .map(keyword);
}

function described({ view }: Cursor, name: string, meaning: Meaning | undefined): Completion {
  return { name, kind: kindOf(meaning), signature: signatureText(meaning, view.likely) };
}

function keyword(name: string): Completion {
  return { name, kind: 'keyword' };
}
