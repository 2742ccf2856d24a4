import type * as ast from './ast.js';

type Visit = (node: ast.AnyNode) => void;

/** Visits the node and then everything under it. */
export function walk(root: ast.AnyNode, visit: Visit): void {
  const descend = (node: ast.AnyNode): void => {
    visit(node);
    forEachChild(node, descend);
  };
  descend(root);
}

/** Visits the nodes directly under this one, in the order of the text. */
export function forEachChild(node: ast.AnyNode, visit: Visit): void {
  switch (node.kind) {
    case 'Name':
    case 'Number':
    case 'String':
    case 'Constant':
    case 'Break':
    case 'Continue':
    case 'Pass':
      return;
    case 'Call':
      visit(node.callee);
      return visitAll(node.args, visit);
    case 'Arithmetic':
      visit(node.first);
      for (const { operand } of node.rest) visit(operand);
      return;
    case 'Assign':
      visit(node.value);
      return visit(node.target);
    case 'Index':
      visit(node.object);
      return visit(node.index);
    case 'Attribute':
      return visit(node.object);
    case 'Comparison':
      visit(node.left);
      return visit(node.right);
    case 'Group':
      return visit(node.inner);
    case 'List':
    case 'Tuple':
    case 'Set':
      return visitAll(node.items, visit);
    case 'Dict':
      for (const { key, value } of node.entries) {
        visit(key);
        visit(value);
      }
      return;
    case 'Comprehension':
      visit(node.element);
      visit(node.target);
      visit(node.iterable);
      if (node.condition) visit(node.condition);
      return;
    case 'Range':
      visit(node.first);
      return visit(node.last);
    case 'Sum':
      visit(node.element);
      visit(node.target);
      return visit(node.iterable);
    case 'Matrix':
      return visit(node.data);
    case 'Transpose':
    case 'Await':
    case 'Unary':
    case 'Not':
      return visit(node.operand);
    case 'Power':
      visit(node.base);
      return visit(node.exponent);
    case 'Membership':
      visit(node.item);
      return visit(node.container);
    case 'Logical':
      return visitAll(node.operands, visit);
    case 'Conditional':
      visit(node.test);
      visit(node.consequent);
      return visit(node.alternative);
    case 'Slice':
      visit(node.object);
      if (node.start) visit(node.start);
      if (node.stop) visit(node.stop);
      return;
    case 'Unpack':
      return visitAll(node.targets, visit);
    case 'Program':
      return visitAll(node.body, visit);
    case 'ExpressionStatement':
      return visit(node.expression);
    case 'Augment':
    case 'Overlay':
      visit(node.target);
      return visit(node.value);
    case 'Output':
      visit(node.value);
      if (node.end) visit(node.end);
      return;
    case 'If':
      visitAll(node.branches, visit);
      return visitAll(node.otherwise ?? [], visit);
    case 'Branch':
    case 'While':
      visit(node.test);
      return visitAll(node.body, visit);
    case 'For':
      visit(node.target);
      visit(node.iterable);
      return visitAll(node.body, visit);
    case 'Return':
      if (node.value) visit(node.value);
      return;
    case 'Decorator':
      return node.args?.forEach((argument) => visit(argument.value));
    case 'Function':
      visitAll(node.decorators, visit);
      visit(node.name);
      visitAll(node.parameters, visit);
      return visitAll(node.body, visit);
    case 'Class':
      visit(node.name);
      return visitAll(node.body, visit);
    case 'Try':
      visitAll(node.body, visit);
      visitAll(node.handlers, visit);
      return visitAll(node.finalizer ?? [], visit);
    case 'Handler':
      if (node.type) visit(node.type);
      if (node.alias) visit(node.alias);
      return visitAll(node.body, visit);
    case 'Raise':
      if (node.exception) visit(node.exception);
      return;
    case 'With':
      visit(node.manager);
      if (node.alias) visit(node.alias);
      return visitAll(node.body, visit);
    case 'Import':
      return visit(node.module);
  }
}

function visitAll(nodes: readonly ast.AnyNode[], visit: Visit): void {
  for (const node of nodes) visit(node);
}
