import type * as ast from '../ast.js';
import { parseFailure } from '../problem.js';
import type { TokenReader } from '../token-reader.js';
import { readNamed, readStarred } from './expressions.js';

export type Arguments = Pick<ast.Call, 'args' | 'keywords'>;

/** The arguments of a call with `keywords` on, up to its `)`. */
export function readArguments(read: TokenReader): Arguments {
  const args: ast.Expression[] = [];
  const keywords: ast.Keyword[] = [];
  let merges = false;
  while (!read.at(')')) {
    const keyword = readKeyword(read);
    if (keyword) {
      keywords.push(keyword);
      merges ||= keyword.name === undefined;
    } else {
      const argument = readStarred(read, 0) ?? readNamed(read);
      if (argument.kind === 'Starred' ? merges : keywords.length > 0) throw misplaced(argument, merges);
      args.push(argument);
    }
    if (!read.accept(',')) break;
  }
  return keywords.length > 0 ? { args, keywords } : { args };
}

/** Only a bare name makes a keyword, so `f((x)=1)` compares. */
function readKeyword(read: TokenReader): ast.Keyword | undefined {
  const { start } = read.next();
  const name = read.atName() && read.at('=', 2) ? read.name().name : undefined;
  if (!read.accept(name === undefined ? '**' : '=')) return undefined;
  const value = read.expression();
  return { kind: 'Keyword', span: read.spanFrom(start), name, value };
}

function misplaced({ span }: ast.Expression, afterMerge: boolean): Error {
  const message = `a positional argument cannot follow ${afterMerge ? "'**'" : 'a keyword argument'}`;
  return parseFailure(span, message, 'Put the positional arguments first.');
}
