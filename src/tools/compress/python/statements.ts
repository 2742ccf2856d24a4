/** Blocks, and the statements that have them. */
import type { Block, Case, Decorator, Handler, Manager, Statement } from '../tree.js';
import { checkAligned, checkIndented, checkTarget, indentOf } from './checks.js';
import { readAnnotation, readArguments, readExpression, readParameters, readTuple } from './expressions.js';
import { readPatterns } from './patterns.js';
import type { Reader } from './reader.js';
import { readSimpleStatement } from './simple-statements.js';
import { childOf, inside, invalid, spanOf, split, type Syntax } from './syntax.js';

/** A heading and its block. */
interface Part {
  readonly word: string;
  /** What stands between the keyword and the colon. */
  readonly heading: readonly Syntax[];
  readonly body: Block;
}

export function readScript(reader: Reader, { children }: Syntax): Block {
  checkAligned(reader.source, children, '');
  return { kind: 'Block', span: { start: 0, end: 0 }, statements: readAll(reader, children) };
}

function readAll(reader: Reader, nodes: readonly Syntax[]): Statement[] {
  return nodes.flatMap((node) => readStatement(reader, node));
}

function readStatement(reader: Reader, node: Syntax): Statement | Statement[] {
  switch (node.type) {
    case 'IfStatement':
      return conditional(reader, node);
    case 'WhileStatement':
    case 'ForStatement':
      return loop(reader, node);
    case 'TryStatement':
      return attempt(reader, node);
    case 'WithStatement':
      return managed(reader, node);
    case 'FunctionDefinition':
    case 'ClassDefinition':
      return definition(reader, node, []);
    case 'DecoratedStatement':
      checkAligned(reader.source, node.children, indentOf(reader.source, node) ?? '');
      return definition(reader, node.children[node.children.length - 1], node.children.slice(0, -1));
    case 'MatchStatement':
      return match(reader, node);
    default:
      return readSimpleStatement(reader, node);
  }
}

function partsOf(reader: Reader, node: Syntax): Part[] {
  const isAsync = node.children[0].type === 'async';
  if (isAsync && node.type !== 'FunctionDefinition')
    reader.refuse(node.children[0], `EML has no 'async ${node.children[1].type}'`);
  const bodies = node.children.filter(({ type }) => type === 'Body');
  const headings = split(node.children, 'Body');
  checkAligned(
    reader.source,
    headings.map(([word]) => word),
    indentOf(reader.source, node) ?? '',
  );
  return headings.map((nodes, index) => {
    const [colon, ...statements] = bodies[index].children;
    const [word, ...heading] = nodes.slice(isAsync && index === 0 ? 1 : 0);
    checkIndented(reader.source, node, statements);
    const body: Block = {
      kind: 'Block',
      span: spanOf([nodes[0], colon]),
      statements: readAll(reader, statements),
    };
    return { word: word.type, heading, body };
  });
}

function blockAfter(word: string, parts: readonly Part[]): Block | undefined {
  return parts.find((part) => part.word === word)?.body;
}

function conditional(reader: Reader, node: Syntax): Statement {
  const parts = partsOf(reader, node);
  const branches = parts
    .filter(({ word }) => word !== 'else')
    .map(({ heading, body }) => {
      const test = readExpression(reader, heading[0] ?? invalid(body));
      return { kind: 'Branch', span: body.span, test, body } as const;
    });
  return { kind: 'If', span: node.span, branches, otherwise: blockAfter('else', parts) };
}

function loop(reader: Reader, node: Syntax): Statement {
  const parts = partsOf(reader, node);
  const [{ word, heading, body }] = parts;
  const common = { span: node.span, body, otherwise: blockAfter('else', parts) };
  const [first, iterable] = split(heading, 'in').map((side) => readTuple(reader, side));
  return word === 'while'
    ? { kind: 'While', test: first, ...common }
    : { kind: 'For', target: checkTarget(first), iterable, ...common };
}

