/** A rename is tried on a copy of the project, and stands only if every name still refers to what it did. */
import * as t from '../../syntax/tokens.js';
import { isNativeMemberName } from '../analysis/natives.js';
import { Document } from './document.js';
import { mentionAt, mentionsIn, type Mention } from './mentions.js';
import { definitionsOf, referencesTo } from './navigation.js';
import { Referents } from './referents.js';
import { View } from './view.js';

const REFLECTION = ['getattr', 'setattr', 'hasattr', 'delattr'];

/** Why the references cannot all be given the new name, if they cannot. */
export function refusalToRename(
  view: View,
  mention: Mention,
  references: readonly Mention[],
  newName: string,
): string | undefined {
  const { name, document } = mention;
  const tokens = document.grammar.tokenizer.tokenize(newName, { start: 0, end: newName.length });
  if (tokens[0]?.tokenType !== t.Name || tokens[0].image !== newName) return `'${newName}' cannot be a name.`;
  if (new Referents(view).of(mention).kind === 'module') return `'${name}' is a module: rename its file.`;
  if (definitionsOf(view, mention).length === 0) return `The project does not define '${name}'.`;
  if (/^__\w+__$/.test(name)) return `'${name}' has its meaning from its name.`;
  return doubtAbout(view, mention, references) ?? clashWith(view, references, newName);
}

/** A place that may refer to the same thing, where only a run could tell. */
function doubtAbout(view: View, mention: Mention, references: readonly Mention[]): string | undefined {
  const referents = new Referents(view);
  const target = referents.of(mention);
  const { name } = mention;
  const documents = view.project.modules.map((module) => view.documentOf(module));
  const broken = documents.find(({ module, source }) => !module.isWhole && source.text.includes(name));
  if (broken) return `Mend the syntax errors in ${broken.path} first.`;
  const isDoubtful = (each: Mention): boolean => {
    if (each.role !== 'keyword')
      return references.includes(each) && isNativeMemberName(name) && !referents.of(each).identity;
    const candidates = referents.parametersFor(each, each.call);
    return candidates.length > 1 && candidates.some(({ identity }) => identity === target.identity);
  };
  const keywords = documents
    .flatMap((each) => mentionsIn(view, each, name))
    .filter(({ role }) => role === 'keyword');
  const doubtful = [...references, ...keywords].find(isDoubtful);
  if (doubtful)
    return `The '${name}' at ${placeOf(doubtful.document, doubtful.span.start)} may be this one or another.`;
  const isAttribute =
    target.kind === 'member' ||
    (target.kind === 'variable' && target.module.resolved.bindingOf(target.node).kind === 'global');
  return isAttribute ? documents.map((each) => quotedIn(each, name)).find(Boolean) : undefined;
}

function quotedIn(document: Document, name: string): string | undefined {
  const call = document.module
    .all('Call')
    .find(
      ({ callee, args: [, second] }) =>
        callee.kind === 'Name' &&
        REFLECTION.includes(callee.name) &&
        second?.kind === 'String' &&
        second.value === name,
    );
  return call && `'${name}' is named in a string at ${placeOf(document, call.span.start)}.`;
}

function clashWith(view: View, references: readonly Mention[], newName: string): string | undefined {
  const renamed = new Map<string, Document>();
  const expected = new Set<string>();
  for (const document of new Set(references.map((each) => each.document))) {
    let text = '';
    let copied = 0;
    for (const { span } of references.filter((each) => each.document === document)) {
      text += document.textOf({ start: copied, end: span.start });
      expected.add(`${text.length} ${document.path}`);
      text += newName;
      copied = span.end;
    }
    renamed.set(
      document.path,
      new Document(document.path, text + document.source.text.slice(copied), document.grammar),
    );
  }
  const { documents } = view;
  const after = new View(
    { ...documents, open: (path) => renamed.get(path) ?? documents.open(path) },
    view.paths,
  );
  const [{ document, span }] = references;
  const mention = mentionAt(after, renamed.get(document.path) as Document, span.start);
  const found = mention ? referencesTo(after, mention) : [];
  const isUnchanged =
    found.length === expected.size &&
    found.every((each) => expected.has(`${each.span.start} ${each.document.path}`)) &&
    [...renamed.values()].every(
      ({ path, asWritten }) =>
        asWritten.diagnostics.length <= (documents.open(path) as Document).asWritten.diagnostics.length,
    );
  return isUnchanged ? undefined : `'${newName}' is already in use there, so the program would change.`;
}

function placeOf({ path, source }: Document, offset: number): string {
  return `${path}:${source.lineAt(offset)}`;
}
