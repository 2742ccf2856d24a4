/** Lezer's expressions as the converter's. */
import type { Clause, Comprehension, Display, Expression, Parameter } from '../tree.js';
import { checkArguments, checkParameters, checkTarget } from './checks.js';
import { isOperation, readOperation } from './operators.js';
import type { Reader } from './reader.js';
import { readStrings } from './strings.js';
import { inside, invalid, spanOf, split, type Syntax } from './syntax.js';

const DISPLAYS: Readonly<Record<string, Display['kind']>> = {
  ArrayExpression: 'List',
  TupleExpression: 'Tuple',
  SetExpression: 'Set',
  DictionaryExpression: 'Dict',
};

const COMPREHENSIONS: Readonly<Record<string, Comprehension['makes']>> = {
  ArrayComprehensionExpression: 'List',
  ComprehensionExpression: 'Generator',
  SetComprehensionExpression: 'Set',
  DictionaryComprehensionExpression: 'Dict',
};

const DIGITS = String.raw`\d(?:_?\d)*`;
const NUMBER = new RegExp(
  String.raw`^(?:0(?:_?0)*|[1-9](?:_?\d)*|0x(?:_?[\da-f])+|0o(?:_?[0-7])+|0b(?:_?[01])+|` +
    String.raw`(?=.*[.ej])(?:${DIGITS}(?:\.(?:${DIGITS})?)?|\.${DIGITS})(?:e[+-]?${DIGITS})?j?)$`,
  'i',
);

export function readExpression(reader: Reader, node: Syntax): Expression {
  const { type, span, children } = node;
  const read = (child: Syntax): Expression => readExpression(reader, child);
  if (isOperation(node)) return readOperation(reader, node, read);
  if (type in DISPLAYS)
    return {
      kind: DISPLAYS[type],
      span,
      items: readItems(reader, inside(node)),
      parenthesized: type === 'TupleExpression',
    };
  if (type in COMPREHENSIONS) return { ...comprehension(reader, inside(node), COMPREHENSIONS[type]), span };
  switch (type) {
    case 'VariableName':
      return variable(reader, node);
    case 'Number':
      return number(reader, node);
    case 'Boolean':
    case 'None':
    case 'Ellipsis':
      return { kind: 'Constant', span, text: reader.text(node) };
    case 'String':
    case 'FormatString':
    case 'ContinuedString':
      return readStrings(reader, node, (nodes) => readValue(reader, nodes));
    case 'ParenthesizedExpression':
      return { ...readValue(reader, inside(node)), span, parenthesized: true };
    case 'CallExpression':
      return { kind: 'Call', span, callee: read(children[0]), args: readArguments(reader, children[1]) };
    case 'MemberExpression':
      return children[1].type === 'Subscript'
        ? {
            kind: 'Subscript',
            span,
            object: read(children[0]),
            index: readTuple(reader, inside(children[1])),
          }
        : { kind: 'Attribute', span, object: read(children[0]), label: reader.label(children[2]) };
    case 'Slice':
      return slice(reader, node);
    case 'ConditionalExpression':
      return {
        kind: 'Conditional',
        span,
        consequent: read(children[0]),
        test: read(children[2]),
        alternative: read(children[4]),
      };
    case 'LambdaExpression':
      return lambda(reader, node);
    case 'NamedExpression':
      return item(reader, children);
    case 'YieldExpression':
    case 'YieldStatement':
      return children[1].type === 'from'
        ? { kind: 'Yield', span, value: read(children[2]), delegates: true }
        : { kind: 'Yield', span, value: readTuple(reader, children.slice(1)) };
    default:
      return invalid(node);
  }
}

/** What may be a `yield`, or a tuple with no parentheses. */
export function readValue(reader: Reader, nodes: readonly Syntax[]): Expression {
  const isBareYield = nodes.length === 1 && reader.text(nodes[0]) === 'yield';
  return isBareYield ? { kind: 'Yield', span: nodes[0].span } : readTuple(reader, nodes);
}

/** One expression, or a tuple if there is a comma. */
export function readTuple(reader: Reader, nodes: readonly Syntax[]): Expression {
  const items = readItems(reader, nodes);
  if (nodes.some(({ type }) => type === ',')) return { kind: 'Tuple', span: spanOf(nodes), items };
  return items[0].kind === 'Starred' ? invalid(items[0], 'cannot use a starred expression here') : items[0];
}

export function readItems(reader: Reader, nodes: readonly Syntax[]): Expression[] {
  return split(nodes, ',').map((run) => item(reader, run));
}

