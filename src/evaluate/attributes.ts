import { changeAttribute, getAttribute } from '../runtime/operations/attributes.js';
import type * as ast from '../syntax/ast.js';
import type { AttributeAccess, NodeBuilder } from './builder.js';
import type { Evaluate } from './nodes.js';

export function buildAttribute(builder: NodeBuilder, node: ast.Attribute): Evaluate {
  const object = builder.expression(node.object);
  const attribute = builder.attribute(node);
  return (frame) => attribute.read(object.read(frame));
}

export function buildAttributeAccess(builder: NodeBuilder, node: ast.Attribute): AttributeAccess {
  const { thread } = builder;
  const name = builder.resolved.attributeName(node);
  const site = builder.site(node);
  return {
    read(owner) {
      thread.site = site;
      return getAttribute(thread, owner, name);
    },
    write(owner, value) {
      thread.site = site;
      changeAttribute(thread, owner, name, value);
    },
  };
}
