import { expect, test } from 'vitest';
import { verify } from '../../src/index.js';
import { formatConditions, parseConditions } from '../../src/sessions/conditions.js';

function screenOf(main, conditions) {
  return verify({ modules: { main }, sessions: [{ name: 'a', input: '', expected: '', ...conditions }] }).sessions[0].screen;
}

test('a session has its own seed and arguments', () => {
  const main = 'import random\nimport sys\n(random.random(), sys.argv) ^0';
  expect(screenOf(main, { seed: 7, args: ['-v'] })).toBe("(0.32383276483316237, ['main.eml', '-v'])\n");
});

test('unseeded generators give the numbers that goldens have saved', () => {
  const main = 'import random\nrandom.seed()\nprint(random.random(), random.Random().random())';
  expect(screenOf(main, {})).toBe('0.25820824460764735 0.11332587885633749\n');
  expect(screenOf(main, { seed: -7 })).toBe('0.3427371074736342 0.3813460408276602\n');
});

test('conditions survive being written and read, with a BOM too', () => {
  const conditions = { seed: 0, args: ['"', '\n'] };
  expect(parseConditions('a.json', `\uFEFF${formatConditions(conditions)}`)).toEqual(conditions);
});

test.each([
  ['{', 'a.json is not valid JSON'],
  ['[]', 'a.json must look like'],
  ['{ "Seed": 1 }', 'unknown key "Seed"'],
  ['{ "seed": "7" }', '"seed" must be a whole number'],
  ['{ "seed": 9007199254740993 }', '"seed" must be a whole number'],
  ['{ "args": [1] }', '"args" must be a list of strings'],
])('%s is refused', (text, message) => {
  expect(() => parseConditions('a.json', text)).toThrow(message);
});
