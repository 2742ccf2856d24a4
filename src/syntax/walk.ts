import type * as ast from './ast.js';

type Visit = (node: ast.AnyNode) => void;

/** Visits the nodes directly under this one, in the order of the text. */
export function forEachChild(node: ast.AnyNode, visit: Visit): void {
  for (const child of childrenOf(node)) if (child) visit(child);
}

/** Visits the node and then everything under it. */
export function walk(root: ast.AnyNode, visit: Visit): void {
  const descend = (node: ast.AnyNode): void => {
    visit(node);
    forEachChild(node, descend);
  };
  descend(root);
}

const NO_CHILDREN = [] as const;

function childrenOf(node: ast.AnyNode): readonly (ast.AnyNode | undefined)[] {
  switch (node.kind) {
    case 'Name':
    case 'Number':
    case 'String':
    case 'Constant':
    case 'Break':
    case 'Continue':
    case 'Pass':
      return NO_CHILDREN;
    case 'Call':
      return [node.callee, ...node.args];
    case 'Arithmetic':
      return [node.first, ...node.rest.map((step) => step.operand)];
    case 'Assign':
      return [node.value, node.target];
    case 'Index':
      return [node.object, node.index];
    case 'Attribute':
      return [node.object];
    case 'Comparison':
      return [node.left, node.right];
    case 'Group':
      return [node.inner];
    case 'List':
    case 'Tuple':
    case 'Set':
      return node.items;
    case 'Dict':
      return node.entries.flatMap(({ key, value }) => [key, value]);
    case 'Comprehension':
      return [node.element, node.target, node.iterable, node.condition];
    case 'Range':
      return [node.first, node.last];
    case 'Sum':
      return [node.element, node.target, node.iterable];
    case 'Matrix':
      return [node.data];
    case 'Transpose':
    case 'Await':
    case 'Unary':
    case 'Not':
      return [node.operand];
    case 'Power':
      return [node.base, node.exponent];
    case 'Membership':
      return [node.item, node.container];
    case 'Logical':
      return node.operands;
    case 'Conditional':
      return [node.test, node.consequent, node.alternative];
    case 'Slice':
      return [node.object, node.start, node.stop];
    case 'Unpack':
      return node.targets;
    case 'Program':
      return node.body;
    case 'ExpressionStatement':
      return [node.expression];
    case 'Augment':
    case 'Overlay':
      return [node.target, node.value];
    case 'Output':
      return [node.value, node.end];
    case 'If':
      return [...node.branches, ...(node.otherwise ?? [])];
    case 'Branch':
    case 'While':
      return [node.test, ...node.body];
    case 'For':
      return [node.target, node.iterable, ...node.body];
    case 'Return':
      return [node.value];
    case 'Decorator':
      return node.args?.map((argument) => argument.value) ?? NO_CHILDREN;
    case 'Function':
      return [...node.decorators, node.name, ...node.parameters, ...node.body];
    case 'Class':
      return [node.name, ...node.body];
    case 'Try':
      return [...node.body, ...node.handlers, ...(node.finalizer ?? [])];
    case 'Handler':
      return [node.type, node.alias, ...node.body];
    case 'Raise':
      return [node.exception];
    case 'With':
      return [node.manager, node.alias, ...node.body];
    case 'Import':
      return [node.module];
  }
}
