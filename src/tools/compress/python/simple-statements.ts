/** The statements that have no block. */
import type { Member, Statement } from '../tree.js';
import { checkSingleTarget, checkTarget } from './checks.js';
import { readAnnotation, readExpression, readItems, readTuple, readValue } from './expressions.js';
import type { Reader } from './reader.js';
import { readStrings } from './strings.js';
import { childOf, invalid, spanOf, split, type Syntax } from './syntax.js';

export function readSimpleStatement(reader: Reader, node: Syntax): Statement | Statement[] {
  const { type, span, children } = node;
  const rest = children.slice(1);
  switch (type) {
    case 'StatementGroup':
      if (split(children, ';').some((run) => run.length === 0)) invalid(node);
      return split(children, ';').flatMap(([statement]) => readSimpleStatement(reader, statement));
    case 'ExpressionStatement':
      return evaluation(reader, node);
    case 'YieldStatement':
      return { kind: 'Evaluate', span, value: readExpression(reader, node) };
    case 'AssignStatement':
      return assignment(reader, node);
    case 'UpdateStatement':
      return update(reader, node);
    case 'DeleteStatement':
      return { kind: 'Delete', span, targets: readItems(reader, rest).map(checkTarget) };
    case 'PassStatement':
    case 'BreakStatement':
    case 'ContinueStatement':
      return { kind: 'Word', span, word: reader.text(node) };
    case 'ReturnStatement':
      return { kind: 'Return', span, value: rest.length > 0 ? readTuple(reader, rest) : undefined };
    case 'RaiseStatement':
      return raise(reader, node);
    case 'AssertStatement':
      return assertion(reader, node);
    case 'ScopeStatement':
      return {
        kind: 'Scope',
        span,
        word: children[0].type,
        names: listed(rest).map(([name]) => reader.name(name)),
      };
    case 'ImportStatement':
      return children[0].type === 'from' ? importFrom(reader, node) : imports(reader, node);
    case 'TypeDefinition':
      readAnnotation(reader, node);
      return { kind: 'Declare', span, target: reader.name(rest[0]) };
    default:
      return invalid(node);
  }
}

/** A list that may not end in a comma. */
function listed(nodes: readonly Syntax[]): Syntax[][] {
  const last = nodes[nodes.length - 1];
  return last.type === ',' ? invalid(last) : split(nodes, ',');
}

/** A docstring in several pieces has to stay one literal. */
function evaluation(reader: Reader, { span, children }: Syntax): Statement {
  const read = (nodes: readonly Syntax[]): ReturnType<typeof readValue> => readValue(reader, nodes);
  let [only] = children;
  while (only.type === 'ParenthesizedExpression') only = only.children[1];
  const isPieces = children.length === 1 && only.type === 'ContinuedString';
  return {
    kind: 'Evaluate',
    span,
    value: isPieces ? readStrings(reader, only, read, false) : read(children),
  };
}

function assignment(reader: Reader, node: Syntax): Statement {
  const { span, children } = node;
  const annotation = childOf(node, 'TypeDef');
  const written = annotation && reader.text(annotation).slice(1).trim();
  const sides = split(
    children.filter((child) => child !== annotation),
    'AssignOp',
  ).map((side) => readValue(reader, side));
  if (annotation) {
    if (sides.length > 2) invalid(node);
    readAnnotation(reader, annotation);
    const target = checkSingleTarget(sides[0]);
    if (sides.length === 1) return { kind: 'Declare', span, target, annotation: written };
  }
  return {
    kind: 'Assign',
    annotation: written,
    span,
    targets: sides.slice(0, -1).map(checkTarget),
    value: sides[sides.length - 1],
  };
}

function update(reader: Reader, { span, children }: Syntax): Statement {
  const [left, right] = split(children, 'UpdateOp');
  const target = checkSingleTarget(readTuple(reader, left));
  const operator = reader.text(children[left.length]).slice(0, -1);
  return { kind: 'Augment', span, target, operator, value: readValue(reader, right) };
}

function raise(reader: Reader, node: Syntax): Statement {
  if (childOf(node, ',')) invalid(node);
  const [value, cause] = split(node.children.slice(1), 'from').map(([part]) => readExpression(reader, part));
  return { kind: 'Raise', span: node.span, value, cause };
}

function assertion(reader: Reader, node: Syntax): Statement {
  const [test, message, extra] = listed(node.children.slice(1)).map(([part]) => readExpression(reader, part));
  return extra ? invalid(extra) : { kind: 'Assert', span: node.span, test, message };
}

function dotted(reader: Reader, nodes: readonly Syntax[]): string {
  return nodes
    .map((node) => (node.type === 'VariableName' ? reader.identifier(node) : reader.text(node)))
    .join('');
}

function imports(reader: Reader, node: Syntax): Statement[] {
  if (childOf(node, '(')) invalid(node);
  return listed(node.children.slice(1)).map((run, index) => {
    const [path, alias] = split(run, 'as');
    const span = spanOf(index === 0 ? [node, ...run] : run);
    const target = reader.name((alias ?? path)[0]);
    return { kind: 'Import', span, module: dotted(reader, path), target, isAliased: alias !== undefined };
  });
}

function importFrom(reader: Reader, { span, children }: Syntax): Statement {
  const [path, names] = split(children.slice(1), 'import');
  const runs =
    names[0].type === '*' ? [] : names[0].type === '(' ? split(names.slice(1, -1), ',') : listed(names);
  const members = runs.map((run): Member => {
    if (run[1]?.type === '.') invalid(run[1]);
    return {
      kind: 'Member',
      span: spanOf(run),
      label: reader.label(run[0]),
      target: reader.name(run[run.length - 1]),
    };
  });
  return { kind: 'ImportFrom', span, module: dotted(reader, path), members };
}
