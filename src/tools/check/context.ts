/** What each of the checks is given. */
import { closestName, didYouMean } from '../../resolve/spelling.js';
import type * as ast from '../../syntax/ast.js';
import type { Span } from '../../syntax/source.js';
import { library } from '../../modules/index.js';
import type { Inference } from '../analysis/inference.js';
import type { AnalyzedModule } from '../analysis/module.js';
import { contains } from '../analysis/spans.js';

export interface CheckContext {
  readonly module: AnalyzedModule;
  /** One that must be sure. */
  readonly inference: Inference;
}

/** A list of candidates helps only while it is short. */
const MAX_LISTED = 12;

/** Whether the program expects the failure: it is in a `try`, or in a function that is used only in such. */
export function isExpected({ module }: CheckContext, place: Span, ...exceptions: string[]): boolean {
  if (isCaught(module, place, exceptions)) return true;
  const around = module.all('Function').findLast(({ span }) => contains(span, place))?.name;
  const uses = module.all('Name').filter((node) => node.name === around?.name && node !== around);
  return uses.length > 0 && uses.every(({ span }) => isCaught(module, span, exceptions));
}

function isCaught(module: AnalyzedModule, place: Span, exceptions: readonly string[]): boolean {
  const names = [...exceptions, 'Exception', 'BaseException'];
  const catches = (type: ast.Expression | undefined): boolean => {
    if (type?.kind === 'Group') return catches(type.inner);
    if (type?.kind === 'Tuple') return type.items.some(catches);
    if (type?.kind !== 'Name' || names.includes(type.name)) return true;
    const isClass = module.resolved.definitionsOf(type).every(({ kind }) => kind === 'Class');
    return !isClass || (module.resolved.definitionsOf(type).length === 0 && !library.builtins.has(type.name));
  };
  return module
    .all('Try')
    .some(
      ({ span, body, handlers }) =>
        contains(span, place) &&
        body.some((statement) => contains(statement.span, place)) &&
        handlers.some(({ type }) => catches(type)),
    );
}

/** The nearest of the candidates, or else what there is to choose from. */
export function suggestion(name: string, candidates: readonly string[], lead: string): string | undefined {
  const closest = closestName(name, candidates);
  if (closest !== undefined) return didYouMean(closest);
  const shown = [...new Set(candidates)].filter((each) => !each.startsWith('_'));
  if (shown.length === 0) return undefined;
  return `${lead} ${shown.slice(0, MAX_LISTED).join(', ')}${shown.length > MAX_LISTED ? ', and more' : ''}.`;
}
