import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadExtensions } from '../../src/extensions/load.js';
import { SHIPPED_NAMES } from '../../src/extensions/shipped.js';
import { project } from '../../src/projection/project.js';
import { analyze } from '../../src/resolve/analyze.js';
import { findTraps } from '../../src/resolve/traps.js';
import { formatDiagnostic } from '../../src/syntax/format-diagnostic.js';
import { isIncomplete } from '../../src/syntax/incomplete.js';
import { Source } from '../../src/syntax/source.js';
import { VOCABULARY } from '../../src/syntax/tokens.js';

const PROGRAMS = [
  ...['main', 'game', 'rng'].map((name) =>
    readFileSync(new URL(`../../eml/${name}.eml`, import.meta.url), 'utf8'),
  ),
  '@temporal_loop(1, max_wait=2)\nasync def f(a):\n  with a as b:\n    await <M>(b)^T ^0("")\n',
  'class C:\n  x^+[1:3]\n  def m(self):\n    return Σ(i², i∈[1:n - 1]) > 2 ? {1: 2} : {3}\n',
  'try:\n  xs[1:] += [y for y in z if not y]\nexcept E as e:\n  raise\nfinally:\n  f^+(1, 2.5)\n',
  'for i, (k, v) in d:\n  assert -k // 2 not in v, f"{k!r:>{i}} {{"\n  k |> g => a, b\n',
];

const FRAGMENTS = [
  ...'()[]{}"\'\\#:,.?^@=+-*/%<>!&|$\n\t\f\0 0²ᵀ₁Σé\u00a0😀\ud800',
  ...['\n  ', '\n    ', ':\n', '"""', '=>', '^0', '^+', 'f"{', '1e', '<M>', ' list '],
  ...'if elif else for in def class try except finally await not lambda assert'
    .split(' ')
    .map((word) => ` ${word} `),
];

const edit = fc.record({
  at: fc.noBias(fc.nat()),
  remove: fc.constantFrom(0, 0, 1, 1, 3, 20, 10_000),
  insert: fc.constantFrom('', ...FRAGMENTS),
});

const mutated = fc
  .tuple(fc.constantFrom(...PROGRAMS), fc.array(edit, { minLength: 1, maxLength: 4 }))
  .map(([program, edits]) =>
    edits.reduce((text, { at, remove, insert }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + insert + text.slice(start + remove);
    }, program),
  );

const INTERNAL_NAMES = new RegExp(
  `\\b(?:undefined|EOF|${VOCABULARY.map(({ name }) => name).join('|')})\\b(?=[^']*(?:'[^']*'[^']*)*$)`,
);

function expectLocated(diagnostic, source) {
  const { span, message, code } = diagnostic;
  expect(0 <= span.start && span.start <= span.end && span.end <= source.text.length).toBe(true);
  expect(formatDiagnostic(diagnostic)).toMatch(/^fuzz\.eml:[1-9]\d*:[1-9]\d*: /);
  expect(message).not.toMatch(INTERNAL_NAMES);
  expect(code).not.toBe('E_EXTENSION');
}

test.each([
  ['standard EML', []],
  ['every extension', SHIPPED_NAMES],
])('a mutated program gives a tree or a located diagnostic, with %s', (_, names) => {
  const { grammar } = loadExtensions(names);
  const outcomes = { accepted: 0, refused: 0 };
  const property = fc.property(mutated, (text) => {
    const source = new Source('fuzz.eml', text);
    const { module, diagnostics } = analyze(source, { grammar });
    outcomes[module ? 'accepted' : 'refused']++;
    expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(!module);
    if (module) {
      project(module);
      diagnostics.push(...findTraps(module, { isPredefined: () => false, predefinedNames: [] }));
      expect(isIncomplete(`${text}\n`, { grammar })).toBe(false);
    }
    for (const diagnostic of diagnostics) expectLocated(diagnostic, source);
  });
  fc.assert(property, { seed: 20260, numRuns: 1500 });
  expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(50);
});