export function readArguments(reader: Reader, list: Syntax): Expression[] {
  const nodes = inside(list);
  if (nodes.some(({ type }) => type === 'for')) return [comprehension(reader, nodes, 'Generator')];
  return checkArguments(readItems(reader, nodes));
}

function item(reader: Reader, run: readonly Syntax[]): Expression {
  const [first, mark] = run;
  const span = spanOf(run);
  const value = readExpression(reader, run[run.length - 1]);
  if (run.length === 1) return value;
  if (mark.type === 'as') invalid(mark);
  if (run.length === 2) return { kind: 'Starred', span, stars: reader.text(first), value };
  if (run.length > 3 || mark.type === ',')
    invalid({ span }, 'a generator expression must be in parentheses here');
  if (mark.type === ':') return { kind: 'Entry', span, key: readExpression(reader, first), value };
  if (first.type !== 'VariableName') invalid(first, "only a name can stand before ':='");
  return reader.text(mark) === '='
    ? { kind: 'Keyword', span, label: reader.label(first), value }
    : { kind: 'Walrus', span, target: reader.name(first), value };
}

/** Lezer was shown the star of `for a, *b` as part of the name. */
function variable(reader: Reader, node: Syntax): Expression {
  const { span } = node;
  if (!reader.text(node).startsWith('*')) return reader.name(node);
  const value = reader.name({ ...node, span: { start: span.start + 1, end: span.end } });
  return { kind: 'Starred', span, stars: '*', value };
}

function number(reader: Reader, node: Syntax): Expression {
  const text = reader.text(node);
  if (!NUMBER.test(text)) invalid(node, 'invalid number');
  if (/j$/i.test(text)) reader.refuse(node, 'complex numbers are not supported');
  return { kind: 'Number', span: node.span, text };
}

function slice(reader: Reader, { span, children }: Syntax): Expression {
  const [start, stop, step] = split(children, ':').map(([bound]) => bound && readExpression(reader, bound));
  return { kind: 'Slice', span, start, stop, step };
}

function lambda(reader: Reader, { span, children }: Syntax): Expression {
  const list = children.find(({ type }) => type === 'ParamList');
  const parameters = list ? readParameters(reader, list.children) : [];
  return { kind: 'Lambda', span, parameters, body: readExpression(reader, children[children.length - 1]) };
}

function comprehension(
  reader: Reader,
  nodes: readonly Syntax[],
  makes: Comprehension['makes'],
): Comprehension {
  const runs: Syntax[][] = [[]];
  for (const node of nodes) {
    if (node.type === 'async') reader.refuse(node, "EML has no 'async for'");
    else if (node.type === 'for' || node.type === 'if') runs.push([node]);
    else runs[runs.length - 1].push(node);
  }
  const element = item(reader, runs[0]);
  if (element.kind === 'Starred' || element.kind === 'Keyword') invalid(element);
  const clauses = runs.slice(1).map((run) => clause(reader, run));
  return { kind: 'Comprehension', span: spanOf(nodes), makes, element, clauses };
}

function clause(reader: Reader, run: readonly Syntax[]): Clause {
  const span = spanOf(run);
  if (run[0].type === 'if') return { kind: 'IfClause', span, test: readExpression(reader, run[1]) };
  const [targets, iterable] = split(run.slice(1), 'in');
  if (iterable.length > 1) invalid({ span }, 'a generator expression must be in parentheses here');
  const target = checkTarget(readTuple(reader, targets));
  return { kind: 'ForClause', span, target, iterable: readExpression(reader, iterable[0]) };
}

export function readParameters(reader: Reader, nodes: readonly Syntax[]): Parameter[] {
  return checkParameters(split(nodes, ',').map((run) => parameter(reader, run)));
}

function parameter(reader: Reader, run: readonly Syntax[]): Parameter {
  const prefix = ['*', '**', '/'].find((mark) => mark === run[0].type || mark === reader.text(run[0])) ?? '';
  const name = run.at(prefix ? 1 : 0);
  for (const node of run) if (node.type === 'TypeDef') readAnnotation(reader, node);
  const fallback = run.at(-2)?.type === 'AssignOp' ? readExpression(reader, run[run.length - 1]) : undefined;
  return { kind: 'Parameter', span: spanOf(run), prefix, name: name && reader.name(name), fallback };
}

export function readAnnotation(reader: Reader, { children }: Syntax): void {
  reader.annotations.push(readExpression(reader, children[children.length - 1]));
}
