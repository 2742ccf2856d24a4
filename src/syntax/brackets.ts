import type { TokenType } from 'chevrotain';
import { invalid } from './lexer.js';
import { MAX_NESTING } from './limits.js';
import { nestedTooDeeply, type Finding } from './problem.js';
import * as t from './tokens.js';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

export function opens(type: TokenType): boolean {
  return type === t.LeftParen || type === t.LeftBracket || type === t.LeftBrace;
}

export function closes(type: TokenType): boolean {
  return type === t.RightParen || type === t.RightBracket || type === t.RightBrace;
}

/** Makes every bracket with no partner `Invalid`, so that those left are balanced. */
export function matchBrackets(tokens: readonly t.Token[]): void {
  const open: t.Token[] = [];
  for (const token of tokens) {
    if (opens(token.tokenType)) {
      if (open.push(token) > MAX_NESTING) throw nestedTooDeeply(t.spanOf(token));
    } else if (closes(token.tokenType)) {
      close(token, open);
    }
  }
  open.forEach(markUnclosed);
}

/** Whether `matchBrackets` found this to be an opening bracket with no partner. */
export function isUnclosed(token: t.Token): boolean {
  return token.tokenType === t.Invalid && Object.hasOwn(CLOSERS, token.image);
}

function close(closer: t.Token, open: t.Token[]): void {
  const partner = open.findLastIndex(({ image }) => CLOSERS[image] === closer.image);
  if (partner < 0) invalid(closer, unopened);
  else open.splice(partner).slice(1).forEach(markUnclosed);
}

function markUnclosed(opener: t.Token): void {
  invalid(opener, unclosed);
}

function unopened(closer: t.Token): Finding {
  return { span: t.spanOf(closer), code: 'E_PARSE', message: `this '${closer.image}' closes no bracket` };
}

function unclosed(opener: t.Token): Finding {
  const message = `this '${opener.image}' is never closed`;
  return { span: t.spanOf(opener), code: 'E_PARSE', message, hint: `Add the '${CLOSERS[opener.image]}'.` };
}
