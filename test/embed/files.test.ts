import { describe, expect, test } from 'vitest';
import { Interpreter, run, runAsync } from '../../src/index.js';

const failure = (source, options) => {
  try {
    run(source, options);
  } catch (error) {
    return error;
  }
  throw new Error('the script did not fail');
};
const exceptionOf = (source, options) => failure(source, options).exception;

describe('files in memory', () => {
  test('are read, and changed in place', () => {
    const files = { 'data/in.txt': 'a\r\nb', log: 'old\n' };
    run('open("log", "a").write(open("./data/../data/in.txt").read())', { files });
    expect(files).toEqual({ 'data/in.txt': 'a\r\nb', log: 'old\na\nb' });
  });

  test('may be a Map, and hold bytes that are not UTF-8', () => {
    const files = new Map([['in', Uint8Array.of(0xe9)]]);
    run('open("out", "w", -1, "latin-1").write(open("in", "r", -1, "latin-1").read() * 2)', { files });
    expect(files.get('out')).toEqual(Uint8Array.of(0xe9, 0xe9));
  });

  test.each(['1 / 0', 'exit(3)', 'eval("1")', 'while True:\n    pass'])(
    'keep an unclosed file after %j',
    (end) => {
      const files = {};
      failure(`open("out", "w") => f\nf.write("kept")\n${end}`, { files, limits: { steps: 1000 } });
      expect(files).toEqual({ out: 'kept' });
    },
  );

  test('keep an unclosed file under runAsync', async () => {
    const files = {};
    await runAsync('open("out", "w") => f\nf.write("kept")', { files });
    expect(files).toEqual({ out: 'kept' });
  });

  test('stay open from one script of an interpreter to the next, and show what the host changes', () => {
    const files = { in: '1' };
    const interpreter = new Interpreter({ files });
    interpreter.execute('open("out", "w") => f\nf.write(open("in").read())');
    files.in = '2';
    interpreter.execute('f.write(open("in").read())');
    expect(files.out).toBe('12');
  });

  test('give the names of Object.prototype no meaning', () => {
    const files = {};
    expect(exceptionOf('open("constructor")', { files }).type).toBe('FileNotFoundError');
    run('open("__proto__", "w").write("x")', { files });
    expect(Object.entries(files)).toEqual([['__proto__', 'x']]);
  });

  test.each(['../a', '/a', 'd/../../a', 'missing/../../a'])('refuse the path %s', (path) => {
    expect(exceptionOf(`open("${path}", "w")`, { files: { 'd/': '' } })).toMatchObject({
      type: 'PermissionError',
      message: `[Errno 13] Permission denied: '${path}'`,
    });
  });

  test('are read-only when frozen', () => {
    const files = Object.freeze({ a: '1' });
    expect(exceptionOf('open("a", "a")', { files }).type).toBe('PermissionError');
  });

  test.each([[{ '../a': '' }], [{ a: 1 }], ['folder']])('%j is refused', (files) => {
    expect(() => run('', { files })).toThrow(TypeError);
  });

  test.each([
    ['a\r', 'open("a") => f\nf.readline()'],
    ['', 'open("a", "r", -1, "utf-8-sig") => f\nf.read(1)'],
    [
      `${'x'.repeat(9000)}é`,
      'open("a", "r", -1, "ascii") => f\ntry:\n    f.readline()\nexcept ValueError:\n    pass',
    ],
  ])("have no position where CPython's holds the state of its decoder, case %#", (text, reading) => {
    expect(failure(`${reading}\nf.tell()`, { files: { a: text } })).toMatchObject({
      kind: 'unsupported',
      message: expect.stringContaining("'tell'"),
    });
  });

  test('are not there unless granted', () => {
    expect(failure('open("a")')).toMatchObject({
      kind: 'unsupported',
      message: expect.stringContaining('--files'),
    });
  });
});

describe('the limits', () => {
  test.each([
    'while True:\n    f.write("x" * 1000)',
    'f.truncate(20000000)',
    'f.seek(20000000)\nf.write("x")',
    'for i in range(5000):\n    open(str(i), "w")',
  ])('stop %j', (source) => {
    const files = { read: () => undefined, write() {} };
    expect(exceptionOf(`open("a", "w") => f\n${source}`, { files }).message).toContain('No space left');
  });

  test('count what files hold, and not what has been overwritten', () => {
    const source = (mode) => `for i in range(9):\n    open("a", "${mode}").write("12345")`;
    const files = {};
    run(source('w'), { files, maxFileBytes: 12 });
    failure(source('a'), { files, maxFileBytes: 12 });
    expect(files).toEqual({ a: '12345'.repeat(3) });
  });

  test('hold while reading', () => {
    const files = { a: 'x\n'.repeat(50_000) };
    expect(exceptionOf('open("a").read()', { files, limits: { valueSize: 1000 } }).type).toBe('MemoryError');
    expect(failure('open("a").readlines()', { files, limits: { steps: 20_000 } }).limit).toBe('steps');
  });
});

describe("the host's own files", () => {
  test('need only read and write, and get plain paths and whole files', () => {
    const writes = [];
    const files = {
      read: (path) => (path === 'd/a' ? '1' : undefined),
      write: (...args) => writes.push(args),
    };
    run('with open("d//./a", "a") as f:\n    f.write("2")\n    f.write("3")', { files });
    expect(writes).toEqual([['d/a', '123']]);
  });

  test('can only be read if there is no write', () => {
    expect(exceptionOf('open("a", "w")', { files: { read: () => '' } }).type).toBe('PermissionError');
  });

  test('raise an OSError by its code, also when the run ends', () => {
    const write = (_, text) => {
      if (text) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    };
    for (const end of ['', 'exit()']) {
      const { message } = exceptionOf(`open("a", "w").write("x")\n${end}`, { files: { read() {}, write } });
      expect(message).toBe("[Errno 28] No space left on device: 'a'");
    }
  });

  test('may not be async', () => {
    expect(() => run('open("a")', { files: { read: async () => '' } })).toThrow('use spawn');
  });
});

describe('sys.stdin', () => {
  const SOURCE = `import sys
[sys.stdin.read(1), input(), sys.stdin.readline(), next(sys.stdin), sys.stdin.readlines(1)] ^0
for line in sys.stdin:
    break
[line, sys.stdin.read(3), list(sys.stdin), sys.stdin.read()] ^0`;
  const LINES = ['ab', 'c', 'd', 'e', 'f', 'g', 'hi', 'j'];
  const OUTPUT = "['a', 'b', 'c\\n', 'd\\n', ['e\\n']]\n['f\\n', 'g\\nh', ['i\\n', 'j\\n'], '']\n";

  test('shares its lines with input()', () => {
    expect(run(SOURCE, { input: LINES }).output).toBe(OUTPUT);
  });

  test('waits under runAsync', async () => {
    const lines = LINES.values();
    expect((await runAsync(SOURCE, { input: async () => lines.next().value })).output).toBe(OUTPUT);
  });

  test('stops at a limit when the input has no end', async () => {
    const options = { input: () => 'x', limits: { steps: 1000 } };
    expect(failure('import sys\nsys.stdin.read()', options).limit).toBe('steps');
    await expect(runAsync('import sys\nsys.stdin.read()', options)).rejects.toMatchObject({ limit: 'steps' });
  });

  test('is open again for the script after one that called exit()', () => {
    const interpreter = new Interpreter({ input: ['a'] });
    interpreter.execute('exit()');
    expect(interpreter.execute('input()')).toBe('a');
  });
});