function attempt(reader: Reader, node: Syntax): Statement {
  const parts = partsOf(reader, node);
  const handlers = parts.filter(({ word }) => word === 'except').map((part) => handler(reader, part));
  const [otherwise, finalizer] = [blockAfter('else', parts), blockAfter('finally', parts)];
  if (handlers.length === 0 && (otherwise || !finalizer))
    invalid(parts[0].body, "expected 'except' or 'finally'");
  const early = handlers.slice(0, -1).find(({ type }) => !type);
  if (early) invalid(early, "default 'except:' must be last");
  return { kind: 'Try', span: node.span, body: parts[0].body, handlers, otherwise, finalizer };
}

function handler(reader: Reader, { heading, body }: Part): Handler {
  if (heading[0]?.type === '*') reader.refuse(body, "EML has no 'except*'");
  const [type, alias] = split(
    heading.filter(({ type }) => type !== '*'),
    'as',
  );
  return {
    kind: 'Handler',
    span: body.span,
    type: type && readTuple(reader, type),
    target: alias && reader.name(alias[0]),
    body,
  };
}

function managed(reader: Reader, node: Syntax): Statement {
  const [{ heading, body }] = partsOf(reader, node);
  const managers = split(managersIn(heading), ',').map((run): Manager => {
    const [value, target, extra] = split(run, 'as').map((side) => readTuple(reader, side));
    if (extra || (value.kind === 'Walrus' && !value.parenthesized)) invalid(extra ?? value);
    return { kind: 'Manager', span: spanOf(run), value, target: target && checkTarget(target) };
  });
  return { kind: 'With', span: node.span, managers, body };
}

/** Parentheses around all of the heading only group the managers, unless they hold what only a tuple can. */
function managersIn(heading: readonly Syntax[]): readonly Syntax[] {
  const last = heading[heading.length - 1];
  if (last.type === ',') invalid(last);
  const items = heading.length === 1 && last.type === 'TupleExpression' ? inside(last) : [];
  return items.length === 0 || items.some(({ type }) => type === '*' || type === 'NamedExpression')
    ? heading
    : items;
}

function definition(reader: Reader, node: Syntax, above: readonly Syntax[]): Statement {
  const decorators = above.map((each) => decorator(reader, each));
  const [{ word, heading, body }] = partsOf(reader, node);
  const common = { span: spanOf([...above, node]), decorators, name: reader.name(heading[0]), body };
  const list = childOf(node, word === 'class' ? 'ArgList' : 'ParamList');
  const hasTypeParameters = childOf(node, 'TypeParamList') !== undefined;
  if (word === 'class' || !list)
    return { kind: 'Class', hasTypeParameters, bases: list ? readArguments(reader, list) : [], ...common };
  const result = childOf(node, 'TypeDef');
  if (result) readAnnotation(reader, result);
  const parameters = readParameters(reader, withSlash(reader, list));
  return { kind: 'Def', parameters, isAsync: node.children[0].type === 'async', ...common };
}

/** Lezer leaves no node for the `/` of a parameter list. */
function withSlash(reader: Reader, list: Syntax): Syntax[] {
  const children = list.children.flatMap((node, index) => {
    const span = { start: list.children[index - 1]?.span.end ?? node.span.start, end: node.span.start };
    const isAfterSlash = reader.text({ span }).replace(/#.*/g, '').includes('/');
    return isAfterSlash ? [{ type: '/', span, children: [] }, node] : [node];
  });
  return inside({ ...list, children });
}

function decorator(reader: Reader, { children }: Syntax): Decorator {
  if (children.length > 2) invalid(children[2]);
  const value = readExpression(reader, children[1]);
  return { kind: 'Decorator', span: spanOf(children), value };
}

function match(reader: Reader, node: Syntax): Statement {
  const [colon, ...clauses] = node.children[node.children.length - 1].children;
  checkIndented(reader.source, node, clauses);
  const cases = clauses.map((clause): Case => {
    const [{ heading, body }] = partsOf(reader, clause);
    const guard = childOf(clause, 'Guard');
    const pattern = readPatterns(
      reader,
      heading.filter((each) => each !== guard),
    );
    return {
      kind: 'Case',
      span: body.span,
      pattern,
      guard: guard && readExpression(reader, guard.children[1]),
      body,
    };
  });
  return {
    kind: 'Match',
    span: spanOf([node, colon]),
    subject: readTuple(reader, node.children.slice(1, -1)),
    cases,
  };
}
