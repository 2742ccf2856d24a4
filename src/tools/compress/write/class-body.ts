/** The body of a standard class, which holds only functions, assignments and overlays. */
import { Build } from '../rewrite/build.js';
import type { Augment, Statement } from '../tree.js';
import { isName, plainText } from '../walk.js';

export function isStandardMember(node: Statement): boolean {
  return (
    node.kind === 'Def' || node.kind === 'Assign' || (node.kind === 'Augment' && node.isOverlay === true)
  );
}

/** A docstring becomes an assignment to `__doc__`, and an augmented assignment an overlay. */
export function standardMembers(statements: readonly Statement[]): Statement[] {
  return statements.map((node, index) => {
    if (node.kind === 'Augment') return { ...node, isOverlay: canOverlay(node, statements.slice(0, index)) };
    if (index > 0 || node.kind !== 'Evaluate' || plainText(node.value) === undefined) return node;
    const build = new Build(node);
    return build.assign(build.name('__doc__'), node.value);
  });
}

/** `^+` adds only to a name that has been declared earlier in its scope. */
function canOverlay({ target, operator }: Augment, earlier: readonly Statement[]): boolean {
  if (target.kind !== 'Name') return false;
  if (operator !== '+') return ['-', '*', '/', '%'].includes(operator);
  return earlier.some((node) =>
    node.kind === 'Def'
      ? node.name.name === target.name
      : node.kind === 'Assign' && isName(node.targets[0], target.name),
  );
}
