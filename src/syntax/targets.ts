/** Targets are parsed as expressions, and then checked here. */
import type * as ast from './ast.js';
import { orTurnOn, type Dialect } from './dialect.js';
import { parseFailure } from './problem.js';

/** What may follow `=>`: a name, then any indexes and attributes. With `slices`, slices too. */
export function assignable(target: ast.Expression, dialect: Dialect): ast.Target {
  let part = target;
  while (part.kind === 'Index' || part.kind === 'Attribute' || part.kind === 'Slice') {
    checkSliceTarget(part, dialect);
    part = part.object;
  }
  if (part.kind === 'Name') return target as ast.Target;
  if (part === target || part.kind === 'Constant') throw unassignable(part);
  const hint = dialect.has('unpacking') ? undefined : orTurnOn('unpacking', 'Give its result a name first');
  throw parseFailure(target.span, 'cannot assign to a call', hint);
}

export function checkSliceTarget({ kind, span }: ast.Expression, dialect: Dialect): void {
  if (kind !== 'Slice' || dialect.has('slices')) return;
  const hint = orTurnOn('slices', 'Build the new list: xs[:a] + ys + xs[b:] => xs');
  throw parseFailure(span, 'cannot assign to a slice', hint);
}

export function unassignable({ kind, span }: ast.Expression): Error {
  if (kind === 'Constant') return parseFailure(span, 'cannot assign to a constant');
  const message = `cannot assign to ${kind === 'Call' ? 'a call' : 'this expression'}`;
  return parseFailure(span, message, 'The value comes first: value => name.');
}

/** What may come before `+=`. */
export function augmentable(target: ast.Expression): ast.Augment['target'] {
  switch (target.kind) {
    case 'Name':
    case 'Index':
    case 'Slice':
    case 'Attribute':
      return target;
    default:
      throw parseFailure(
        target.span,
        'only a name, an index, a slice or an attribute can be updated in place',
      );
  }
}
