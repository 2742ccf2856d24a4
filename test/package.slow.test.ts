/** The package as a user gets it: packed, then installed in a folder that has nothing else. */
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { blocksOf, linksOf, PAGES } from './docs/pages.js';
import { EXAMPLE, EXAMPLE_RESULTS, inNode } from './embed/support.js';
import { ROOT } from './support/command.js';

const require = createRequire(import.meta.url);
const typeRoots = [dirname(dirname(require.resolve('@types/node/package.json')))];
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

function bundled(contents, options) {
  const stdin = { contents, resolveDir: folder };
  return buildSync({ stdin, bundle: true, write: false, logLevel: 'error', ...options }).outputFiles[0].text;
}

function inFolder(...args) {
  return spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', timeout: 100_000 });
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

test('the shop runs where no code may be generated', () => {
  cpSync(join(ROOT, 'examples', 'shop'), join(folder, 'shop'), { recursive: true });
  const shop = (...items) => inFolder('--disallow-code-generation-from-strings', 'shop/cli.js', ...items);
  expect(shop('tea', 'jam', 'bread')).toMatchObject({
    status: 0,
    stdout: '10% off three items or more\nAda pays for delivery\nTotal: 12.00\n',
  });
  expect(shop('gold')).toMatchObject({ status: 1, stderr: expect.stringContaining('the shop has no gold') });
});

test.each(['esm', 'cjs'])('spawn in an app bundled as %s says what to do, and that works', (format) => {
  const app = "import { spawn } from 'eml-ts/node'; spawn('7 ^0').then(({ output }) => console.log(output));";
  const file = format === 'esm' ? 'app.mjs' : 'app.cjs';
  const runWith = (external) => {
    writeFileSync(join(folder, file), bundled(app, { platform: 'node', format, external }));
    return inFolder(file);
  };
  expect(runWith([]).stderr).toMatch(/^Error: eml-ts\/node cannot find .*--external:eml-ts/m);
  expect(runWith(['eml-ts'])).toMatchObject({ status: 0, stdout: '7\n\n' });
});

test('a classic script of the whole library is ASCII', () => {
  const script = bundled("export * from 'eml-ts'; export * from 'eml-ts/compress';", { minify: true });
  expect(script.match(/.{0,20}\P{ASCII}/gu)).toBeNull();
});

// A target that is not met: docs/embedding.md has the size.
test.fails('an app that imports run is at most 260 KB, minified and gzipped', () => {
  const app = bundled("import { run } from 'eml-ts'; run('');", { minify: true });
  expect(gzipSync(app).length).toBeLessThanOrEqual(260_000);
});

test('require loads every entry', () => {
  const code = `[require('eml-ts').run('7 ^0("")').output, typeof require('eml-ts/node').spawn,
    typeof require('eml-ts/compress').compress].join()`;
  expect(inFolder('--input-type=commonjs', '--print', code).stdout).toBe('7,function,function\n');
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
  const code = EXAMPLE.replace(', EmlError', '').replace(/\bresult\b/g, 'first') + NODE_EXAMPLE;
  expect(typeCheck(code, { types: ['node'], typeRoots, lib: ['es2022'] })).toEqual({ status: 0, stdout: '' });
});

test('kind narrows an error, globals may have an interface, and get and call take a type', () => {
  const code = `
    import { compile, EmlError, Interpreter, run, runAsync, type RunOptions, type RunResult } from 'eml-ts';
    interface Shop { rate: number; price(item: string): Promise<number> }
    declare const globals: Shop;
    declare const e: unknown;
    if (e instanceof EmlError && e.kind === 'exception') e.exception.type.length;
    if (e instanceof EmlError && e.kind === 'limit') e.limit.length;
    // @ts-expect-error
    if (e instanceof EmlError) e.exception.type;
    const result = run('', { globals });
    result.get<number>('n') + result.call<number>('f', 1) + new Interpreter({ globals }).call<number>('f');
    (await (await runAsync('', { globals })).callAsync<string>('f')).length;
    // @ts-expect-error
    result.get('n').length;
    const options: RunOptions = { globals: { n: 1 } };
    compile('').run(options).get(String(options.globals?.n));
    const fake: RunResult = { output: '', errorOutput: '', get: (name: string): unknown => name, call: () => 1 };
    class Own extends EmlError {}
    const errors: EmlError[] = [new Own({ kind: 'compile', message: '' })];`;
  expect(typeCheck(code, { types: [], lib: ['es2022'] })).toEqual({ status: 0, stdout: '' });
});

test('the examples of embedding.md type-check', () => {
  const examples = blocksOf('docs/embedding.md').filter(({ language }) => language === 'js');
  examples.forEach(({ text }, index) => writeFileSync(join(folder, `block${index}.ts`), text));
  const code = examples.map((_, index) => `import './block${index}.js';`).join('\n');
  expect(typeCheck(code, { types: ['node'], typeRoots, lib: ['es2022', 'dom'] })).toEqual({
    status: 0,
    stdout: '',
  });
});
