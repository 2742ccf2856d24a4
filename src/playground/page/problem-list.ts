import type { Diagnostic, QuickFix } from '../../index.js';
import type { Finding } from '../model/tasks.js';
import { counted, element, find } from './dom.js';
import { placeLink, type GoTo } from './places.js';

const MAX_LISTED = 100;

/** Lists the findings below the editor, under their count. */
export function showProblems(findings: readonly Finding[], goTo: GoTo, onFix: (fix: QuickFix) => void): void {
  const items = findings.slice(0, MAX_LISTED).map(({ diagnostic, fixes }) => {
    const item = problemItem(diagnostic, goTo);
    item.append(
      ...fixes.map((fix) => element('button', { className: 'fix', onclick: () => onFix(fix) }, fix.title)),
    );
    return item;
  });
  find('ul', 'problems').replaceChildren(...items);
  find('span', 'problem-count').textContent = summaryOf(findings);
}

export function problemItem(diagnostic: Diagnostic, goTo: GoTo): HTMLElement {
  const { severity, path, line, column, code, message, hint } = diagnostic;
  return element(
    'li',
    { className: severity },
    placeLink(`${path}:${line}:${column}`, diagnostic, goTo),
    ' ',
    element('b', {}, code),
    ` ${message} `,
    element('p', { className: 'hint' }, hint === undefined ? '' : `Hint: ${hint}`),
  );
}

/** The worst severity among them, or ''. */
export function worstOf(findings: readonly Finding[]): string {
  return ['error', 'warning'].find((severity) => countOf(findings, severity) > 0) ?? '';
}

function summaryOf(findings: readonly Finding[]): string {
  if (findings.length === 0) return 'No problems';
  const counts = ['error', 'warning']
    .filter((severity) => countOf(findings, severity) > 0)
    .map((severity) => counted(countOf(findings, severity), severity));
  return `${counted(findings.length, 'problem')}: ${counts.join(', ')}`;
}

function countOf(findings: readonly Finding[], severity: string): number {
  return findings.filter(({ diagnostic }) => diagnostic.severity === severity).length;
}
