/** Where a name is defined, and where else it is used. */
import type * as ast from '../../syntax/ast.js';
import type { Span } from '../../syntax/source.js';
import type { Meaning } from '../analysis/meaning.js';
import type { AnalyzedModule } from '../analysis/module.js';
import { attributeSpan } from '../analysis/spans.js';
import { mentionsIn, type Mention } from './mentions.js';
import { Referents } from './referents.js';
import { declarationOf } from './scopes.js';
import type { View } from './view.js';

export interface Site {
  readonly module: AnalyzedModule;
  readonly span: Span;
}

const TOP: Span = { start: 0, end: 0 };

/** There are several for a member of a value whose class is not known. */
export function definitionsOf(view: View, mention: Mention): Site[] {
  const referent = new Referents(view).of(mention);
  switch (referent.kind) {
    case 'variable':
      return declarationIn(referent.module, referent.node);
    case 'module':
      return referent.meaning?.kind === 'module' ? [{ module: referent.meaning.module, span: TOP }] : [];
    case 'member':
      if (mention.role === 'member') return memberDefinitions(view, mention.owner, mention.name);
      return mention.role === 'variable' && mention.node
        ? declarationIn(mention.document.module, mention.node)
        : [];
    case 'outside':
      return [];
  }
}

/** As `definitionsOf`, but it goes on through `import ... as`. */
export function originsOf(view: View, mention: Mention): Site[] {
  const { module } = mention.document;
  const node = mention.role === 'variable' ? mention.node : undefined;
  const kind = node && module.resolved.definitionsOf(node).at(0)?.kind;
  const meaning =
    node && (kind === 'Import' || kind === 'FromImport') ? view.likely.ofVariable(module, node) : undefined;
  if (meaning?.kind === 'module') return [{ module: meaning.module, span: TOP }];
  if ((meaning?.kind === 'function' || meaning?.kind === 'class') && meaning.node.kind !== 'Lambda')
    return [{ module: meaning.module, span: meaning.node.name.span }];
  return definitionsOf(view, mention);
}

/** One use of a member on a value of unknown class ties together every member of that name. */
export function referencesTo(view: View, mention: Mention): Mention[] {
  const referents = new Referents(view);
  const target = referents.of(mention);
  const alike = view.project.modules
    .flatMap((module) => mentionsIn(view, view.documentOf(module), mention.name))
    .map((each) => ({ each, referent: referents.of(each) }))
    .filter(({ referent }) => referent.kind === target.kind);
  const areTied = alike.some(({ referent }) => referent.identity === undefined);
  return alike
    .filter(({ referent }) => areTied || referent.identity === target.identity)
    .map(({ each }) => each);
}

export function meaningOf({ likely, project }: View, mention: Mention): Meaning | undefined {
  const { module } = mention.document;
  switch (mention.role) {
    case 'variable':
      if (mention.node && module.resolved.definitionsOf(mention.node).length > 0)
        return likely.ofVariable(module, mention.node);
      return likely.ofBuiltin(module, mention.name);
    case 'member':
      return likely.members.of(mention.owner, mention.name);
    case 'module':
      return project.find(mention.moduleName);
    case 'keyword':
      return undefined;
  }
}

/** If the owner is not known, or nothing in its lineage has the member, those of every class. */
function memberDefinitions(view: View, owner: Meaning | undefined, name: string): Site[] {
  const { likely, project } = view;
  const inClass = (module: AnalyzedModule, node: ast.ClassDefinition): Site[] => {
    const member = module.membersOf(node).get(name);
    if (member) return declarationIn(module, member);
    const field = project.stores
      .named(name)
      .find((store) => store.module.classOfSelf(store.target.object) === node);
    return field ? [{ module, span: attributeSpan(field.target) }] : [];
  };
  const lineage =
    owner?.kind === 'class' || owner?.kind === 'instance' ? likely.members.lineageOf(owner).classes : [];
  const inherited = lineage.flatMap(({ module, node }) => inClass(module, node));
  if (inherited.length > 0) return [inherited[0]];
  const anywhere = project.modules.flatMap((module) =>
    module.all('Class').flatMap((node) => inClass(module, node)),
  );
  const stored = project.stores
    .named(name)
    .map(({ module, target }) => ({ module, span: attributeSpan(target) }));
  return anywhere.length > 0 ? anywhere : stored.slice(0, 1);
}

function declarationIn(module: AnalyzedModule, name: ast.Name): Site[] {
  const declaration = declarationOf(module, name);
  return declaration ? [{ module, span: declaration.span }] : [];
}
