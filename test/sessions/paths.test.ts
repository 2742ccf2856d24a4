import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';
import { GREETER, workspace } from './support.js';

// The workers are files of the build.
const { verify, InputError } = await import(pathToFileURL(join(ROOT, 'dist', 'node.js')).href);

test('eml-ts/node verifies and updates paths', async () => {
  const { cwd, read } = workspace({ ...GREETER, 'sessions/bo.in': 'Bo' });
  const { passed, sessions } = await verify([cwd]);
  expect([passed, ...sessions.map((session) => session.passed)]).toEqual([false, true, false]);
  expect(await verify(cwd, { filter: 'sessions/bo', update: true })).toMatchObject({
    passed: true,
    sessions: [{ updated: true }],
  });
  expect(read('sessions/bo.out')).toBe('name? Bo\nHello, Bo\n');
});

test('eml-ts/node rejects a path without sessions', async () => {
  await expect(verify(workspace({}).cwd)).rejects.toBeInstanceOf(InputError);
});
