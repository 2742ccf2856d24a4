import type * as ast from './ast.js';
import { managersOf } from './forms.js';

type Visit = (node: ast.AnyNode) => void;

/** Visits the node and then everything under it. */
export function walk(root: ast.AnyNode, visit: Visit): void {
  const descend = (node: ast.AnyNode): void => {
    visit(node);
    forEachChild(node, descend);
  };
  descend(root);
}

/** Visits the nodes directly under this one, in the order of the text, but keywords and defaults after their like. */
export function forEachChild(node: ast.AnyNode, visit: Visit): void {
  switch (node.kind) {
    case 'Name':
    case 'Number':
    case 'String':
    case 'Bytes':
    case 'Constant':
    case 'Break':
    case 'Continue':
    case 'Pass':
      return;
    case 'Call':
      visit(node.callee);
      visitAll(node.args, visit);
      return visitAll(node.keywords, visit);
    case 'Arithmetic':
    case 'ComparisonChain':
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
    case 'Identity':
      visit(node.left);
      return visit(node.right);
    case 'Group':
      return visit(node.inner);
    case 'List':
    case 'Tuple':
    case 'Set':
      return visitAll(node.items, visit);
    case 'Dict':
    case 'MergedDict':
      for (const { key, value } of node.entries) {
        if (key) visit(key);
        visit(value);
      }
      return;
    case 'Comprehension':
      visit(node.element);
      visit(node.target);
      visit(node.iterable);
      if (node.condition) visit(node.condition);
      return;
    case 'ListComprehension':
    case 'SetComprehension':
    case 'GeneratorExpression':
      visit(node.element);
      return visitAll(node.clauses, visit);
    case 'DictComprehension':
      visit(node.key);
      visit(node.value);
      return visitAll(node.clauses, visit);
    case 'Clause':
      visit(node.target);
      visit(node.iterable);
      return visitAll(node.conditions, visit);
    case 'Starred':
    case 'Keyword':
    case 'YieldFrom':
      return visit(node.value);
    case 'Lambda':
      visitParameters(node, visit);
      return visit(node.body);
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
    case 'SliceItem':
      if (node.kind === 'Slice') visit(node.object);
      if (node.start) visit(node.start);
      if (node.stop) visit(node.stop);
      if (node.step) visit(node.step);
      return;
    case 'Unpack':
    case 'Delete':
      return visitAll(node.targets, visit);
    case 'Program':
      return visitAll(node.body, visit);
    case 'ExpressionStatement':
      return visit(node.expression);
    case 'Augment':
    case 'Overlay':
    case 'NamedExpression':
      visit(node.target);
      return visit(node.value);
    case 'Output':
      visit(node.value);
      if (node.end) visit(node.end);
      return;
    case 'If':
      visitAll(node.branches, visit);
      return visitAll(node.otherwise, visit);
    case 'Branch':
      visit(node.test);
      return visitAll(node.body, visit);
    case 'While':
      visit(node.test);
      visitAll(node.body, visit);
      return visitAll(node.otherwise, visit);
    case 'For':
      visit(node.target);
      visit(node.iterable);
      visitAll(node.body, visit);
      return visitAll(node.otherwise, visit);
    case 'Return':
    case 'Yield':
      if (node.value) visit(node.value);
      return;
    case 'Decorator':
      if (node.expression) visit(node.expression);
      return node.args?.forEach((argument) => visit(argument.value));
    case 'Function':
      visitAll(node.decorators, visit);
      visit(node.name);
      visitParameters(node, visit);
      return visitAll(node.body, visit);
    case 'Class':
      visitAll(node.decorators, visit);
      visit(node.name);
      visitAll(node.bases, visit);
      visitAll(node.keywords, visit);
      return visitAll(node.body, visit);
    case 'Try':
      visitAll(node.body, visit);
      visitAll(node.handlers, visit);
      visitAll(node.otherwise, visit);
      return visitAll(node.finalizer, visit);
    case 'Handler':
      if (node.type) visit(node.type);
      if (node.alias) visit(node.alias);
      return visitAll(node.body, visit);
    case 'Raise':
      if (node.exception) visit(node.exception);
      if (node.cause) visit(node.cause);
      return;
    case 'With':
      for (const { manager, alias } of managersOf(node)) {
        visit(manager);
        if (alias) visit(alias);
      }
      return visitAll(node.body, visit);
    case 'Import':
      return visit(node.alias ?? node.module);
    case 'FromImport':
      return node.names.forEach(({ variable }) => visit(variable));
    case 'Global':
    case 'Nonlocal':
      return visitAll(node.names, visit);
  }
}

function visitParameters({ parameters, signature }: ast.FunctionDefinition | ast.Lambda, visit: Visit): void {
  visitAll(parameters, visit);
  signature?.defaults.forEach(({ value }) => visit(value));
}

function visitAll(nodes: readonly ast.AnyNode[] | undefined, visit: Visit): void {
  if (nodes) for (const node of nodes) visit(node);
}
