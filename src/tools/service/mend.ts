/**
 * The parser drops a statement that is half typed, and the block under it. So that an editor still knows the rest,
 * each such statement is overwritten with a stand-in of the same length that parses.
 */
import type { Grammar } from '../../syntax/grammar.js';
import { layOut } from '../../syntax/layout.js';
import { SyntaxFailure } from '../../syntax/problem.js';
import { Source, type Span } from '../../syntax/source.js';
import * as t from '../../syntax/tokens.js';
import { AnalyzedModule } from '../analysis/module.js';

/** Each pass parses the module again. */
const MAX_PASSES = 3;
const SYNTAX_CODES = ['E_LEX', 'E_PARSE'];

/** What to keep of a line that starts a block, and what to add to that. The first that fits is taken. */
const HEADERS: readonly (readonly [kept: RegExp, added: string])[] = [
  [/^(async +)?def +\w+ *\((?: *\w+ *,)* *\w*/, '):'],
  [/^(async +)?def +\w+/, '():'],
  [/^class +\w+/, ':'],
  [/^for +\w+ +in\b/, ' 0:'],
  [/^elif\b/, ' 0:'],
  [/^(else|try|except|finally)\b/, ':'],
  [/^/, 'if 0:'],
];

export interface Mended {
  readonly module: AnalyzedModule;
  /** Where its text is not what was written. */
  readonly standIns: readonly Span[];
}

interface LogicalLine extends Span {
  readonly startsBlock: boolean;
  /** Whether it has a quote that may have been meant to close on its first line. */
  readonly hasRunawayString: boolean;
}

export function mend(written: AnalyzedModule, grammar: Grammar): Mended {
  const standIns: Span[] = [];
  let module = written;
  for (let pass = 0; pass < MAX_PASSES && !module.isWhole; pass++) {
    const { path, text } = module.source;
    const lines = brokenLines(module, grammar);
    if (lines.length === 0) break;
    standIns.push(...lines);
    module = AnalyzedModule.of(new Source(path, lines.reduce(overwrite, text)), grammar);
  }
  return { module, standIns };
}

/** After a string that was left open, what is inside and outside quotes is swapped. So only its own line counts. */
function brokenLines({ source: { text }, diagnostics }: AnalyzedModule, grammar: Grammar): LogicalLine[] {
  const lines = logicalLines(text, grammar);
  const errors = diagnostics.filter(({ code }) => SYNTAX_CODES.includes(code));
  const broken = errors.flatMap(({ span }) => lines.findLast(({ start }) => start <= span.start) ?? []);
  const runaway = broken.find((line) => line.hasRunawayString);
  if (!runaway) return [...new Set(broken)];
  const [, first, next = ''] = /(.*)(?:\n\s*\n|\n)?([ \t]*)/.exec(
    text.slice(runaway.start),
  ) as RegExpExecArray;
  const margin = runaway.start - text.lastIndexOf('\n', runaway.start) - 1;
  return [{ ...runaway, end: runaway.start + first.length, startsBlock: next.length > margin }];
}

function logicalLines(text: string, grammar: Grammar): LogicalLine[] {
  const lines: LogicalLine[] = [];
  let tokens: t.Token[] = [];
  layoutOf(text, grammar).forEach((token, index, all) => {
    if (!t.isLayout(token)) tokens.push(token);
    if (token.tokenType !== t.Newline || tokens.length === 0) return;
    const startsBlock = all.at(index + 1)?.tokenType === t.Indent;
    const hasRunawayString = tokens.some(({ image }) => /^\w{0,2}("(?!"")|'(?!'')).*\n/.test(image));
    lines.push({ start: tokens[0].startOffset, end: token.startOffset, startsBlock, hasRunawayString });
    tokens = [];
  });
  return lines;
}

/** A text that is past a limit of the parser has no lines to mend. */
function layoutOf(text: string, { tokenizer }: Grammar): t.Token[] {
  try {
    return layOut(tokenizer.tokenize(text, { start: 0, end: text.length }), text, []);
  } catch (error) {
    if (error instanceof SyntaxFailure) return [];
    throw error;
  }
}

function overwrite(text: string, { start, end, startsBlock }: LogicalLine): string {
  const written = text.slice(start, end);
  const [first] = written.split('\n', 1);
  const standIn = startsBlock ? headerFor(first) : statementFor(first);
  return (
    text.slice(0, start) + standIn + written.slice(standIn.length).replace(/[^\n]/g, ' ') + text.slice(end)
  );
}

function headerFor(line: string): string {
  const candidates = HEADERS.flatMap(([kept, added]) => {
    const match = kept.exec(line)?.[0];
    return match === undefined ? [] : [match + added, match.replaceAll(', ', ',') + added];
  });
  return candidates.find((each) => each.length <= line.length) ?? '0';
}

/** It keeps the name that the line assigns to. */
function statementFor(line: string): string {
  const target = /(?:=>|\u21d2) *[A-Za-z_]\w*$/.exec(line);
  return target && target.index > 0 ? '_'.padEnd(target.index) + target[0] : '_';
}
