/** The package as a user gets it: packed, then installed in a folder that has nothing else. */
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { linksOf, PAGES } from './docs/pages.js';
import { EXAMPLE, EXAMPLE_RESULTS, inNode } from './embed/support.js';
import { ROOT } from './support/command.js';

const require = createRequire(import.meta.url);
const NODE_EXAMPLE = `
import { EmlError } from 'eml-ts';
import { loadProject, spawn } from 'eml-ts/node';

const project = loadProject('main.eml');
const options = { ...project, input: async () => '4', signal: AbortSignal.timeout(60_000) };
const result = await spawn(project.source, { ...options, limits: { memoryMb: 64 } });
console.log(result.output, await result.call('absent').catch((error) => error instanceof EmlError));
`;

let folder;
let packedBytes;
let packedPaths;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'eml-ts-'));
  // Some versions of npm run `prepare` despite --ignore-scripts, which would rebuild dist under the other tests.
  const manifest = { ...require('../package.json'), scripts: {} };
  const copy = join(folder, 'copy');
  for (const name of [...manifest.files, 'README.md', 'LICENSE'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const packed = execSync('npm pack --ignore-scripts --json --pack-destination ..', { cwd: copy });
  rmSync(copy, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'main.eml'), 'input() * 2 ^0("")');
  const [{ filename, size, files }] = JSON.parse(packed);
  packedBytes = size;
  packedPaths = files.map(({ path }) => path);
  execSync(`npm install --offline --no-audit --no-fund ./${filename}`, { cwd: folder });
}, 120_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Gives the compiler's complaints. The package's own declarations are checked too. */
function typeCheck(code, compilerOptions) {
  const base = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    module: 'nodenext',
    skipDefaultLibCheck: true,
  };
  const config = { files: ['example.ts'], compilerOptions: { ...base, ...compilerOptions } };
  writeFileSync(join(folder, 'example.ts'), code);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const tsc = require.resolve('typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: 'utf8' });
  return { status, stdout };
}

test('the tarball is under 2.5 MB', () => {
  expect(packedBytes).toBeLessThan(2_500_000);
});

test('it has every page, and every file that a page links to', () => {
  const wanted = [...PAGES, ...PAGES.flatMap(linksOf).map(({ path }) => path)];
  expect(wanted.filter((path) => !packedPaths.includes(path))).toEqual([]);
});

test('the example runs', async () => {
  const printed = await inNode(`${EXAMPLE}\nconsole.log(JSON.stringify(results));`, [], folder);
  expect(JSON.parse(printed)).toEqual(EXAMPLE_RESULTS);
});

test('spawn finds its worker, and both entries have one EmlError', async () => {
  expect(await inNode(NODE_EXAMPLE, [], folder)).toBe('44 true\n');
});

test('the command runs', () => {
  const command = join(folder, 'node_modules', 'eml-ts', require('../package.json').bin['eml-ts']);
  expect(String(execFileSync(process.execPath, [command, 'run', '.'], { cwd: folder, input: 'a\n' }))).toBe(
    'aa',
  );
});

test("the example type-checks without Node's types, and a misuse does not", () => {
  const misuse = "// @ts-expect-error\nrun('', { limits: { steps: 'many' } });";
  const globals =
    'declare const data: Record<string, unknown>;\nrun("", { globals: { ...data, f: (n: number) => n } });\nrun("", { globals: data });';
  expect(typeCheck(EXAMPLE + misuse + globals, { types: [], lib: ['es2022'] })).toEqual({
    status: 0,
    stdout: '',
  });
});

test("both entries type-check with Node's types", () => {
  const typeRoots = [dirname(dirname(require.resolve('@types/node/package.json')))];
  const code = EXAMPLE.replace(', EmlError', '').replace(/\bresult\b/g, 'first') + NODE_EXAMPLE;
  expect(typeCheck(code, { types: ['node'], typeRoots, lib: ['es2022'] })).toEqual({ status: 0, stdout: '' });
});
