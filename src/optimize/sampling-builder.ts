import type { ScopeContext, Update } from '../evaluate/builder.js';
import { Computed, type Execute, type Node, type Operand, type Test } from '../evaluate/nodes.js';
import type * as ast from '../syntax/ast.js';
import type { Samples, Warming } from './hot-spot.js';
import { WarmingBuilder } from './warming-builder.js';

/** Builds plain nodes that also note that they ran, and the last value of each expression. */
export class SamplingBuilder extends WarmingBuilder {
  constructor(
    context: ScopeContext,
    warming: Warming,
    private readonly samples: Samples,
  ) {
    super(context, warming);
  }

  override expression(node: ast.Expression): Operand {
    return this.isSpilled(node) ? this.sampled(node, super.expression(node)) : this.compute(node);
  }

  override compute(node: ast.Expression): Operand {
    return this.sampled(node, super.compute(node));
  }

  private sampled(node: ast.Expression, operand: Operand): Operand {
    const { samples } = this;
    const evaluate = this.noted(node, operand.evaluate);
    return new Computed((frame) => {
      const value = evaluate(frame);
      samples.set(node, value);
      return value;
    });
  }

  override condition(node: ast.Expression): Test {
    return this.noted(node, super.condition(node));
  }

  override block(statements: ast.Block): Execute {
    return this.noted(statements, super.block(statements));
  }

  override update(node: ast.Augment | ast.Overlay): Update {
    const { samples } = this;
    const update = super.update(node);
    return (frame, current) => {
      samples.set(node, current);
      return update(frame, current);
    };
  }

  private noted<Result>(key: object, node: Node<Result>): Node<Result> {
    const { samples } = this;
    return (frame) => {
      if (!samples.has(key)) samples.set(key, undefined);
      return node(frame);
    };
  }
}
