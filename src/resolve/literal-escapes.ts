/** Escapes that Python reads in a string, and EML leaves as they are. */
import { orTurnOn } from '../syntax/dialect.js';
import type { Finding } from '../syntax/problem.js';
import { walk } from '../syntax/walk.js';
import type { ResolvedModule } from './resolved.js';

/** The group holds an escape that only Python has. The other choice steps over any other, such as `\\`. */
const ESCAPE =
  /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|N\{[\w -]+\}|0[0-7]{1,2}|[1-3][0-7]{2}|[abfv]|\n)|.)/g;

export function literalEscapes({ program, source, dialect }: ResolvedModule): Finding[] {
  if (dialect.has('literals')) return [];
  // By offset, as the strings that an extension builds may share their span with a written one.
  const problems = new Map<number, Finding>();
  walk(program, (node) => {
    if (node.kind !== 'String' || !(node.value.includes('\\') || node.value.includes('\0'))) return;
    const written = source.text.slice(node.span.start, node.span.end);
    if (/^f?r/i.test(written)) return;
    for (const match of written.matchAll(ESCAPE)) {
      if (match[1] === undefined) continue;
      const start = node.span.start + match.index;
      const span = { start, end: start + match[0].length };
      const hint = escapeHint(match[0]);
      problems.set(start, { span, code: 'W_LITERAL_ESCAPE', message: describe(match[0]), hint });
    }
  });
  return [...problems.values()];
}

function escapeHint(escape: string): string {
  const advice = 'Write the character itself or chr(code), or \\\\ if you mean a backslash';
  return escape[1] === 'N' ? `${advice}.` : orTurnOn('literals', advice);
}

function describe(escape: string): string {
  if (escape === '\\\n') return 'a backslash does not join lines in EML, so it stays in the string';
  if (escape[1] === '0')
    return `'${escape}' is not an octal escape in EML, but '\\0' and then '${escape.slice(2)}'`;
  return `'${escape}' is not an escape in EML, so it stays in the string as written`;
}
