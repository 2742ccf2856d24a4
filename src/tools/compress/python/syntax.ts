/** Lezer's tree of a Python file, as plain data. A file that Lezer would have to repair gives an error instead. */
import { parser } from '@lezer/python';
import type { Source, Span } from '../../../syntax/source.js';
import { asList, findHeadings, withoutHeadings, type Heading } from './headings.js';
import { IDLE_LINE, respelled } from './respell.js';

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

const strictParser = parser.configure({ strict: true });

export function parseSyntax(source: Source): { script: Syntax; comments: Span[] } {
  const nul = source.text.indexOf('\0');
  if (nul >= 0)
    throw new InvalidPython({ start: nul, end: nul + 1 }, 'source code cannot contain null bytes');
  const { text } = source;
  const parsing = new Parsing(text);
  const script = parsing.script();
  const starts = [...parsing.comments].sort((a, b) => a - b);
  return { script, comments: starts.map((start) => ({ start, end: endOfLine(text, start) })) };
}

class Parsing {
  /** Where each starts. */
  readonly comments: Set<number>;
  private readonly shown: string;

  constructor(private readonly text: string) {
    this.comments = new Set(idleComments(text));
    this.shown = respelled(text);
  }

  script(): Syntax {
    const headings = findHeadings(this.text);
    const byName = new Map(headings.map((heading) => [heading.end - 1, heading]));
    return this.parse(withoutHeadings(this.shown, headings), 0, byName);
  }

  /** `shown` starts at `offset` of the file. `headings` are those that it has a name for, by that name's place. */
  private parse(shown: string, offset: number, headings?: ReadonlyMap<number, Heading>): Syntax {
    const open: Syntax[][] = [[]];
    parseStrictly(shown, offset).iterate({
      enter: () => void open.push([]),
      leave: ({ name, type, from, to }) => {
        const span = { start: offset + from, end: offset + to };
        const children = open.pop() ?? [];
        const heading = name === 'VariableName' && headings?.get(from);
        if (type.isError) throw new InvalidPython(span, 'invalid syntax');
        if (name === 'String' || name === 'FormatString')
          for (const at of idleComments(this.text.slice(span.start, span.end)))
            this.comments.delete(span.start + at);
        if (name === 'Comment') this.comments.add(span.start);
        else if (heading) open[open.length - 1].push(...this.heading(heading));
        else open[open.length - 1].push({ type: name, span, children });
      },
    });
    return open[0][0];
  }

  private heading(heading: Heading): Syntax[] {
    const [list] = this.parse(asList(this.shown, heading), heading.start - 1).children[0].children;
    if (list.type !== 'ArrayExpression') invalid(list);
    const restored = (node: Syntax): Syntax =>
      heading.aliases.includes(node.span.start)
        ? { ...node, type: 'as' }
        : { ...node, children: node.children.map(restored) };
    return inside(list).map(restored);
  }
}

/** Where the comments start that Lezer is not shown. What looks like one may be part of a string. */
function idleComments(text: string): number[] {
  const lines = [...`${text}\n`.matchAll(IDLE_LINE)].filter(([line]) => line.includes('#'));
  return lines.map((line) => line.index + line[0].indexOf('#'));
}

function endOfLine(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

function parseStrictly(shown: string, offset: number): ReturnType<typeof parser.parse> {
  try {
    return strictParser.parse(shown);
  } catch (error) {
    const place = error instanceof SyntaxError ? /\d+/.exec(error.message) : null;
    if (!place) throw error;
    // An error at the end of a line belongs before the blank lines and comments that were hidden there.
    const at = Number(place[0]);
    const start =
      offset + (/^[ \t]*(?:\n|$)/.test(shown.slice(at)) ? shown.slice(0, at).trimEnd().length : at);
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
