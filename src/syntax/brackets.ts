import type { TokenType } from 'chevrotain';
import { invalid } from './lexer.js';
import { MAX_NESTING } from './limits.js';
import { nestedTooDeeply, type Problem } from './problem.js';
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
  let partner = open.length - 1;
  while (partner >= 0 && CLOSERS[open[partner].image] !== closer.image) partner--;
  if (partner < 0) {
    invalid(closer, unpaired(closer, `this '${closer.image}' closes no bracket`));
    return;
  }
  while (open.length > partner + 1) markUnclosed(open.pop() as t.Token);
  open.pop();
}

function markUnclosed(opener: t.Token): void {
  const { image } = opener;
  invalid(opener, unpaired(opener, `this '${image}' is never closed`, `Add the '${CLOSERS[image]}'.`));
}

function unpaired(bracket: t.Token, message: string, hint?: string): Problem {
  return { span: t.spanOf(bracket), code: 'E_PARSE', message, hint };
}
