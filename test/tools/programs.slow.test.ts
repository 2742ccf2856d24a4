/** What must hold of the tools on any program: those of the repository, and the fuzzer's. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { check, format, transpile } from '../../src/index.js';
import { configuredExtensions } from '../../src/node/projects/extensions.js';
import { entryAround } from '../../src/node/projects/module-files.js';
import { generate } from '../differential/generate.js';
import { ROOT } from '../support/command.js';
import { editing } from './support.js';

const GENERATED_COUNT = 300;

function programsUnder(...folders) {
  return folders
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)),
    )
    .filter((path) => path.endsWith('.eml'))
    .map((path) => ({
      path,
      source: readFileSync(path, 'utf8'),
      extensions: /\bpython\b[\\/]/.test(path) ? ['python'] : configuredExtensions(entryAround(path)),
    }));
}

const REPOSITORY = programsUnder('eml', 'examples', 'bench', 'test');
const GENERATED = Array.from({ length: GENERATED_COUNT }, (_, index) => ({
  path: `generated ${index}`,
  ...generate(1, index),
}));

test.each([
  ['the repository', REPOSITORY],
  ['the fuzzer', GENERATED],
])('formatting keeps the projection, and a second time changes nothing, in %s', (_, programs) => {
  expect(programs.length).toBeGreaterThan(100);
  for (const { path, source, extensions } of programs) {
    const options = { path, extensions };
    const formatted = format(source, options);
    expect(format(formatted, options), path).toBe(formatted);
    expect(transpile(formatted, options), path).toBe(transpile(source, options));
  }
});

test('check finds no fault in the programs that are meant as models', () => {
  for (const { path, source, extensions } of programsUnder('eml', 'examples', 'bench')) {
    const modules = (name) => {
      const file = join(dirname(entryAround(path)), `${name.replaceAll('.', '/')}.eml`);
      return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    };
    expect(check(source, { path, extensions, modules })).toEqual([]);
  }
});

test('the service answers at each stage of typing a line, and still knows the lines around it', () => {
  const game = readFileSync(join(ROOT, 'eml', 'game.eml'), 'utf8');
  for (const { 0: word, index } of [...game.matchAll(/\w+|\S/g)].filter((_, count) => count % 3 === 0)) {
    const offset = index + word.length;
    const { service, ask } = editing(`${game.slice(0, offset)}‸${game.slice(game.indexOf('\n', offset))}`, [
      'python',
    ]);
    for (const method of ['completions', 'signatureHelp', 'hover', 'definitions', 'references']) ask(method);
    service.quickFixes('main.eml', { start: 0, end: game.length });
    const names = service.symbols('main.eml').map(({ name }) => name);
    const known = ['trim', 'number', 'play'].filter((name) => names.includes(name));
    expect(known.length, game.slice(offset - 40, offset)).toBeGreaterThanOrEqual(2);
  }
});
