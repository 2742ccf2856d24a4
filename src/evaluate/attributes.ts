import { Instance } from '../runtime/classes/instance.js';
import type * as ast from '../syntax/ast.js';
import { AttributeSite } from './attribute-site.js';
import type { Builder } from './builder.js';
import { isInstance } from './guards.js';
import type { Evaluate } from './nodes.js';

export function buildAttribute(builder: Builder, node: ast.Attribute): Evaluate {
  const object = builder.expression(node.object);
  const attribute = new AttributeSite(builder, node);
  const sample = builder.sampleOf(object);
  const shape = sample instanceof Instance ? sample.shape : undefined;
  const slot = shape?.slots.get(attribute.name);
  if (slot === undefined) return (frame) => attribute.read(object.read(frame));
  return (frame) => {
    const owner = object.read(frame);
    return isInstance(owner) && owner.shape === shape ? owner.readSlot(slot) : attribute.read(owner);
  };
}
