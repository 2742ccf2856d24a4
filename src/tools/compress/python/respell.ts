/**
 * Valid Python that Lezer rejects, and what it is shown instead. Each respelling keeps the length, and all text is
 * read from the source itself, so one that falls in a string or a comment changes nothing.
 */

/** A line that is blank or a comment, with the line end before it. In a string it could not be the string's end or a field. */
export const IDLE_LINE = /(?<!\\)\n[ \t\f]*(?:#(?:(?!"""|''')[^\n{}])*(?<!\\))?(?=\n)/g;

/** Up to the guard or the colon. A variable named `case` would have an operator after it. */
const CASE_HEADING =
  /^[ \t]+case (?=[\w"'([{]|-\d)(?!if |and |or |in |not |is |for )(?:"[^"\n]*"|'[^'\n]*'|\{[^{}\n]*\}|(?! if )[^\n:{"'])*(?=:| if )/gm;

const RESPELLINGS: readonly (readonly [RegExp, (found: string) => string])[] = [
  // It takes `print` for Python 2's statement.
  [/\bprint\b/g, asName],
  [/\byield(?=[ \t]*[#;)}\n])/g, asName],
  // The point of `1.` and `1.e3`.
  [/(?<![\p{ID_Continue}.]|\d\.?[eE][+-])\d[\d_]*\.(?![\d_])/gu, (found) => `${found.slice(0, -1)}0`],
  // A format that starts with `=`, as in f"{title:=^40}".
  [/:=(?=[<>^]|[^\s(){}[\]'"]*\}|\{\w+\}[^\s)]*\})/g, () => ':_'],
  // A backslash before a field escapes nothing.
  [/\\[^]/g, (found) => (found === '\\{' ? '_{' : found)],
  // A starred target, which it takes in a statement but not in a comprehension.
  [/\bfor (?:\w+, *)*\*(?=\w+(?:,| in\b))/g, (found) => `${found.slice(0, -1)}_`],
  // The `/` among the parameters of a lambda.
  [/(?<=, ?)\/(?=[,:])/g, asName],
  // Patterns with nothing in their brackets.
  [CASE_HEADING, (found) => found.replace(/[\w.]*\(\)|\[\]|\{\}/g, asName)],
  // It gives up on a block with more than 300 such lines, which it takes for too deep a tree.
  [IDLE_LINE, (found) => ' '.repeat(found.length)],
  [/^[ \t\f]*\f(?=[ \t]*\S)/gm, (found) => '\n'.repeat(found.length)],
];

function asName(found: string): string {
  return '_'.repeat(found.length);
}

export function respelled(text: string): string {
  return RESPELLINGS.reduce((result, [pattern, respell]) => result.replace(pattern, respell), `${text}\n`);
}
