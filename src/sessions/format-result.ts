/** A session's result as text for a terminal. Whatever came from a program or a file is made harmless to print. */
import { visible } from '../syntax/format-diagnostic.js';
import type { Problem, SessionResult } from './result.js';

const MAX_QUOTED_LENGTH = 200;

type Paint = (text: string) => string;
export type Colours = Readonly<Record<'red' | 'green' | 'yellow' | 'cyan', Paint>>;

const unpainted: Paint = (text) => text;
const NO_COLOURS: Colours = { red: unpainted, green: unpainted, yellow: unpainted, cyan: unpainted };

/** The result as `eml-ts verify` prints it: a line, and below it each problem with its diff. */
export function formatSessionResult(result: SessionResult): string {
  return paintResult(result, NO_COLOURS);
}

export function paintResult(result: SessionResult, colours: Colours): string {
  const { name, passed, updated, accepted, review, problems } = result;
  const status = !passed ? colours.red('FAIL') : updated ? colours.yellow('updated') : colours.green('ok');
  const heading = `${status} ${visible(name)}`;
  // A review has just shown the diff.
  if (review && review !== 'accepted') return `${heading} (${review})\n`;
  const lines = [
    ...problems.flatMap((problem) => problemLines(problem, colours)),
    ...(accepted && !review ? diffLines(accepted.diff, colours) : []),
  ];
  return `${heading}${!passed && updated ? ' (its golden was updated)' : ''}\n${indented(lines)}`;
}

export function indented(lines: readonly string[]): string {
  return lines.map((line) => `  ${line}\n`).join('');
}

export function problemLines(problem: Problem, colours = NO_COLOURS): string[] {
  const { kind, message, position, typed, source, diff = '', details = '' } = problem;
  const lines = [visible(message)];
  if (typed) lines.push(`after typed line ${typed.line}: ${quoted(typed.text) || '(empty)'}`);
  // A compile error's details start with its place.
  if (source && kind !== 'compile') {
    const verb = position ? 'printed by' : 'stopped at';
    lines.push(`${verb} ${visible(source.path)}:${source.line}: ${quoted(source.text)}`);
  }
  return [...lines, ...diffLines(diff, colours), ...details.split('\n').slice(0, -1).map(visible)];
}

export function diffLines(diff: string, colours = NO_COLOURS): string[] {
  return diff.split('\n').slice(0, -1).map((line) => diffLine(line, colours));
}

function diffLine(line: string, colours: Colours): string {
  const [sign] = line;
  if (sign === '@' || sign === '\\') return colours.cyan(line);
  const paint = sign === '-' ? colours.red : sign === '+' ? colours.green : unpainted;
  return paint(sign + revealed(line.slice(1)));
}

function quoted(text: string): string {
  return revealed(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}

/** As `visible`, and with tabs as `→` and trailing spaces as `·`. */
function revealed(text: string): string {
  return visible(text.replaceAll('\t', '→')).replace(/(?<! ) +$/, (spaces) => '·'.repeat(spaces.length));
}
