import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { start } from '../sessions/support.js';
import { COMMAND, emlTs, folderWith, ROOT } from '../support/command.js';
import { inShell } from './support.js';

const DEEP =
  'def f(n):\n    for i in [1]:\n        return n and sum([f(n - 1) for j in [1]])\n\nf(990) => zero\n';

test.each([['run', 'main.eml'], ['trace', 'main.eml'], ['repl']])(
  'killing %s leaves nothing running',
  async (...args) => {
    const source = `${DEEP}import sys\nsys.stderr.write("ready")\nwhile True:\n    pass\n\n`;
    const { child, shown, ended } = start(args, { cwd: folderWith({ 'main.eml': source }) });
    child.stdin.write(source);
    await shown(/^ready|\nready/);
    child.kill('SIGKILL');
    // Another process would hold the pipes open.
    expect((await ended).status).toBe(null);
  },
);

test('the clock never goes back', () => {
  const source = `import time
time.sleep(0.2)
time.monotonic() => last
0 => falls
for i in [1:200000]:
    time.monotonic() => now
    falls + (now < last) => falls
    now => last
falls ^0`;
  expect(emlTs(['run', '-'], { input: source }).stdout).toBe('0\n');
});

test("an extension's JavaScript runs once, and what it prints is shown", () => {
  const extension = "console.log('one'); console.log('two'); export default { name: 'x' };";
  const cwd = folderWith({ 'main.eml': `${DEEP}zero ^0`, 'x.mjs': extension });
  expect(emlTs(['run', '.', '--extension', './x.mjs'], { cwd }).stdout).toBe('one\ntwo\n0\n');
});

describe.skipIf(process.platform !== 'linux')('a broken stream', () => {
  const FILES = {
    'fails.eml': 'import sys\nimport time\n"before" ^0\nsys.stderr.write("hm")\ntime.sleep(0.01)\n1 / 0',
    'exits.eml': 'import sys\n"before" ^0\nsys.exit(7)',
    'wrong.eml': '1 +',
    'warns.eml': '@fast\ndef f():\n    pass\nimport sys\nsys.stderr.write("hm")\n"done" ^0',
  };
  /** Descriptor 3 is a pipe whose reader has gone. */
  const withBrokenPipe = (line) => inShell(`exec 3> >(true); wait $!; ${line}`, folderWith(FILES));

  test.each([
    ['run fails.eml', 1],
    ['trace fails.eml', 1],
    ['run exits.eml', 7],
    ['run wrong.eml', 2],
    ['check wrong.eml', 1],
    ['nonesuch', 2],
  ])('leaves %s its status', (words, status) => {
    expect(withBrokenPipe(`eml ${words} >&3 2>&3`).status).toBe(status);
  });

  test.each(['2>&3', '2>/dev/full'])('stops nothing if it is standard error: %s', (redirection) => {
    expect(withBrokenPipe(`eml run warns.eml ${redirection}`)).toMatchObject({ status: 0, stdout: 'done\n' });
  });

  test('is a failure if output is lost to a full disk', () => {
    expect(withBrokenPipe('eml run warns.eml >/dev/full')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('ENOSPC'),
    });
  });
});

test('V8 compiles nothing while the command starts, so its flags can be changed then', () => {
  const compiledFor = (...args) =>
    spawnSync(process.execPath, ['--trace-opt', COMMAND, 'run', ...args], {
      input: 'for i in range(3000000):\n    i * i => square\n',
      encoding: 'utf8',
    }).stdout;
  expect(compiledFor('-')).toContain('TURBOFAN');
  expect(compiledFor('--help')).toMatch(/^Usage: eml-ts run/m);
  expect(compiledFor('--help')).not.toContain('TURBOFAN');
});

describe('the code cache', () => {
  const play = (cache) => emlTs(['run', '-'], { input: '6 * 7 ^0', env: { XDG_CACHE_HOME: cache } });
  const PLAYED = { status: 0, stdout: '42\n', stderr: '' };

  test("is written once, in the user's folder, and again if it is damaged", () => {
    const cache = folderWith();
    const installed = readdirSync(dirname(COMMAND));
    expect(play(cache)).toEqual(PLAYED);
    const [path] = readdirSync(join(cache, 'eml-ts')).map((name) => join(cache, 'eml-ts', name));
    const { ino } = statSync(path);
    expect([play(cache), statSync(path).ino]).toEqual([PLAYED, ino]);
    const bytes = readFileSync(path);
    for (const damaged of [bytes.fill(0, bytes.length >> 1), Buffer.alloc(2)]) {
      writeFileSync(path, damaged);
      expect(play(cache)).toEqual(PLAYED);
      expect(readFileSync(path).equals(damaged)).toBe(false);
    }
    expect(readdirSync(dirname(COMMAND))).toEqual(installed);
  });

  test('is not used for another bundle of the same length', () => {
    const names = ['eml-ts.cjs', 'command-worker.cjs', 'worker-commands.cjs'];
    const copy = folderWith(
      Object.fromEntries(names.map((name) => [name, readFileSync(join(dirname(COMMAND), name))])),
    );
    const options = {
      input: 'input()',
      encoding: 'utf8',
      env: { ...process.env, XDG_CACHE_HOME: copy },
    } as const;
    const complaint = () => spawnSync(process.execPath, [join(copy, names[0]), 'run', '-'], options).stderr;
    expect(complaint()).toContain('EOF when reading');
    const bundle = join(copy, 'worker-commands.cjs');
    writeFileSync(bundle, readFileSync(bundle, 'utf8').replaceAll('EOF when reading', 'END when reading'));
    expect(complaint()).toContain('END when reading');
  });

  test('is done without where it cannot be written', () => {
    expect(play(join(folderWith({ file: '' }), 'file'))).toEqual(PLAYED);
  });
});

describe.each([
  ['Bun', process.env.EML_BUN, []],
  ['Deno', process.env.EML_DENO, ['run', '-A']],
])('under %s', (_, runtime, flags) => {
  test.skipIf(!runtime).each([
    [['run', '.'], '6\n', /Bye\.\n$/],
    [['repl'], 'x^+1\nx + 1\n', /^2\n$/],
    [['verify'], '', / 0 failed/],
  ])('%j works', (args, input, output) => {
    const { status, stdout } = spawnSync(runtime, [...flags, COMMAND, ...args], {
      cwd: ROOT,
      input,
      encoding: 'utf8',
    });
    expect([status, stdout]).toEqual([0, expect.stringMatching(output)]);
  });
});
