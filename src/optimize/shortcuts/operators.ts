/** Chooses the shortcut for a binary operator, in an expression or an augmented assignment. */
import type { Update } from '../../evaluate/builder.js';
import { Computed, type Evaluate, type Execute, type Node, type Operand } from '../../evaluate/nodes.js';
import {
  asBinary,
  buildCombine,
  inPlaceOperation,
  type Combine,
  type Operation,
} from '../../evaluate/operators.js';
import { buildVariable } from '../../evaluate/variables.js';
import { Instance } from '../../runtime/classes/instance.js';
import { BINARY_METHODS } from '../../runtime/classes/special-names.js';
import { binaryOnceDeclined } from '../../runtime/operations/operators.js';
import { concatStrs } from '../../runtime/values/str.js';
import { isStr } from '../../runtime/values/text.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import type { SampledBuilder } from '../sampled-builder.js';
import { arithmeticShortcut } from './arithmetic.js';
import { specialShortcut } from './special-methods.js';

/** An operand, with a value that it has given. */
export interface Sampled {
  readonly operand: Operand;
  readonly sample: Value | undefined;
}

export function sampled(builder: SampledBuilder, node: ast.Expression): Sampled {
  return { operand: builder.expression(node), sample: builder.sampleOf(node) };
}

/** As the plain `applying`, but V8 can inline a variable or a constant here. */
export function reading<Result>(
  operation: (a: Value, b: Value) => Result,
  left: Operand,
  right: Operand,
): Node<Result> {
  return (frame) => operation(left.read(frame), right.read(frame));
}

/** Takes `+` and `%` on a str straight to their work, so that V8 need not compile the way there. */
function forStrs(builder: SampledBuilder, operation: Operation, general: Combine): Combine {
  const { thread } = builder;
  const { percentFormat } = thread.library;
  const { operator } = operation;
  const site = builder.site(operation);
  return (a, b) => {
    thread.site = site;
    if (operator === '%' && isStr(a)) return percentFormat.call(thread, a, b);
    return operator === '+' && isStr(a) && isStr(b) ? concatStrs(thread, a, b) : general(a, b);
  };
}

function buildBinary(builder: SampledBuilder, operation: Operation, left: Sampled, right: Sampled): Evaluate {
  const { operator, inPlace = false } = operation;
  const combine = buildCombine(builder, operation);
  const general = isStr(left.sample) ? forStrs(builder, operation, combine) : combine;
  const shortcut =
    left.sample instanceof Instance
      ? specialShortcut(builder.thread, left.sample, left.operand, right.operand, {
          site: builder.site(operation),
          method: BINARY_METHODS[operator].forward,
          earlierMethod: inPlace ? BINARY_METHODS[operator].inPlace : undefined,
          general,
          finish: (result) => result,
          onceDeclined: (a, b) => binaryOnceDeclined(builder.thread, operator, a, b, inPlace),
        })
      : arithmeticShortcut(operator, left.sample, right.sample)?.(
          left.operand,
          right.operand,
          general,
          operator,
        );
  return shortcut ?? reading(general, left.operand, right.operand);
}

export function buildHotArithmetic(builder: SampledBuilder, node: ast.Expression): Evaluate | undefined {
  const last = asBinary(node);
  return last && buildBinary(builder, last, sampled(builder, last.left), sampled(builder, last.right));
}

export function buildHotUpdate(builder: SampledBuilder, node: ast.Augment | ast.Overlay): Update {
  // The node takes it before it evaluates anything else, so recursion cannot get in between.
  let handed: Value = null;
  const operand = new Computed(() => {
    const value = handed;
    handed = null;
    return value;
  });
  const left = { operand, sample: builder.sampleOf(node) };
  const evaluate = buildBinary(builder, inPlaceOperation(node), left, sampled(builder, node.value));
  return (frame, current) => {
    handed = current;
    return evaluate(frame);
  };
}

/** For a variable, whose value the operator can read by itself. */
export function buildHotAugment(
  builder: SampledBuilder,
  node: ast.Augment | ast.Overlay,
): Execute | undefined {
  if (node.target.kind !== 'Name' || builder.run.observer?.augment) return undefined;
  const updated = buildBinary(
    builder,
    inPlaceOperation(node),
    sampled(builder, node.target),
    sampled(builder, node.value),
  );
  const variable = buildVariable(builder, node.target);
  return (frame) => {
    variable.write(frame, updated(frame));
    return undefined;
  };
}
