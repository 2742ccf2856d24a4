/** The shortcut for an attribute of instances that keep their shape. */
import type { Evaluate } from '../../evaluate/nodes.js';
import { Instance } from '../../runtime/classes/instance.js';
import type * as ast from '../../syntax/ast.js';
import { isInstance } from '../guards.js';
import type { SampledBuilder } from '../sampled-builder.js';

export function buildHotAttribute(builder: SampledBuilder, node: ast.Attribute): Evaluate | undefined {
  const sample = builder.sampleOf(node.object);
  const shape = sample instanceof Instance ? sample.shape : undefined;
  const slot = shape?.slots.get(builder.resolved.attributeName(node));
  if (slot === undefined) return undefined;
  const object = builder.expression(node.object);
  const attribute = builder.attribute(node);
  return (frame) => {
    const owner = object.read(frame);
    return isInstance(owner) && owner.shape === shape ? owner.readSlot(slot) : attribute.read(owner);
  };
}
