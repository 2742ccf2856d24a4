/** Targets are parsed as expressions, and then checked here. */
import type * as ast from './ast.js';
import { parseFailure } from './problem.js';

/** What may follow `=>`: a name, then any indexes and attributes. */
export function assignable(target: ast.Expression): ast.Target {
  let part = target;
  while (part.kind === 'Index' || part.kind === 'Attribute') part = part.object;
  if (part.kind === 'Name') return target as ast.Target;
  if (part.kind === 'Constant') throw parseFailure(part.span, 'cannot assign to a constant');
  if (part.kind === 'Slice') {
    throw parseFailure(
      target.span,
      'cannot assign to a slice',
      'Build the new list: xs[:a] + ys + xs[b:] => xs.',
    );
  }
  const hint = part === target ? 'The value comes first: value => name.' : 'Give its result a name first.';
  throw parseFailure(target.span, 'cannot assign to a call', hint);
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

export function loopable(target: ast.Target | ast.StarredTarget): ast.LoopTarget {
  if (target.kind === 'Unpack') target.targets.forEach(loopable);
  if (target.kind === 'Name' || target.kind === 'Unpack') return target;
  throw parseFailure(target.span, 'a loop variable must be a name');
}
