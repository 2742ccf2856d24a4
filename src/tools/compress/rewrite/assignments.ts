/** The assignments that EML has no spelling for: `a = b = c`, `f().x = y` and `a ^= b`. */
import type { Context } from '../program.js';
import type { Assign, Augment, Block, Expression, Statement } from '../tree.js';
import { isAtom, isName, nodesIn, rewriteStatements, type Owner } from '../walk.js';
import { Build, Temporaries } from './build.js';
import { isEvidentNumber } from './numbers.js';

export function spellOutAssignments(body: Block, context: Context): Block {
  const single = rewriteStatements(body, (node, owner) => {
    if (node.kind === 'Assign' && node.targets.length > 1) return chained(node, owner, context);
    if (node.kind === 'Augment' && node.operator === '^') return exclusiveOr(node, owner, context);
    return undefined;
  });
  return rewriteStatements(single, (node, owner) =>
    node.kind === 'Assign' ? fromNames(node, owner, context) : undefined,
  );
}

/** A target of `=>` is a name with subscripts and attributes after it. Any other start is evaluated after the value. */
function fromNames(node: Assign, owner: Owner, context: Context): Statement[] | undefined {
  const [target] = node.targets;
  if (startsWithName(target)) return undefined;
  const build = new Build(node);
  const temporaries = new Temporaries(build, context.program, owner);
  if (target.kind === 'Attribute' || target.kind === 'Subscript') {
    const value = canRepeat(node.value, context) ? node.value : temporaries.hold(node.value);
    return temporaries.around(
      build.assign({ ...target, object: temporaries.hold(target.object, 'owner') }, value),
    );
  }
  if (target.kind !== 'Tuple' || target.items.some(({ kind }) => kind === 'Starred') || owner === 'Class')
    return undefined;
  const items = target.items.map(() => build.name(context.program.freshName('item')));
  const each = target.items.map((item, index) => build.assign(item, items[index]));
  return [
    build.assign({ ...target, items }, node.value),
    ...each.flatMap((part) => fromNames(part, owner, context) ?? part),
  ];
}

export function startsWithName(target: Expression): boolean {
  if (target.kind === 'Attribute' || target.kind === 'Subscript')
    return target.object.kind !== 'Tuple' && target.object.kind !== 'List' && startsWithName(target.object);
  if (target.kind === 'Tuple' || target.kind === 'List') return target.items.every(startsWithName);
  return target.kind === 'Starred' ? startsWithName(target.value) : target.kind === 'Name';
}

/** Whether it gives the same value, and does nothing, wherever in a statement it is evaluated. */
export function canRepeat(node: Expression, { module }: Context): boolean {
  return isAtom(node) && !(node.kind === 'Name' && module.canChangeMidway(node.name));
}

/** The value is evaluated once, and then goes to the targets from left to right. */
function chained(node: Assign, owner: Owner, context: Context): Statement[] {
  const build = new Build(node);
  const { targets, value } = node;
  const assignAll = (to: readonly Expression[], from: Expression): Statement[] =>
    to.map((target) => build.assign(target, from));
  const [first, ...rest] = targets;
  if (isAtom(value) && staysThrough(value, targets, context)) return assignAll(targets, value);
  if (first.kind === 'Name' && staysThrough(first, rest, context))
    return [build.assign(first, value), ...assignAll(rest, { ...first })];
  const temporaries = new Temporaries(build, context.program, owner);
  return temporaries.around(...assignAll(targets, temporaries.hold(value)));
}

/** Whether an atom still has its value when the last of the targets has its turn. */
function staysThrough(atom: Expression, targets: readonly Expression[], { module }: Context): boolean {
  if (atom.kind !== 'Name') return true;
  return targets.slice(0, -1).every((target) => {
    if (target.kind === 'Name') return true;
    const isUnpacking = target.kind === 'Tuple' || target.kind === 'List';
    return (
      !module.canChangeMidway(atom.name) &&
      !(isUnpacking && nodesIn(target).some((part) => isName(part, atom.name)))
    );
  });
}

/** A set, and a class with `__ixor__`, change in place. Where the program can have neither, `xor` is the same. */
function exclusiveOr(node: Augment, owner: Owner, context: Context): Statement[] | undefined {
  const { program } = context;
  const build = new Build(node);
  const mayBeSet =
    (program.has('Set') || program.mentions('set', 'keys', 'items')) && !isEvidentNumber(node.value, context);
  if (!mayBeSet && !program.mentions('__ixor__'))
    return asAssignment(node, owner, context, (old) => build.join('^', old, node.value));
  if (program.hasModule('operator') || owner === 'Class') return undefined;
  const module = program.mentions('operator') ? program.freshName('operator') : 'operator';
  const assignment = asAssignment(node, owner, context, (old) =>
    build.call(build.attribute(build.name(module), 'ixor'), old, node.value),
  );
  return assignment && [build.import('operator', module), ...assignment];
}

/** An augmented assignment as a plain one, which still evaluates each part of the target once. */
export function asAssignment(
  node: Augment,
  owner: Owner,
  context: Context,
  combine: (old: Expression) => Expression,
): Statement[] | undefined {
  const build = new Build(node);
  const temporaries = new Temporaries(build, context.program, owner);
  const once = (part: Expression, stem: string): Expression =>
    canRepeat(part, context) ? part : temporaries.hold(part, stem);
  let { target } = node;
  if (target.kind === 'Subscript' && target.index.kind === 'Slice') return undefined;
  if (target.kind === 'Subscript')
    target = { ...target, object: once(target.object, 'owner'), index: once(target.index, 'key') };
  if (target.kind === 'Attribute') target = { ...target, object: once(target.object, 'owner') };
  return temporaries.around(build.assign(target, combine({ ...target })));
}
