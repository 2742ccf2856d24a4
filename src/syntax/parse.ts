import type * as ast from './ast.js';
import type { ParseContext } from './base-parser.js';
import { matchBrackets } from './brackets.js';
import type { Diagnostic } from './diagnostic.js';
import { freshNames } from './fresh-names.js';
import { STANDARD_GRAMMAR, type Grammar } from './grammar.js';
import { layOut } from './layout.js';
import { MAX_SOURCE_LENGTH, MAX_SYNTAX_ERRORS, MAX_TREE_DEPTH } from './limits.js';
import {
  locate,
  parseFailure,
  sourceTooLarge,
  SyntaxFailure,
  tooManyErrors,
  treeTooDeep,
  type Finding,
} from './problem.js';
import type { Source, Span } from './source.js';
import { withParser } from './statement-parser.js';
import * as t from './tokens.js';
import { forEachChild } from './walk.js';

export interface ParseOptions {
  /** Standard EML by default. */
  readonly grammar?: Grammar;
  /** Names that count as declared at the top level: the REPL's earlier entries, or a host's globals. */
  readonly declared?: Iterable<string>;
}

export interface ParseResult {
  /** Where there are errors, it holds only statements that have none. */
  readonly program: ast.Program;
  readonly diagnostics: Diagnostic[];
}

/** Any text gives a tree or diagnostics: nothing in it makes this throw. */
export function parse(
  source: Source,
  { grammar = STANDARD_GRAMMAR, declared }: ParseOptions = {},
): ParseResult {
  const span = { start: 0, end: source.text.length };
  const context = contextFor(source, grammar, new Set(declared));
  let body: ast.Block = [];
  let fatal: Finding | undefined;
  try {
    if (source.text.length > MAX_SOURCE_LENGTH) throw sourceTooLarge();
    checkNotMail(source);
    const tokens = layOut(grammar.tokenizer.tokenize(source.text, span), source.text, context.problems);
    const statements = withParser((parser) => parser.parseModule(tokens, context));
    for (const statement of statements) checkDepth(statement, 1);
    body = statements;
  } catch (error) {
    if (!(error instanceof SyntaxFailure)) throw error;
    fatal = error.problem;
  }
  const diagnostics = locate(source, worthReporting(context.problems, fatal));
  return { program: { kind: 'Program', span, body }, diagnostics };
}

function contextFor(source: Source, grammar: Grammar, declared: ReadonlySet<string>): ParseContext {
  const problems: Finding[] = [];
  const parseEmbedded = (span: Span): ast.Expression => {
    const tokens = grammar.tokenizer
      .tokenize(source.text, span)
      .filter((token) => token.tokenType !== t.Newline);
    matchBrackets(tokens);
    tokens.push(t.makeToken(t.Newline, '', span.end));
    return withParser((parser) => parser.parseExpression(tokens, context));
  };
  const { dialect } = grammar.rules;
  const freshName = freshNames(source.text, declared);
  const context: ParseContext = { grammar, dialect, declared, problems, parseEmbedded, freshName };
  return context;
}

const MAIL_HEADER = /^(?:From|To|Subject|Date|Received|Return-Path|Message-ID|MIME-Version): /im;

/** Mail programs save messages as `.eml` too. No program starts with `Word: text` or `From address`. */
function checkNotMail({ text }: Source): void {
  const start = /^(?:[A-Za-z][\w-]*:(?= +[^\s#])|From(?= \S+@))/.exec(text);
  if (!start || !MAIL_HEADER.test(text.slice(0, 10_000))) return;
  const message = 'this file is an e-mail message, not an EML program';
  throw parseFailure(
    { start: 0, end: start[0].length },
    message,
    'Both end in .eml. Open it with a mail program.',
  );
}

/** One problem for each place, none after a fatal one, and not more than the limit. */
function worthReporting(problems: readonly Finding[], fatal: Finding | undefined): Finding[] {
  const byPlace = new Map<number, Finding>();
  for (const problem of problems) {
    const { start } = problem.span;
    if (!byPlace.has(start) && start < (fatal?.span.start ?? Infinity)) byPlace.set(start, problem);
  }
  const kept = [...byPlace.values(), ...(fatal ? [fatal] : [])].sort((a, b) => a.span.start - b.span.start);
  if (kept.length <= MAX_SYNTAX_ERRORS) return kept;
  return [...kept.slice(0, MAX_SYNTAX_ERRORS), tooManyErrors(kept[MAX_SYNTAX_ERRORS].span).problem];
}

/** Lets every later pass recurse over the tree with no check of its own. */
function checkDepth(node: ast.AnyNode, depth: number): void {
  if (depth > MAX_TREE_DEPTH) throw treeTooDeep(node.span);
  forEachChild(node, (child) => checkDepth(child, depth + 1));
}
