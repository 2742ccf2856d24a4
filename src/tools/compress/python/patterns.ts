/** The patterns of a `match` statement. */
import type { Span } from '../../../syntax/source.js';
import type { Expression, Pattern } from '../tree.js';
import { readExpression } from './expressions.js';
import type { Reader } from './reader.js';
import { inside, invalid, spanOf, split, type Syntax } from './syntax.js';

/** One pattern, or a sequence if there is a comma. */
export function readPatterns(reader: Reader, nodes: readonly Syntax[]): Pattern {
  return nodes.length === 1 ? pattern(reader, nodes[0]) : sequence(reader, nodes, spanOf(nodes));
}

function sequence(reader: Reader, nodes: readonly Syntax[], span: Span): Pattern {
  return {
    kind: 'SequencePattern',
    span,
    patterns: split(nodes, ',').map(([each]) => pattern(reader, each)),
  };
}

function pattern(reader: Reader, node: Syntax): Pattern {
  const { type, span, children } = node;
  switch (type) {
    case 'CapturePattern':
      return capture(reader, node);
    case 'StarPattern':
      return { ...capture(reader, children[1]), isStarred: true } as Pattern;
    case 'AsPattern':
      return {
        kind: 'Capture',
        span,
        pattern: pattern(reader, children[0]),
        target: reader.name(children[2]),
      };
    case 'OrPattern':
      return alternatives(reader, node);
    case 'SequencePattern':
      return children[0].type === '('
        ? readPatterns(reader, inside(node))
        : sequence(reader, inside(node), span);
    case 'MappingPattern':
      return mapping(reader, node);
    case 'ClassPattern':
      return instance(reader, node);
    default:
      return { kind: 'ValuePattern', span, value: value(reader, node) };
  }
}

/** Lezer was shown a name in place of `[]`, `()`, `{}` and `Type()`. */
function capture(reader: Reader, node: Syntax): Pattern {
  const { span } = node;
  const text = reader.text(node);
  if (text === '[]' || text === '()') return { kind: 'SequencePattern', span, patterns: [] };
  if (text === '{}') return { kind: 'MappingPattern', span, keys: [], patterns: [] };
  if (!text.endsWith('()'))
    return { kind: 'Capture', span, target: text === '_' ? undefined : reader.name(node) };
  const type = path(reader, { start: span.start, end: span.end - 2 });
  return { kind: 'ClassPattern', span, type, labels: [], patterns: [] };
}

/** Lezer gives the `as` of `a | b as c` to `b` alone. */
function alternatives(reader: Reader, { span, children }: Syntax): Pattern {
  const patterns = split(children, 'LogicOp').map(([each]) => pattern(reader, each));
  const last = patterns[patterns.length - 1];
  const isNamed = last.kind === 'Capture' && last.span.end === span.end;
  if (!isNamed || !last.pattern) return { kind: 'OrPattern', span, patterns };
  return {
    ...last,
    pattern: { kind: 'OrPattern', span, patterns: [...patterns.slice(0, -1), last.pattern] },
  };
}

function mapping(reader: Reader, node: Syntax): Pattern {
  const entries = split(inside(node), ',').filter(([first]) => {
    if (first.type === '**') reader.refuse(first, "a pattern with '**' has no exact form in EML");
    return first.type !== '**';
  });
  const keys = entries.map(([key]) => value(reader, key));
  return {
    kind: 'MappingPattern',
    span: node.span,
    keys,
    patterns: entries.map((run) => pattern(reader, run[2])),
  };
}

function instance(reader: Reader, { span, children: [type, list] }: Syntax): Pattern {
  const args = split(inside(list), ',').map(([each]) => each);
  const named = args.filter((each) => each.type === 'KeywordPattern');
  if (named.length > 0 && args[args.length - named.length] !== named[0])
    invalid(list, 'positional patterns follow keyword patterns');
  const labels = named.map(({ children }) => reader.label(children[0]));
  const patterns = args.map((each) => pattern(reader, named.includes(each) ? each.children[1] : each));
  return { kind: 'ClassPattern', span, type: path(reader, type.span), labels, patterns };
}

function value(reader: Reader, node: Syntax): Expression {
  const { type, span, children } = node;
  if (type === 'AttributePattern') return path(reader, span);
  if (type !== 'LiteralPattern') invalid(node);
  const operand = readExpression(reader, children[children.length - 1]);
  return children.length === 1 ? operand : { kind: 'Unary', span, operator: '-', operand };
}

/** `name.attribute.attribute` */
function path(reader: Reader, span: Span): Expression {
  const [name, ...labels] = reader
    .text({ span })
    .normalize('NFKC')
    .split(/\s*\.\s*/);
  return labels.reduce<Expression>(
    (object, each) => ({ kind: 'Attribute', span, object, label: { kind: 'Label', span, name: each } }),
    { kind: 'Name', span, name },
  );
}
