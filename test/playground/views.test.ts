import { expect, test } from 'vitest';
import { parse, run } from '../../src/index.js';
import { LESSONS } from '../../src/playground/model/guide.js';
import {
  BUILT_IN_MODULES,
  CONSTANTS,
  KEYWORDS,
  objectionToModule,
} from '../../src/playground/model/names.js';
import { NOTHING_PLAYED } from '../../src/playground/model/tasks.js';
import { emlLanguage } from '../../src/playground/page/highlight.js';
import { analyze } from '../../src/playground/worker/language.js';
import { trace } from '../../src/playground/worker/trace.js';
import { BUILT_IN_MODULES as UNSHADOWABLE } from '../../src/resolve/executable.js';
import { compress } from '../../src/tools/compress/index.js';
import { GREETER, projectOf } from './projects.js';

function stylesIn(source) {
  const styles = [];
  const cursor = emlLanguage.parser.parse(source).cursor();
  while (cursor.next()) styles.push(`${cursor.name} ${source.slice(cursor.from, cursor.to)}`);
  return styles;
}

test('every module is checked once, whether or not it is imported', () => {
  const { findings } = analyze({
    project: projectOf('import a\n', { a: 'return\n', b: 'break\n' }),
    module: 'main',
  });
  expect(findings.map(({ diagnostic: { path, code } }) => [path, code])).toEqual([
    ['a.eml', 'E_RETURN_OUTSIDE_FN'],
    ['b.eml', 'E_BREAK_OUTSIDE_LOOP'],
  ]);
});

test("the projection and the tree are the shown module's, under the project's extensions", () => {
  expect(analyze({ project: GREETER, module: 'words' }).python).toBe('hello = "Σ hello, "\n');
  expect(analyze({ project: GREETER, module: 'main' }).tree).toContain('Call');
  expect(analyze({ project: { ...GREETER, extensions: [] }, module: 'main' })).toMatchObject({
    python: undefined,
    tree: undefined,
  });
});

test('a trace goes as far as what has been typed', () => {
  const project = projectOf('input() => a\ninput() => b\n');
  expect(trace({ project, ...NOTHING_PLAYED, lines: ['x'] })).toMatch(/a = 'x'\n.*waits for input/);
});

test('the trace of an endless loop ends, and says so', () => {
  const project = projectOf('while True:\n    1 => x\n');
  expect(trace({ project, ...NOTHING_PLAYED })).toMatch(/only the first 10000 events.\n$/);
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

test.each(LESSONS)("the guide's two programs print the same: $title", ({ python, eml, extensions }) => {
  const converted = compress(python);
  expect(run(eml, { extensions }).output).toBe(run(converted.source, converted).output);
});

test('the names that a module is refused are those that an import cannot reach', () => {
  for (const word of [...KEYWORDS, ...CONSTANTS]) expect(() => parse(`import ${word}`), word).toThrow();
  expect(BUILT_IN_MODULES).toEqual([...UNSHADOWABLE]);
});

test.each([
  ['random', [], /^$/],
  ['shop.tea', ['python'], /^$/],
  ['shop.tea', [], /needs the extension imports/],
  ['shop.lambda', ['imports'], /lambda is a keyword/],
  ['Words', [], /There is a words.eml already/],
  ['words.more', ['imports'], /words.eml would hide words.more.eml/],
  ['2nd', [], /digit/],
])('a module named %s, with the extensions %j', (name, extensions, objection) => {
  expect(objectionToModule(name, { ...GREETER, extensions })).toMatch(objection);
});
