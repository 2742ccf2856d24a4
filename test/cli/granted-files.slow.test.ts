import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { spawn } from '../../dist/node.js';
import { emlTs, folderWith } from '../support/command.js';

const textAt = (...parts) => readFileSync(join(...parts), 'utf8');

describe('run --files', () => {
  test('keeps what a failed run wrote and never closed', () => {
    const cwd = folderWith({
      'main.eml': 'open("out", "w") => f\nf.write(open("sub/in").read())\n1 / 0',
      'data/sub/in': 'é\n',
    });
    expect(emlTs(['run', 'main.eml', '--files', 'data'], { cwd }).status).toBe(1);
    expect(textAt(cwd, 'data/out')).toBe('é\n');
  });

  test.skipIf(process.platform === 'win32')(
    'refuses every way out, and follows links that stay inside',
    () => {
      const source = `import sys
for path in sys.argv[1:]:
    for mode in "ra":
        try:
            open(path, mode).close()
            "opened" ^0
        except OSError as error:
            type(error).__name__ ^0`;
      const cwd = folderWith({ 'main.eml': source, 'data/sub/a': '', 'data2/b': 'kept' });
      const links = {
        out: '../data2/b',
        absolute: join(cwd, 'data2/b'),
        dangling: '../data2/new',
        folder: '../data2',
        chain: 'out',
        'sub/up': '..',
        near: 'sub/a',
      };
      for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, 'data', name));
      execFileSync('mkfifo', [join(cwd, 'data/pipe')]);
      const refused = [
        '../data2/b',
        join(cwd, 'data2/b'),
        'out',
        'absolute',
        'dangling',
        'folder/b',
        'chain',
      ];
      refused.push('sub/up/../data2/b', 'pipe');
      const { stdout } = emlTs(['run', 'main.eml', '--files', 'data', ...refused, 'near', 'sub/up/near'], {
        cwd,
      });
      expect(stdout).toBe('PermissionError\n'.repeat(2 * refused.length) + 'opened\n'.repeat(4));
      expect(readdirSync(join(cwd, 'data2'))).toEqual(['b']);
    },
  );

  test('is named when it is missing, or is given no folder', () => {
    const cwd = folderWith({ 'main.eml': 'open("main.eml")' });
    expect(emlTs(['run', 'main.eml'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching('--files'),
    });
    expect(emlTs(['run', 'main.eml', '--files', 'none'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching('--files needs a folder'),
    });
  });

  test.each([['trace', 'main.eml'], ['repl']])('is a flag of %s too', (...command) => {
    const input = 'open("a", "w").write("1")\n';
    const cwd = folderWith({ 'main.eml': input });
    emlTs([...command, '--files', '.'], { cwd, input });
    expect(textAt(cwd, 'a')).toBe('1');
  });
});

test('sys.stdin gives a last line with no line end as it is', () => {
  const cwd = folderWith({ 'main.eml': 'import sys\n[input(), list(sys.stdin), sys.stdin.isatty()] ^0' });
  expect(emlTs(['run', 'main.eml'], { cwd, input: 'a\nb\nc' }).stdout).toBe("['a', ['b\\n', 'c'], False]\n");
});

describe('spawn', () => {
  test('changes files in memory in place, even if the script fails', async () => {
    const files = { in: Uint8Array.of(0xe9) };
    const source = 'open("out", "w").write(open("in", "r", -1, "latin-1").read())\nopen("missing")';
    await expect(spawn(source, { files })).rejects.toMatchObject({
      exception: { type: 'FileNotFoundError' },
    });
    expect(files.out).toBe('é');
  });

  test("waits for the host's own files, and passes on their codes", async () => {
    const write = () => Promise.reject(Object.assign(new Error('no'), { code: 'EROFS' }));
    await expect(
      spawn('open("a").read() ^0\nopen("a", "w")', { files: { read: async () => 'text', write } }),
    ).rejects.toMatchObject({
      output: 'text\n',
      exception: { message: "[Errno 30] Read-only file system: 'a'" },
    });
  });
});
