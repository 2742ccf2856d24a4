import { problemLines } from '../../sessions/format-result.js';
import type { SessionResult, VerifyReport } from '../../sessions/result.js';
import { visible } from '../../syntax/format-diagnostic.js';
import { codePointName } from '../../syntax/lexical-problems.js';
import type { Reporter } from './reporter.js';
import { formatCoverage } from './text.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function junitReporter(): Reporter {
  return { end: formatJunit };
}

function formatJunit({ sessions, coverage }: VerifyReport): string {
  const failures = sessions.filter(({ passed }) => !passed).length;
  const counts = `tests="${sessions.length}" failures="${failures}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="eml-ts verify" ${counts}>`,
    ...sessions.map(testCase),
    ...(coverage ? [`    <system-out>${escape(formatCoverage(coverage))}</system-out>`] : []),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}

function testCase({ name, passed, problems, updated }: SessionResult): string {
  const opening = `    <testcase classname="eml-ts" name="${escape(visible(name))}"`;
  if (passed && !updated) return `${opening}/>`;
  const lines = [`${opening}>`];
  if (!passed) {
    const [{ kind, message }] = problems;
    const text = escape(problems.flatMap((problem) => problemLines(problem)).join('\n'));
    lines.push(`      <failure type="${kind}" message="${escape(visible(message))}">${text}</failure>`);
  }
  if (updated) lines.push('      <system-out>its golden was updated</system-out>');
  return [...lines, '    </testcase>'].join('\n');
}

/** For text that `visible` has passed, which leaves only two of the characters that XML forbids. */
function escape(text: string): string {
  return text
    .replace(/[\uFFFE\uFFFF]/g, (character) => `<${codePointName(character)}>`)
    .replace(/[&<>"]/g, (character) => ENTITIES[character]);
}
