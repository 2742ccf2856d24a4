import { expect, test } from 'vitest';
import { NOTHING_TYPED } from '../../src/playground/model/tasks.js';
import { emlLanguage } from '../../src/playground/page/highlight.js';
import { analyze } from '../../src/playground/worker/analyze.js';
import { trace } from '../../src/playground/worker/replay.js';
import { GREETER, projectOf } from './projects.js';

function stylesIn(source) {
  const styles = [];
  const cursor = emlLanguage.parser.parse(source).cursor();
  while (cursor.next()) styles.push(`${cursor.name} ${source.slice(cursor.from, cursor.to)}`);
  return styles;
}

test('every module is checked once, whether or not it is imported', () => {
  const { diagnostics } = analyze(projectOf('import a\n', { a: 'return\n', b: 'break\n' }), 'main');
  expect(diagnostics.map(({ path, code }) => [path, code])).toEqual([
    ['a.eml', 'E_RETURN_OUTSIDE_FN'],
    ['b.eml', 'E_BREAK_OUTSIDE_LOOP'],
  ]);
});

test("the projection and the tree are the shown module's, under the project's extensions", () => {
  expect(analyze(GREETER, 'words').python).toBe('hello = "Σ hello, "\n');
  expect(analyze(GREETER, 'main').tree).toContain('Call');
  expect(analyze({ ...GREETER, extensions: [] }, 'main')).toMatchObject({
    python: undefined,
    tree: undefined,
  });
});

test('a trace goes as far as what has been typed', () => {
  const project = projectOf('input() => a\ninput() => b\n');
  expect(trace({ project, typed: { lines: ['x'], isEnded: false } })).toMatch(/a = 'x'\n.*waits for input/);
});

test('the trace of an endless loop ends, and says so', () => {
  const project = projectOf('while True:\n    1 => x\n');
  expect(trace({ project, typed: NOTHING_TYPED })).toMatch(/only the first 10000 events.\n$/);
});

test("highlighting knows EML's own forms", () => {
  expect(stylesIn('def f(x₁):\n  Σ(i², i ∈ [1:2.5]) ⇒ if_ # done\nNone ^0')).toEqual([
    'keyword def',
    'variableName.definition f',
    'controlOperator Σ',
    'controlOperator ²',
    'keyword ∈',
    'number 1',
    'number 2.5',
    'controlOperator ⇒',
    'comment # done',
    'atom None',
    'controlOperator ^0',
  ]);
});

test('a highlighted string runs over lines, escapes and #', () => {
  expect(stylesIn('"a\\" #\nif" or')).toEqual(['string "a\\" #', 'string if"', 'keyword or']);
});
