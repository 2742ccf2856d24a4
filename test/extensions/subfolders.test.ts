import { expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { modulesBeside } from '../../src/node/projects/files.js';
import { snapshotOf } from '../../src/node/playground/snapshot.js';
import { folderWith } from '../support/command.js';

const extensions = ['imports'];

test('a module in a subfolder is named with dots, and its file with slashes', () => {
  const modules = {
    'geo.flat.shapes': '__name__ => name\ndef fail():\n  1 / 0',
    'geo.__init__': '1 => version',
  };
  const text = 'import geo\nfrom geo.flat import shapes\n(geo.version, shapes.name) ^0';
  expect(run(text, { extensions, modules }).output).toBe("(1, 'geo.flat.shapes')\n");
  expect(() => run(`${text}\nshapes.fail()`, { extensions, modules })).toThrow(
    expect.objectContaining({ position: expect.objectContaining({ path: 'geo/flat/shapes.eml' }) }),
  );
});

test('a module hides the folder of its name', () => {
  const modules = { geo: 'pass', 'geo.shapes': 'pass' };
  expect(() => run('import geo.shapes', { extensions, modules })).toThrow("'geo' is not a package");
});

test("a project's subfolders are read, and shared only if it can import from them", () => {
  const folder = folderWith({ 'main.eml': 'pass', 'geo/shapes.eml': '1 => sides' });
  const shared = (options) => snapshotOf(folder, { ...options, warn: expect.unreachable }).project.modules;
  expect(modulesBeside(`${folder}/main.eml`)('geo.shapes').text).toBe('1 => sides');
  expect(shared({ extensions })).toContainEqual({ name: 'geo.shapes', text: '1 => sides' });
  expect(shared({})).toHaveLength(1);
});
