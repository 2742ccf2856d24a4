import type * as ast from './ast.js';
import type { ParseContext } from './base-parser.js';
import { matchBrackets } from './brackets.js';
import type { Diagnostic } from './diagnostic.js';
import { STANDARD_GRAMMAR, type Grammar } from './grammar.js';
import { layOut } from './layout.js';
import { MAX_SOURCE_LENGTH, MAX_TREE_DEPTH } from './limits.js';
import { locate, SyntaxFailure, treeTooDeep, type Problem } from './problem.js';
import type { Source, Span } from './source.js';
import * as t from './tokens.js';
import { forEachChild } from './walk.js';

export interface ParseOptions {
  /** Standard EML by default. */
  readonly grammar?: Grammar;
}

export interface ParseResult {
  /** Where there are errors, it holds only statements that have none. */
  readonly program: ast.Program;
  readonly diagnostics: Diagnostic[];
}

/** Any text gives a tree or diagnostics: nothing in it makes this throw. */
export function parse(source: Source, { grammar = STANDARD_GRAMMAR }: ParseOptions = {}): ParseResult {
  const span = { start: 0, end: source.text.length };
  const context = contextFor(source, grammar);
  let body: ast.Block = [];
  try {
    checkLength(source);
    const tokens = layOut(grammar.tokenizer.tokenize(source.text, span), source.text, context.problems);
    const statements = grammar.withParser((parser) => parser.parseModule(tokens, context));
    for (const statement of statements) checkDepth(statement, 1);
    body = statements;
  } catch (error) {
    if (!(error instanceof SyntaxFailure)) throw error;
    context.problems.push(error.problem);
  }
  return { program: { kind: 'Program', span, body }, diagnostics: locate(source, context.problems) };
}

function contextFor(source: Source, grammar: Grammar): ParseContext {
  const problems: Problem[] = [];
  const parseEmbedded = (span: Span): ast.Expression => {
    const tokens = grammar.tokenizer
      .tokenize(source.text, span)
      .filter((token) => token.tokenType !== t.Newline);
    matchBrackets(tokens);
    tokens.push(t.makeToken(t.Newline, '', span.end));
    return grammar.withParser((parser) => parser.parseExpression(tokens, context));
  };
  const infixStartingWith = (word: string) => grammar.infixStartingWith(word);
  const context: ParseContext = { source, rules: grammar.rules, problems, infixStartingWith, parseEmbedded };
  return context;
}

function checkLength({ text }: Source): void {
  if (text.length <= MAX_SOURCE_LENGTH) return;
  const message = `the source is larger than the limit of ${MAX_SOURCE_LENGTH / 2 ** 20} MB`;
  throw new SyntaxFailure({ span: { start: 0, end: 0 }, code: 'E_TOO_LARGE', message }, true);
}

/** Lets every later pass recurse over the tree with no check of its own. */
function checkDepth(node: ast.AnyNode, depth: number): void {
  if (depth > MAX_TREE_DEPTH) throw treeTooDeep(node.span);
  forEachChild(node, (child) => checkDepth(child, depth + 1));
}
