import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { AS_VALUE } from '../comparisons.js';
import { awaiting } from '../coroutines.js';
import type { Frame } from '../nodes.js';
import { asBinary, buildLinks } from '../operators.js';
import type { ResumableBuilder } from './builder.js';
import { performResumably } from './calling.js';
import { afterLookUp, resumableCall } from './calls.js';
import { resumableComprehension, resumableSummation } from './comprehensions.js';
import { choosing, resumableChain, resumableLogical, resumableTest } from './conditions.js';
import { resumableDisplay } from './displays.js';
import { operandsOf } from './operands.js';
import { PAUSED, type Pausing, type Resumable } from './scheduler.js';
import { andThen, withOperands } from './spilling.js';
import { resumableYield, resumableYieldFrom } from './yields.js';

/** For an expression that can pause, without its parentheses. */
export function resumableExpression(builder: ResumableBuilder, node: ast.Expression): Resumable<Value> {
  const { plain } = builder;
  switch (node.kind) {
    case 'Call':
      return resumableCall(builder, node);
    case 'Await':
      return resumableAwait(builder, node);
    case 'Yield':
      return resumableYield(builder, node);
    case 'YieldFrom':
      return resumableYieldFrom(builder, node);
    case 'Comprehension':
    case 'ListComprehension':
    case 'SetComprehension':
    case 'DictComprehension':
      return resumableComprehension(builder, node);
    case 'Sum':
      return resumableSummation(builder, node);
    case 'Not':
      return resumableTest(builder, node);
    case 'Logical':
      return resumableLogical(builder, node);
    case 'Conditional':
      return choosing(builder, node, (branch) => builder.expression(branch));
    case 'ComparisonChain':
      return resumableChain(builder, node, AS_VALUE);
    case 'Set':
    case 'Dict':
    case 'MergedDict':
      return resumableDisplay(builder, node);
    default: {
      if (node.kind === 'Arithmetic' && !asBinary(node)) return resumableLongChain(builder, node);
      const evaluate = withOperands(builder, operandsOf(plain, node), () => plain.compute(node).evaluate);
      return node.kind === 'Range' ? afterLookUp(builder, node, evaluate) : evaluate;
    }
  }
}

function resumableAwait(builder: ResumableBuilder, node: ast.Await): Resumable<Value> {
  const { scheduler, plain } = builder;
  const site = plain.site(node);
  return andThen(scheduler, builder.expression(node.operand), (_frame, value) => {
    plain.thread.site = site;
    return performResumably(scheduler, awaiting(plain.thread, value));
  });
}

function resumableLongChain(builder: ResumableBuilder, node: ast.Arithmetic): Resumable<Value> {
  const { scheduler } = builder;
  const operands = node.rest.map(({ operand }) => builder.expression(operand));
  const links = buildLinks(builder.plain, node);
  const from = (frame: Frame, start: number, first: Value): Pausing<Value> => {
    let result = first;
    for (let index = start; index < links.length; index++) {
      const left = result;
      const right = operands[index](frame);
      if (right === PAUSED)
        return scheduler.pause((value: Value) => from(frame, index + 1, links[index](left, value)));
      result = links[index](left, right);
    }
    return result;
  };
  return andThen(scheduler, builder.expression(node.first), (frame, first) => from(frame, 0, first));
}
