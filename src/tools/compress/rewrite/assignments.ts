/** The assignments that EML has no spelling for: `a = b = c` and `a ^= b`. */
import type { Context } from '../program.js';
import type { Assign, Augment, Block, Expression, Statement } from '../tree.js';
import { isAtom, isName, nodesIn, rewriteStatements, type Owner } from '../walk.js';
import { Build, Temporaries } from './build.js';

export function spellOutAssignments(body: Block, context: Context): Block {
  return rewriteStatements(body, (node, owner) => {
    if (node.kind === 'Assign' && node.targets.length > 1) return chained(node, owner, context);
    if (node.kind === 'Augment' && node.operator === '^') return exclusiveOr(node, owner, context);
    return undefined;
  });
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
    isAtom(part) && !(part.kind === 'Name' && context.module.canChangeMidway(part.name))
      ? part
      : temporaries.hold(part, stem);
  let { target } = node;
  if (target.kind === 'Subscript' && target.index.kind === 'Slice') return undefined;
  if (target.kind === 'Subscript')
    target = { ...target, object: once(target.object, 'owner'), index: once(target.index, 'key') };
  if (target.kind === 'Attribute') target = { ...target, object: once(target.object, 'owner') };
  return temporaries.around(build.assign(target, combine({ ...target })));
}

/** Whether the text shows it to be an int or a float, if no class of the program has a say in arithmetic. */
export function isEvidentNumber(node: Expression, context: Context): boolean {
  if (node.kind === 'Call')
    return ['len', 'ord', 'int', 'float'].some(
      (name) => isName(node.callee, name) && context.module.leavesAlone(name),
    );
  if (node.kind === 'Unary') return node.operator !== 'await' && isEvidentNumber(node.operand, context);
  if (node.kind !== 'Binary') return node.kind === 'Number';
  if (context.program.mentions(...ARITHMETIC_METHODS)) return false;
  if (['**', '<<', '>>', '/', '//'].includes(node.operator)) return true;
  const sides = [node.left, node.right].filter((side) => isEvidentNumber(side, context));
  return sides.length >= (['+', '-', '&', '^'].includes(node.operator) ? 1 : 2);
}

const ARITHMETIC_METHODS = 'add sub mul truediv floordiv mod pow lshift rshift and or xor'
  .split(' ')
  .flatMap((name) => [`__${name}__`, `__r${name}__`]);
