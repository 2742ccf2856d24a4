/** Python's parts of the standard statements, and `global` and `nonlocal`. */
import type * as ast from '../ast.js';
import { KNOWN_DECORATORS } from '../forms.js';
import { parseFailure } from '../problem.js';
import type { ReadingRule } from '../rules.js';
import type { TokenReader } from '../token-reader.js';
import { readArguments, type Arguments } from './arguments.js';
import { readNamed } from './expressions.js';
import { readPath } from './imports.js';
import { readTarget } from './targets.js';

export function readElse(read: TokenReader): { otherwise: ast.Block } | undefined {
  return read.accept('else') ? { otherwise: read.block() } : undefined;
}

export function readCause(read: TokenReader): { cause: ast.Expression } | undefined {
  return read.accept('from') ? { cause: read.expression() } : undefined;
}

/** What stands between `except` and its colon. Several types need no parentheses, unless `as` follows. */
export function readCaught(read: TokenReader): Pick<ast.Handler, 'type' | 'alias'> {
  if (read.at(':')) return { type: undefined, alias: undefined };
  const { start } = read.next();
  const items = [read.expression()];
  if (!read.at(',')) return { type: items[0], alias: read.accept('as') ? read.name() : undefined };
  while (read.accept(',') && !read.at(':')) items.push(read.expression());
  const span = read.spanFrom(start);
  if (!read.at('as')) return { type: { kind: 'Tuple', span, items }, alias: undefined };
  throw parseFailure(
    span,
    "several exception types need parentheses before 'as'",
    'Write except (A, B) as e.',
  );
}

/** What stands between `with` and its colon, with `control` or `unpacking` on. */
export function readManagers(read: TokenReader): Pick<ast.With, 'manager' | 'alias' | 'others'> {
  if (!read.context.dialect.has('control')) return readManager(read);
  const [first, ...others] = (read.at('(') && read.attempt(() => readBracketed(read))) || readSeveral(read);
  return others.length > 0 ? { ...first, others } : first;
}

function readBracketed(read: TokenReader): ast.WithItem[] {
  read.expect('(');
  const items = readSeveral(read, ')');
  const isGroup = items.length === 1 && !items[0].alias && !read.at(',', 0);
  read.expect(')');
  return read.at(':') && !isGroup ? items : read.expected("':'");
}

function readSeveral(read: TokenReader, closer?: string): ast.WithItem[] {
  const items = [readManager(read)];
  while (read.accept(',') && !(closer && read.at(closer))) items.push(readManager(read));
  return items;
}

function readManager(read: TokenReader): ast.WithItem {
  return { manager: read.expression(), alias: read.accept('as') ? readTarget(read) : undefined };
}

export function readBases(read: TokenReader): Pick<ast.ClassDefinition, 'bases' | 'keywords'> | undefined {
  if (!read.accept('(')) return undefined;
  const { args, keywords } = readBracketedArguments(read);
  return { bases: args, ...(keywords && { keywords }) };
}

/** What follows the `@`, unless it is one of EML's own decorators or an extension's. */
export function readAppliedDecorator(read: TokenReader): ast.Expression | undefined {
  const own = [...KNOWN_DECORATORS, ...read.context.grammar.rules.decorators.keys()];
  if (own.some((name) => read.at(name)) && (read.at('\n', 2) || read.at('(', 2))) return undefined;
  return read.attempt(() => readDecoratorCall(read)) ?? readNamed(read);
}

/** A decorator has named arguments in standard EML, so it keeps them even without `keywords`. */
function readDecoratorCall(read: TokenReader): ast.Call {
  const [first, ...attributes] = readPath(read);
  const { start } = first.span;
  const callee = attributes.reduce<ast.Expression>(
    (object, { name, span }) => ({ kind: 'Attribute', span: { start, end: span.end }, object, name }),
    first,
  );
  read.expect('(');
  const given = readBracketedArguments(read);
  if (!read.at('\n')) read.expected('the end of the line');
  return { kind: 'Call', span: read.spanFrom(start), callee, ...given };
}

function readBracketedArguments(read: TokenReader): Arguments {
  const given = readArguments(read);
  if (!read.accept(')')) read.expected("',' or ')'");
  return given;
}

export function outerNames(kind: 'Global' | 'Nonlocal'): ReadingRule<ast.Block> {
  return (read, start) => {
    const names = [read.name()];
    while (read.accept(',')) names.push(read.name());
    return [{ kind, span: read.spanFrom(start), names }];
  };
}
