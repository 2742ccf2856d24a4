/**
 * Set displays of constants, which CPython compiles to a frozenset. That shows in their order: it is the
 * frozenset's, and equal displays of one module all get the frozenset of the one that was compiled first.
 */
import { repr } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { constantSet, type FrozenSet } from '../runtime/values/set.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { forEachChild } from '../syntax/walk.js';
import { constantsOf } from './constants.js';

/** A shorter display is folded only where it is iterated or searched, and a longer one never. */
const FEWEST_ITEMS = 3;
const MOST_ITEMS = 30;

/** What CPython compiles to code of its own. */
const OWN_CODE = new Set(['Function', 'Class', 'Lambda', 'Sum', 'GeneratorExpression']);

export class ConstantSets {
  private byDisplay: Map<ast.SetDisplay, FrozenSet> | undefined;

  constructor(
    private readonly thread: Thread,
    private readonly module: ast.Program,
  ) {}

  /** The frozenset of a display, if CPython would make one. */
  of(display: ast.SetDisplay): FrozenSet | undefined {
    return (this.byDisplay ??= this.fold()).get(display);
  }

  private fold(): Map<ast.SetDisplay, FrozenSet> {
    const { thread } = this;
    const byDisplay = new Map<ast.SetDisplay, FrozenSet>();
    const byContents = new Map<string, FrozenSet>();
    for (const display of foldableDisplays(this.module, [])) {
      const constants = constantsOf(thread, display.items);
      if (!constants) continue;
      const own = constantSet(thread, constants);
      // The `repr` tells 1 from 1.0, as CPython's table of constants does.
      const contents = Array.from({ length: own.capacity }, (_, slot) => own.keyAt(slot))
        .flatMap((key) => (key === undefined ? [] : repr(thread, key)))
        .sort()
        .join();
      const shared = byContents.get(contents) ?? own;
      byContents.set(contents, shared);
      byDisplay.set(display, shared);
    }
    return byDisplay;
  }
}

/** Adds them to `found` in the order of folding, in which a body is finished before the code around it. */
function foldableDisplays(body: ast.AnyNode, found: ast.SetDisplay[]): ast.SetDisplay[] {
  const own: ast.SetDisplay[] = [];
  const visit = (parent: ast.AnyNode): void => {
    const collection =
      'iterable' in parent ? parent.iterable : 'container' in parent ? parent.container : undefined;
    const inner = collection && ungrouped(collection);
    if (inner?.kind === 'Set' && inner.items.length < FEWEST_ITEMS) own.push(inner);
    if (parent.kind === 'Set' && parent.items.length >= FEWEST_ITEMS && parent.items.length <= MOST_ITEMS)
      own.push(parent);
    forEachChild(parent, (child) => {
      if (OWN_CODE.has(child.kind)) foldableDisplays(child, found);
      else visit(child);
    });
  };
  visit(body);
  for (const display of own) found.push(display);
  return found;
}
