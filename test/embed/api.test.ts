/** What `run` and `spawn` both promise. Awaiting makes the two look alike. */
import { runInNewContext } from 'node:vm';
import { compile, EmlError, EmlHandle, formatError, run } from 'eml-ts';
import { spawn } from 'eml-ts/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { failureOf, FOREVER, lines } from './support.js';

describe.each([
  ['run', run],
  ['spawn', spawn],
])('%s', (_, start) => {
  const failure = (source, options = {}) => failureOf(() => start(source, options));

  test('gives the output, variables and functions of a script', async () => {
    const result = await start('def price(n):\n    n ^0\n    return n * rate\ngreet("Ada") ^0', {
      globals: { rate: 3, greet: (name) => `hello ${name}` },
    });
    expect(result.output).toBe('hello Ada\n');
    expect(await result.get('rate')).toBe(3);
    expect(await result.get('absent')).toBeUndefined();
    expect(await result.call('price', 4)).toBe(12);
    expect(result.output).toBe('hello Ada\n4\n');
    expect((await failureOf(() => result.call('absent'))).exception.type).toBe('NameError');
  });

  test('takes modules and input as data or from functions', async () => {
    const source =
      'import util\nutil.shout(input("? ")) ^0\ntry:\n    input()\nexcept EOFError:\n    "end" ^0';
    const util = 'def shout(text):\n    return text.upper()';
    expect((await start(source, { modules: { util }, input: ['a'] })).output).toBe('? A\nend\n');
    const options = { modules: (name) => ({ util })[name], input: (prompt) => (prompt ? 'b' : undefined) };
    expect((await start(source, options)).output).toBe('? B\nend\n');
  });

  test('streams in place of collecting', async () => {
    const seen = [];
    const source = 'import sys\n1 ^0\nsys.stderr.write("e")\nsys.argv ^0';
    const result = await start(source, { onOutput: (text) => seen.push(text), args: ['x'] });
    expect([seen.join(''), result.output, result.errorOutput]).toEqual(["1\n['main.eml', 'x']\n", '', 'e']);
  });

  test("seeds random as CPython's seed does, and turns on extensions", async () => {
    const result = await start('import random\nrandom.random() |> print', {
      seed: 1,
      extensions: ['pipeline'],
    });
    expect(result.output).toBe('0.13436424411240122\n');
  });

  test('tells an observer what happens, and of a compile error', async () => {
    const types = [];
    const observer = (event) => void types.push(event.type);
    await start('1 ^0', { observer });
    await failure('(', { observer });
    expect(types).toEqual(expect.arrayContaining(['eml:output', 'eml:compile:error']));
  });

  describe('values', () => {
    let script;
    beforeAll(async () => {
      script = await start(
        lines(
          'def same(x):\n    return x',
          'def show(x):\n    return repr(x)',
          'def apply(f, x):\n    return f(x)',
          'def caught(f):\n    try:\n        f()\n    except Exception as e:\n        return repr(e)',
          'class Box:\n    7 => size',
          'def size_of(box):\n    return box.size',
          'Box() => box',
          '[2.0, (1, 2), frozenset([1]), {1: "a"}, pow(2, 53), {"__proto__": {"x": 1}}] => made',
        ),
      );
    });

    test.each([
      [3, '3'],
      [2.5, '2.5'],
      [2 ** 53, '9007199254740992.0'],
      [NaN, 'nan'],
      [-(2n ** 70n), '-1180591620717411303424'],
      ['é😀\ud800', "'é😀\\ud800'"],
      [true, 'True'],
      [null, 'None'],
      [[1, ['a']], "[1, ['a']]"],
      [{ a: { b: [] } }, "{'a': {'b': []}}"],
      [new Map([[[1, 2], 'a']]), "{(1, 2): 'a'}"],
      [new Set([1, 2]), '{1, 2}'],
    ])('%o is %s, and comes back', async (value, shown) => {
      expect(await script.call('show', value)).toBe(shown);
      expect(await script.call('same', value)).toEqual(value);
    });

    test('several forms arrive as one', async () => {
      const foreign = runInNewContext('[{ a: 1 }, new Map([[1, 2]]), new Set([3])]');
      expect(await script.call('show', [undefined, -0, 5n, foreign])).toBe(
        "[None, 0, 5, [{'a': 1}, {1: 2}, {3}]]",
      );
      const own = JSON.parse('{"__proto__": {"x": 1}}');
      expect(await script.get('made')).toStrictEqual([
        2,
        [1, 2],
        new Set([1]),
        new Map([[1, 'a']]),
        2n ** 53n,
        own,
      ]);
    });

    test('cycles and sharing survive, in a copy', async () => {
      const shared = [];
      const value = { one: shared, two: shared, map: new Map() };
      value.map.set(0, value);
      const copy = await script.call('same', value);
      expect(copy).not.toBe(value);
      expect(copy.map.get(0)).toBe(copy);
      expect(copy.one).toBe(copy.two);
    });

    test('functions and handles keep their identity', async () => {
      const double = (n) => n * 2;
      expect(await script.call('apply', double, 4)).toBe(8);
      expect(await script.call('same', double)).toBe(double);
      expect(await (await script.get('show'))('a')).toBe("'a'");
      const box = await script.get('box');
      expect(box).toStrictEqual(new EmlHandle('Box'));
      expect(await script.call('same', box)).toBe(box);
      expect(await script.call('size_of', box)).toBe(7);
      expect((await failure('', { globals: { box } })).message).toMatch('cannot be passed to another run');
    });

    test.each([
      [new Date(), 'Date'],
      [Symbol(), 'symbol'],
      [new (class Account {})(), 'Account'],
    ])('%o is refused by name', async (value, name) => {
      const error = await failureOf(() => script.call('same', [value]));
      expect(error.message).toBe(`TypeError: a JavaScript ${name} cannot be passed to EML`);
    });

    test.each([
      [new Error('no'), "RuntimeError('no')"],
      [new TypeError('no'), "TypeError('no')"],
      [Object.assign(new Error('no'), { name: 'SystemExit' }), "RuntimeError('no')"],
      ['no', "RuntimeError('no')"],
      [Object.create(null), "RuntimeError('a host function failed')"],
    ])("a host function's throw of %o is caught as %s", async (thrown, shown) => {
      const fail = () => {
        throw thrown;
      };
      expect(await script.call('caught', fail)).toBe(shown);
    });

    test('data too deep to convert is a RecursionError', async () => {
      let deep = [];
      for (let level = 0; level < 300_000; level++) deep = [deep];
      expect((await failureOf(() => script.call('show', deep))).exception.type).toBe('RecursionError');
    });
  });

  describe('a callback through a host function', () => {
    const globals = { relay: (callback) => callback() };
    const source = (body) =>
      `def inner():\n    ${body}\ntry:\n    relay(inner)\nexcept BaseException as e:\n    repr(e) ^0`;

    test('raises its own exception', async () => {
      expect((await start(source('{}[(1, 2)]'), { globals })).output).toBe('KeyError((1, 2))\n');
    });

    test('gets no fresh limits when only builtins lie between it and the host', async () => {
      const spinning = 'def no():\n    return False\nfilter(relay, [no] * 2000).__next__ => spin';
      const result = await start(spinning, { globals, limits: { steps: 500 } });
      expect((await failureOf(() => result.call('spin'))).limit).toBe('steps');
    });

    test('gets no fresh limits, and cannot make one catchable', async () => {
      const error = await failure(source('sum(range(pow(10, 12)))'), { globals, limits: { steps: 1000 } });
      expect([error.limit, error.output]).toEqual(['steps', '']);
    });
  });

  describe('failures', () => {
    test('a compile error has its diagnostics', async () => {
      const error = await failure('import util', { path: 'app/a.eml', modules: { util: '\n(1 +' } });
      expect(error).toBeInstanceOf(EmlError);
      expect(error).toMatchObject({
        kind: 'compile',
        position: { path: 'app/util.eml', line: 2, column: 1 },
      });
      expect(formatError(error)).toContain(error.diagnostics[0].message);
    });

    test('an exception has its traceback and the output so far', async () => {
      const error = await failure('def f():\n    return 1 / 0\n"before" ^0\nf()');
      expect(error).toMatchObject({
        kind: 'exception',
        message: 'ZeroDivisionError: division by zero',
        output: 'before\n',
        position: { line: 2 },
        traceback: [
          { function: '<module>', line: 4 },
          { function: 'f', line: 2 },
        ],
      });
    });

    test('what eml-ts lacks is named, and cannot be caught', async () => {
      const error = await failure('1 ^0\ntry:\n    open("x")\nexcept:\n    pass');
      expect(error).toMatchObject({ kind: 'unsupported', output: '1\n', position: { line: 3 } });
      expect(error.construct).toContain('open');
    });

    test('sys.exit fails unless its code is 0', async () => {
      expect((await start('import sys\n1 ^0\nsys.exit()\n2 ^0')).output).toBe('1\n');
      expect((await failure('import sys\nsys.exit(3)')).exitCode).toBe(3);
    });

    test.each(['input', 'onOutput', 'modules'])("a throw from %s is the host's own", async (name) => {
      const own = new Error('mine');
      const fail = () => {
        throw own;
      };
      expect(
        await failure('try:\n    input("?")\n    import util\nexcept:\n    pass', { [name]: fail }),
      ).toBe(own);
    });

    test.each([
      [{ limits: { step: 1 } }, TypeError, 'unknown limit: step'],
      [{ limits: { steps: NaN } }, RangeError, 'limits.steps'],
      [{ seed: 0.5 }, RangeError, 'seed'],
      [{ input: 'text' }, TypeError, 'input'],
      [{ extensions: ['absent'] }, Error, "no extension is named 'absent'"],
    ])('the options %o are refused', async (options, kind, message) => {
      const error = await failure('', options);
      expect(error).toBeInstanceOf(kind);
      expect(error.message).toContain(message);
    });
  });

  describe('limits', () => {
    const stubborn = (body) =>
      `"before" ^0\ntry:\n    while True:\n        ${body}\nexcept BaseException:\n    "caught" ^0\nfinally:\n    "finally" ^0`;

    test.each([
      ['steps', { steps: 1000 }, 'pass', 'before\n'],
      ['timeMs', { timeMs: 100, steps: Infinity }, 'pass', 'before\n'],
      ['outputChars', { outputChars: 12 }, '"ab" ^0', 'before\nab\nab'],
    ])('no except or finally outlasts %s', async (limit, limits, body, output) => {
      expect(await failure(stubborn(body), { limits })).toMatchObject({ kind: 'limit', limit, output });
    });

    test('depth and the size of a value are catchable', async () => {
      const source = lines(
        'def down(n):\n    try:\n        return down(n + 1)\n    except RecursionError:\n        return n',
        'down(1) ^0',
        'len("x" * 1000) ^0',
        'try:\n    "x" * 1001\nexcept MemoryError:\n    "too large" ^0',
      );
      expect((await start(source, { limits: { depth: 50, valueSize: 1000 } })).output).toBe(
        '49\n1000\ntoo large\n',
      );
    });

    test('each call has the limits afresh, even after one that exceeded them', async () => {
      const result = await start('def count(n):\n    return sum([i for i in range(n)])', {
        limits: { steps: 1000 },
      });
      expect((await failureOf(() => result.call('count', 2000))).limit).toBe('steps');
      for (let turn = 0; turn < 5; turn++) expect(await result.call('count', 400)).toBe(79_800);
    });

    test('sleeping is under the time limit', async () => {
      const error = await failure('import time\ntime.sleep(100000)', { limits: { timeMs: 50 } });
      expect(error.limit).toBe('timeMs');
    });
  });
});

describe('in process', () => {
  test('a script is limited by default', async () => {
    expect(await failureOf(() => run(FOREVER))).toMatchObject({ kind: 'limit', position: { line: 1 } });
  });

  test('what needs a worker says so', () => {
    expect(() => run('', { limits: { memoryMb: 64 } })).toThrow('needs spawn');
    expect(() => run('f()', { globals: { f: async () => 1 } })).toThrow('use spawn');
    expect(() => run('input()', { input: async () => 'a' })).toThrow('use spawn');
  });

  test('a compiled script asks for its modules once', () => {
    const asked = [];
    const script = compile('import util\nutil.n + k ^0', { modules: (name) => (asked.push(name), '1 => n') });
    expect([1, 2].map((k) => script.run({ globals: { k } }).output)).toEqual(['2\n', '3\n']);
    expect(asked).toEqual(['util']);
  });
});
