import type { Builder, Expression, Extension, Literal } from '../extension.js';

/** A template for `str.format` with its arguments, and the offset after it. */
interface Piece {
  template: string;
  args: Expression[];
  end: number;
}

/** As in Python, a field may hold the string's own quote. The second form lets a bad field get its own error. */
function quoted(quote: string): string {
  const field = String.raw`\{(?!\{)(?:[^{}\n"']|"[^"\n]*"|'[^'\n]*'|\{[^{}\n]*\})*\}`;
  const text = String.raw`\\[\\"']|\\(?![\\"'])|(?!${quote})`;
  return String.raw`${quote}(?:\{\{|${field}|${text}[^\\{])*${quote}|${quote}(?:${text}[^\\])*${quote}`;
}

/** Each field gets a call of its own, so that it is formatted before the next one is evaluated. */
function expand(literal: Literal, build: Builder): Expression {
  const quoteLength = /^.(?:"""|''')/.test(literal.text) ? 3 : 1;
  const limit = literal.text.length - quoteLength;
  const call = (text: string, method: string, args: Expression[]): Expression =>
    build.call(build.attribute(build.value(text), method), args);
  const calls: Expression[] = [];
  let at = 1 + quoteLength;
  do {
    const { template, args, end } = piece(literal, at, limit);
    calls.push(call(template, 'format', args));
    at = end;
  } while (at < limit);
  return calls.length === 1 ? calls[0] : call('', 'join', [build.list(calls)]);
}

/** Text, at most one field, and the text after it. */
function piece(literal: Literal, start: number, limit: number): Piece {
  const open = endOfText(literal, start, limit);
  if (open === limit) return { template: literal.unescape(start, limit), args: [], end: limit };
  const { template, args, end: close } = field(literal, open, limit);
  const end = endOfText(literal, close, limit);
  return { template: literal.unescape(start, open) + template + literal.unescape(close, end), args, end };
}

function endOfText(literal: Literal, start: number, limit: number): number {
  const { text } = literal;
  let at = start;
  for (; at < limit; at++) {
    if (text.startsWith('{{', at) || text.startsWith('}}', at)) at++;
    else if (text[at] === '}') literal.fail("a '}' in an f-string must be written '}}'", at);
    else if (text[at] === '{') break;
  }
  return at;
}

/** `{expression=!r:spec}`, where all but the expression is optional and the spec may hold fields. */
function field(literal: Literal, open: number, limit: number): Piece {
  const { text } = literal;
  let at = endOfExpression(text, open + 1, limit);
  if (at === limit) literal.fail("this '{' is never closed", open);
  const written = text.slice(open + 1, at);
  const shown = /=\s*$/.test(written) ? written : '';
  const args = [literal.expression(open + 1, shown ? open + 1 + shown.lastIndexOf('=') : at)];
  if (text[at] === '!' && !/^![rsa][:}]/.test(text.slice(at, at + 3)))
    literal.fail('expected !r, !s or !a', at);
  let template = `${shown.replace(/[{}]/g, '$&$&')}{${shown && text[at] === '}' ? '!r' : ''}`;
  for (let start = at; ; at++) {
    if (at === limit) literal.fail("this '{' is never closed", open);
    if (text[at] !== '{' && text[at] !== '}') continue;
    template += literal.unescape(start, at);
    if (text[at] === '}') return { template: `${template}}`, args, end: at + 1 };
    const inner = field(literal, at, limit);
    template += inner.template;
    args.push(...inner.args);
    start = inner.end;
    at = start - 1;
  }
}

/** The first `}`, `!` or `:` that is not the expression's own. Each `?` claims the next `:`. */
function endOfExpression(text: string, start: number, limit: number): number {
  let depth = 0;
  let conditionals = 0;
  const parts = /"(?:\\.|[^\\"])*"|'(?:\\.|[^\\'])*'|!=|[^]/y;
  for (parts.lastIndex = start; parts.lastIndex < limit;) {
    const { 0: part, index } = parts.exec(text) as RegExpExecArray;
    if (depth === 0 && (part === '}' || part === '!' || (part === ':' && conditionals-- === 0))) return index;
    if (depth === 0 && part === '?') conditionals++;
    if ('([{'.includes(part)) depth++;
    if (')]}'.includes(part) && depth > 0) depth--;
  }
  return limit;
}

/** `f"{x} of {y:>5.2f}"` */
export const fStrings: Extension = {
  name: 'f-strings',
  literals: [{ pattern: new RegExp(`[fF](?:${['"""', "'''", '"', "'"].map(quoted).join('|')})`), expand }],
};
