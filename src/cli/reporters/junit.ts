import { basename, dirname, resolve } from 'node:path';
import type { FoundSession } from '../../node/verify/discover.js';
import { nameOf } from '../../node/verify/listing.js';
import { diffLines, problemLines } from '../../sessions/format-result.js';
import type { CoverageTotal, Problem, SessionResult, Skipped, VerifyReport } from '../../sessions/result.js';
import { visible } from '../../syntax/format-diagnostic.js';
import { codePointName } from '../../syntax/lexical-problems.js';
import type { Reporter, ReporterOptions } from './reporter.js';
import { formatCoverage, totalLine } from './text.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** The session ran to its end, and was wrong. With any other kind, it could not run. */
const FAILURES: readonly Problem['kind'][] = [
  'mismatch',
  'unread-input',
  'hash-order',
  'python',
  'missing-golden',
  'refused',
];

interface TestCase {
  readonly name: string;
  readonly seconds: number;
  readonly fault?: Fault;
  readonly output?: string;
}

interface Fault {
  readonly tag: 'failure' | 'error' | 'skipped';
  readonly type?: string;
  readonly message: string;
  readonly text?: string;
}

export function junitReporter({ strict }: ReporterOptions): Reporter {
  const suites = new Map<string, TestCase[]>();
  const add = (suite: string, testCase: TestCase): void => {
    if (!suites.get(suite)?.push(testCase)) suites.set(suite, [testCase]);
  };
  return {
    session(result, { session, seconds }) {
      add(suiteOf(session), sessionCase(result, seconds));
      return '';
    },
    end(report) {
      for (const each of report.skipped ?? []) add('(skipped)', skippedCase(each, strict));
      if (report.coverageTotal) add('(coverage)', coverageCase(report.coverageTotal));
      return formatJunit(suites, report);
    },
  };
}

/** A project, a page, or the folder of single programs. */
function suiteOf(session: FoundSession): string {
  if (!('stem' in session)) return nameOf(session.program.path);
  const folder = dirname(session.program.kind === 'project' ? dirname(session.stem) : session.stem);
  return folder === '.' ? basename(resolve(folder)) : nameOf(folder);
}

function sessionCase({ name, problems, accepted }: SessionResult, seconds: number): TestCase {
  const output = accepted && ['its golden was updated', ...diffLines(accepted.diff)].join('\n');
  if (problems.length === 0) return { name, seconds, output };
  const error = problems.find(({ kind }) => !FAILURES.includes(kind));
  const { kind: type, message } = error ?? problems[0];
  const text = problems.flatMap((problem) => problemLines(problem)).join('\n');
  return { name, seconds, output, fault: { tag: error ? 'error' : 'failure', type, message, text } };
}

function skippedCase({ path: name, reason: message }: Skipped, strict: boolean): TestCase {
  return {
    name,
    seconds: 0,
    fault: strict ? { tag: 'error', type: 'skipped', message } : { tag: 'skipped', message },
  };
}

function coverageCase(total: CoverageTotal): TestCase {
  const fault: Fault = { tag: 'failure', type: 'coverage', message: totalLine(total) };
  return { name: '--min-coverage', seconds: 0, ...(!total.passed && { fault }) };
}

function formatJunit(suites: ReadonlyMap<string, readonly TestCase[]>, { coverage }: VerifyReport): string {
  const coverageOutput = coverage ? [`    <system-out>${escape(formatCoverage(coverage))}</system-out>`] : [];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${countsOf([...suites.values()].flat())}>`,
    ...[...suites].flatMap(([name, cases], index) => [
      `  <testsuite name=${quoted(name)} ${countsOf(cases)}>`,
      ...cases.map(formatCase),
      ...(index === suites.size - 1 ? coverageOutput : []),
      '  </testsuite>',
    ]),
    '</testsuites>',
    '',
  ].join('\n');
}

function countsOf(cases: readonly TestCase[]): string {
  const count = (tag: Fault['tag']): number => cases.filter(({ fault }) => fault?.tag === tag).length;
  const time = cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="${time}"`;
}

function formatCase({ name, seconds, fault, output }: TestCase): string {
  const opening = `    <testcase classname="eml-ts" name=${quoted(name)} time="${seconds.toFixed(3)}"`;
  const children = [
    ...(fault ? [formatFault(fault)] : []),
    ...(output ? [`<system-out>${escape(output)}</system-out>`] : []),
  ];
  if (children.length === 0) return `${opening}/>`;
  return [`${opening}>`, ...children.map((child) => `      ${child}`), '    </testcase>'].join('\n');
}

function formatFault({ tag, type, message, text = '' }: Fault): string {
  return `<${tag}${type ? ` type="${type}"` : ''} message=${quoted(message)}>${escape(text)}</${tag}>`;
}

function quoted(text: string): string {
  return `"${escape(visible(text))}"`;
}

/** For text that `visible` has passed, which leaves only two of the characters that XML forbids. */
function escape(text: string): string {
  return text
    .replace(/[\uFFFE\uFFFF]/g, (character) => `<${codePointName(character)}>`)
    .replace(/[&<>"]/g, (character) => ENTITIES[character]);
}
