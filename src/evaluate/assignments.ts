import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import type { Evaluate, Execute } from './nodes.js';
import { buildKey } from './subscripts.js';
import { buildTarget } from './targets.js';
import { buildVariable } from './variables.js';

export function buildAssign(builder: NodeBuilder, node: ast.Assign | ast.Overlay): Execute {
  const { evaluate } = builder.expression(node.value);
  const destination = buildTarget(builder, node.target, true);
  return (frame) => {
    const value = evaluate(frame);
    destination.write(frame, value);
    return undefined;
  };
}

export function buildNamedExpression(builder: NodeBuilder, node: ast.NamedExpression): Evaluate {
  const operand = builder.expression(node.value);
  const destination = buildTarget(builder, node.target, true);
  return (frame) => {
    const value = operand.read(frame);
    destination.write(frame, value);
    return value;
  };
}

/** Evaluates the parts of the target once. */
export function buildAugment(builder: NodeBuilder, node: ast.Augment | ast.Overlay): Execute {
  const { target } = node;
  const report = buildReport(builder, node);
  const update = builder.update(node);
  if (target.kind === 'Name') {
    const current = builder.expression(target);
    const variable = buildVariable(builder, target);
    return (frame) => {
      const result = update(frame, current.read(frame));
      variable.write(frame, result);
      report?.(result);
      return undefined;
    };
  }
  const object = builder.expression(target.object);
  const known = builder.isSpilled(target) ? builder.expression(target) : undefined;
  if (target.kind === 'Attribute') {
    const attribute = builder.attribute(target);
    return (frame) => {
      const owner = object.read(frame);
      const result = update(frame, known ? known.read(frame) : attribute.read(owner));
      attribute.write(owner, result);
      report?.(result, owner);
      return undefined;
    };
  }
  const subscript = buildKey(builder, target);
  const item = builder.item(target);
  return (frame) => {
    const container = object.read(frame);
    const key = subscript.read(frame);
    const result = update(frame, known ? known.read(frame) : item.read(container, key));
    item.write(container, key, result);
    report?.(result);
    return undefined;
  };
}

function buildReport(
  builder: NodeBuilder,
  node: ast.Augment | ast.Overlay,
): ((result: Value, owner?: Value) => void) | undefined {
  const { observer } = builder.run;
  const { target, operator } = node;
  if (!observer?.augment || (target.kind === 'Name' && target.fresh)) return undefined;
  const site = builder.site(node);
  return (result, owner) => observer.augment?.(site, target, operator as ast.AugmentOperator, result, owner);
}
