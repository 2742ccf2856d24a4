import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { modulesBeside } from '../../src/node/projects/files.js';
import { emlTs, folderWith } from '../support/command.js';

vi.mock('node:fs', { spy: true });

test.each([
  ['transpile', 'a.eml', 'b.eml', 'b.eml', fs.symlinkSync],
  ['transpile', 'a.eml', 'b.py', 'b.py', fs.linkSync],
  ['transpile', '.', 'out', 'out/main.py', fs.symlinkSync],
  ['trace', 'main.eml', 'log', 'log', fs.linkSync],
])('%s %s --out %s will not write through a link to a source', (command, target, out, link, makeLink) => {
  const cwd = folderWith({ 'a.eml': '1 ^0', 'main.eml': 'import a', 'out/kept': '' });
  makeLink(join(cwd, 'a.eml'), join(cwd, link));
  expect(emlTs([command, target, '--out', out], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would overwrite the source'),
  });
  expect(fs.readFileSync(join(cwd, 'a.eml'), 'utf8')).toBe('1 ^0');
});

test("on a disk that ignores case, a module's name still has to match its file's", async () => {
  const folder = folderWith({ 'Random.eml': '' });
  const { statSync } = await vi.importActual<typeof fs>('node:fs');
  vi.mocked(fs.statSync).mockImplementation((path, options) =>
    statSync(String(path).replace('random.eml', 'Random.eml'), options),
  );
  const load = modulesBeside(join(folder, 'main.eml'), (path) => path);
  expect([load('random'), load('Random')]).toEqual([undefined, join(folder, 'Random.eml')]);
});
