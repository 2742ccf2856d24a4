/** Lezer's tree of a Python file, as plain data. A file that Lezer would have to repair gives an error instead. */
import { parser } from '@lezer/python';
import type { Source, Span } from '../../../syntax/source.js';

export interface Syntax {
  /** The name of the rule, or the text of a keyword or a punctuation mark. */
  readonly type: string;
  readonly span: Span;
  readonly children: readonly Syntax[];
}

export class InvalidPython extends Error {
  constructor(
    readonly span: Span,
    message: string,
  ) {
    super(message);
  }
}

/**
 * Valid Python that Lezer's grammar rejects, and what it is shown instead. Each respelling keeps the length, and
 * all text is read from the source itself, so one that falls in a string or a comment changes nothing.
 */
const RESPELLINGS: readonly (readonly [RegExp, (found: string) => string])[] = [
  // It takes `print` for Python 2's statement.
  [/\bprint\b/g, asName],
  [/\byield(?=[ \t]*(?:[#;)}]|$))/gm, asName],
  // The point of `1.` and `1.e3`.
  [/(?<![\p{ID_Continue}.]|\d\.?[eE][+-])\d[\d_]*\.(?![\d_])/gu, (found) => `${found.slice(0, -1)}0`],
  // A format that starts with `=`, as in f"{title:=^40}".
  [/:=(?=[<>^]|[^\s(){}[\]'"]*\}|\{\w+\}[^\s)]*\})/g, () => ':_'],
  // A starred target, which it takes in a statement but not in a comprehension.
  [/\bfor (?:\w+, *)*\*(?=\w)/g, (found) => `${found.slice(0, -1)}_`],
  // Patterns with nothing in their brackets.
  [
    /^[ \t]+case [^\n=]*?(?=:[ \t]*(?:#.*)?$| if |: )/gm,
    (found) => found.replace(/[\w.]*\(\)|\[\]|\{\}/g, asName),
  ],
  [/^[ \t\f]*\f/gm, (found) => '\n'.repeat(found.length)],
];

function asName(found: string): string {
  return '_'.repeat(found.length);
}

const strictParser = parser.configure({ strict: true });

export function parseSyntax(source: Source): { script: Syntax; comments: Span[] } {
  const nul = source.text.indexOf('\0');
  if (nul >= 0)
    throw new InvalidPython({ start: nul, end: nul + 1 }, 'source code cannot contain null bytes');
  const comments: Span[] = [];
  const open: Syntax[][] = [[]];
  parseStrictly(source.text).iterate({
    enter: () => void open.push([]),
    leave: ({ name, type, from, to }) => {
      const span = { start: from, end: to };
      const children = open.pop() ?? [];
      if (type.isError) throw new InvalidPython(span, 'invalid syntax');
      if (name === 'Comment') comments.push(span);
      else open[open.length - 1].push({ type: name, span, children });
    },
  });
  return { script: open[0][0], comments };
}

function parseStrictly(text: string): ReturnType<typeof parser.parse> {
  const shown = RESPELLINGS.reduce((result, [pattern, respell]) => result.replace(pattern, respell), text);
  try {
    return strictParser.parse(`${shown}\n`);
  } catch (error) {
    const offset = error instanceof SyntaxError ? /\d+/.exec(error.message) : null;
    if (!offset) throw error;
    const start = Math.min(Number(offset[0]), text.trimEnd().length);
    throw new InvalidPython({ start, end: start + 1 }, 'invalid syntax');
  }
}

/** The runs of nodes between separators. A separator at the end starts no further run. */
export function split(nodes: readonly Syntax[], separator: string): Syntax[][] {
  const runs: Syntax[][] = [[]];
  for (const node of nodes) {
    if (node.type === separator) runs.push([]);
    else runs[runs.length - 1].push(node);
  }
  return runs[runs.length - 1].length > 0 ? runs : runs.slice(0, -1);
}

/** Its children, without the brackets around them. */
export function inside(node: Syntax): Syntax[] {
  return node.children.slice(1, -1);
}

export function childOf(node: Syntax, type: string): Syntax | undefined {
  return node.children.find((child) => child.type === type);
}

export function spanOf(nodes: readonly { span: Span }[]): Span {
  return { start: nodes[0].span.start, end: nodes[nodes.length - 1].span.end };
}

export function invalid({ span }: { span: Span }, message = 'invalid syntax'): never {
  throw new InvalidPython(span, message);
}
