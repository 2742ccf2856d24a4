import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../sessions/support.js';

test('makes a project that verifies and has no warning', () => {
  const { command, verify, read } = workspace({});
  expect(command(['init', 'a/b']).status).toBe(0);
  expect(verify('a/b', '--strict', '--min-coverage', '100').status).toBe(0);
  expect(command(['check', 'a/b', '--strict']).status).toBe(0);
  expect(read('a/b/.gitattributes')).toContain('*.out -text');
});

test("keeps a repository's own .gitattributes", () => {
  const { command, verify, read } = workspace({ '.gitattributes': 'mine' });
  expect(command(['init', '.']).stdout).toContain('kept .gitattributes');
  expect([read('.gitattributes'), verify().status]).toEqual(['mine', 0]);
});

test.each(['main.eml', 'eml/main.eml', 'sessions/hello.out', 'sessions'])(
  'writes nothing beside %s',
  (name) => {
    const { command, cwd, read } = workspace({ [name]: 'mine' });
    expect(command(['init', '.']).status).toBe(2);
    expect([readdirSync(cwd).length, read(name)]).toEqual([1, 'mine']);
  },
);
