import { EventEmitter, getEventListeners } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { EmlError, run } from 'eml-ts';
import { InputError, loadProject, spawn } from 'eml-ts/node';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/command.js';
import { failureOf, FOREVER, inNode, lines } from './support.js';

const later = (value) => pause(1, value);
const never = () => new Promise(() => {});
const UNLIMITED = { steps: Infinity, timeMs: Infinity, outputChars: Infinity };

describe('an async host', () => {
  test('gives input, modules and results, and its rejections can be caught', async () => {
    const source = lines(
      'import util',
      'lookup(input("name? ")) + util.n ^0',
      'try:\n    fail()\nexcept TypeError as e:\n    e ^0',
    );
    const result = await spawn(source, {
      modules: () => later('1 => n'),
      input: (prompt) => later(prompt),
      globals: { lookup: (text) => later(text.length), fail: () => Promise.reject(new TypeError('no')) },
    });
    expect(result.output).toBe('name? 7\nno\n');
  });

  test('has been given all the output before it is asked for input', async () => {
    let screen = '';
    const onOutput = async (text) => (screen += await later(text));
    const result = await spawn('1 ^0\n2 ^0\ninput("> ") => seen', { onOutput, input: () => screen });
    expect(await result.get('seen')).toBe('1\n2\n> ');
  });

  test('can call back into the script to any depth, and many times at once', async () => {
    const source = lines(
      'def down(n):\n    return n == 0 ? 0 : 1 + relay(down, n - 1)',
      'down(20) ^0',
      'sum(each(down, [2] * 30)) ^0',
    );
    const globals = {
      relay: async (callback, n) => callback(await later(n)),
      each: (callback, items) => Promise.all(items.map((item) => callback(item))),
    };
    expect((await spawn(source, { globals, limits: { depth: 25 } })).output).toBe('20\n60\n');
  });

  test('can call back through an event, or through the result', async () => {
    const events = new EventEmitter();
    const globals = {
      on_tick: (callback) => new Promise((resolve) => events.once('tick', () => resolve(callback(-1)))),
      ask: async () => result.get(await later('n')),
    };
    const result = await spawn('5 => n\ndef f():\n    return on_tick(abs) + ask()', { globals });
    const ticker = setInterval(() => events.emit('tick'), 1);
    expect(await result.call('f').finally(() => clearInterval(ticker))).toBe(6);
  });

  test('has its calls run one at a time', async () => {
    const source = 'def f(n):\n    n ^0("")\n    wait()\n    n ^0("")';
    const result = await spawn(source, { globals: { wait: () => pause(10) } });
    await Promise.all([result.call('f', 1), later().then(() => result.call('f', 2)), result.call('f', 3)]);
    expect(result.output).toBe('113322');
  });

  test("is not left waiting on a script's own then", async () => {
    const result = await spawn('{"then": print} => x');
    await expect(result.get('x')).rejects.toThrow(TypeError);
  });

  test('holds back a script that prints faster than it takes the output', async () => {
    const source = 'for i in range(1000000):\n    "x" * 1000 ^0';
    const onOutput = () => never();
    const signal = AbortSignal.timeout(1000);
    const error = await failureOf(() =>
      spawn(source, { onOutput, signal, limits: { outputChars: 200_000 } }),
    );
    expect(error.limit).toBe('signal');
    const result = await spawn('for i in range(20000):\n    i ^0');
    expect(result.output).toBe(Array.from({ length: 20_000 }, (_, n) => `${n}\n`).join(''));
  });
});

describe('a signal', () => {
  test.each([
    ['runs', FOREVER],
    ['sleeps', 'import time\ntime.sleep(100000)'],
    ['waits for input', 'input()'],
    ['waits for a host function', 'never()'],
  ])('cancels a script that %s', async (_, body) => {
    const controller = new AbortController();
    const globals = { never, soon: () => void pause(20).then(() => controller.abort('enough')) };
    const options = { globals, input: never, signal: controller.signal, limits: UNLIMITED };
    const error = await failureOf(() => spawn(`"before" ^0\nsoon()\n${body}`, options));
    expect(error).toBeInstanceOf(EmlError);
    expect(error).toMatchObject({ kind: 'limit', limit: 'signal', cause: 'enough', output: 'before\n' });
  });

  test('that has fired lets nothing run', async () => {
    const error = await failureOf(() => spawn('1 ^0', { signal: AbortSignal.abort() }));
    expect([error.limit, error.output]).toEqual(['signal', '']);
  });

  test('is listened to only while the script works, but covers later calls', async () => {
    const controller = new AbortController();
    const result = await spawn('1 => x', { signal: controller.signal });
    expect(getEventListeners(controller.signal, 'abort')).toEqual([]);
    controller.abort();
    expect((await failureOf(() => result.get('x'))).limit).toBe('signal');
  });
});

describe('the time limit', () => {
  test('ends a wait for a host function', async () => {
    const error = await failureOf(() =>
      spawn('1 ^0\nnever()', { globals: { never }, limits: { timeMs: 100 } }),
    );
    expect(error).toMatchObject({ kind: 'limit', limit: 'timeMs', output: '1\n' });
  });

  test('counts neither the wait for input nor the time between calls', async () => {
    const result = await spawn('input() => x', { input: () => pause(1100, 'a'), limits: { timeMs: 500 } });
    await pause(1100);
    expect(await result.get('x')).toBe('a');
  });
});

describe('the memory limit', () => {
  const growing = (item) =>
    `"before" ^0\n[] => xs\nwhile True:\n    try:\n        xs.append(${item})\n    except BaseException:\n        pass`;

  test.each([[[]], [['--max-old-space-size=512']]])(
    'holds, and leaves the host alive, with flags %j',
    async (flags) => {
      const sources = ['[0] * 1000', '[0] * 5000000', '{"a": [1.5]}', '("ab" * 4000000).upper()', '0'].map(
        growing,
      );
      const printed = await inNode(
        `import { spawn } from 'eml-ts/node';
      for (const source of ${JSON.stringify(sources)})
        await spawn(source, { limits: { memoryMb: 32 } }).catch((error) => console.log(error.limit, error.output.trim()));`,
        flags,
      );
      expect(printed).toBe('memoryMb before\n'.repeat(sources.length));
    },
  );

  test('does not count garbage', async () => {
    const source = 'for i in range(100):\n    [i] * 500000 => xs\nlen("x" * 5000000) ^0';
    expect((await spawn(source, { limits: { memoryMb: 32 } })).output).toBe('5000000\n');
  });

  test('covers compiling', async () => {
    const error = await failureOf(() => spawn('1 => x\n'.repeat(1_400_000), { limits: { memoryMb: 8 } }));
    expect(error.limit).toBe('memoryMb');
  });
});

describe('the worker', () => {
  test('has a stack for deep recursion', async () => {
    const source = 'def down(n):\n    return n == 0 ? 0 : 1 + down(n - 1)\ndown(20000) ^0';
    expect((await spawn(source, { limits: { depth: 30_000 } })).output).toBe('20000\n');
  });

  test('can be closed, in the middle of a call too', async () => {
    const result = await spawn('1 ^0', { globals: { never }, limits: UNLIMITED });
    const failure = failureOf(() => result.call('never'));
    await later();
    await result.close();
    expect((await failure).message).toBe('the result has been closed');
    await expect(result.get('x')).rejects.toThrow('closed');
    expect(result.output).toBe('1\n');
  });

  test('ends when nothing can reach it, and never keeps the process alive', async () => {
    const printed = await inNode(
      `import { spawn } from 'eml-ts/node';
      import { setTimeout as pause } from 'node:timers/promises';
      let alive = 0;
      process.on('worker', (worker) => { alive++; worker.on('exit', () => alive--); });
      const options = { signal: new AbortController().signal, globals: { f: async () => 1 } };
      const kept = await (async () => {
        await spawn('1 / 0', options).catch(() => {});
        await spawn('f()', options);
        return (await spawn('abs => g', options)).get('g');
      })();
      while (alive > 1) { await pause(10); gc(); }
      console.log(await kept(-4));`,
      ['--expose-gc'],
    );
    expect(printed).toBe('4\n');
  });

  test('loads an extension from its path, and refuses an object', async () => {
    const folder = folderWith({
      'x.mjs': "export default { name: 'x', builtins: { answer: { value: () => 42 } } };",
    });
    expect((await spawn('answer() ^0', { extensions: [join(folder, 'x.mjs')] })).output).toBe('42\n');
    await expect(spawn('', { extensions: [join(folder, 'y.mjs')] })).rejects.toThrow(InputError);
    await expect(spawn('', { extensions: [{ name: 'x' }] })).rejects.toThrow('give the path');
  });
});

describe('a project on disk', () => {
  test('runs with its modules and its eml.json', async () => {
    const folder = folderWith({
      'eml.json': '{ "extensions": ["pipeline"] }',
      'eml/main.eml': 'import util\nutil.n |> print',
      'eml/util.eml': Buffer.from('\uFEFF7 => n\r\n', 'utf16le'),
    });
    const project = loadProject(folder);
    expect(run(project.source, project).output).toBe('7\n');
    expect((await spawn(project.source, project)).output).toBe('7\n');
  });

  test('names the file that is missing or is not text', async () => {
    const folder = folderWith({ 'main.eml': 'import util', 'util.eml': Buffer.from([0x31, 0xff]) });
    expect(() => loadProject(join(folder, 'absent.eml'))).toThrow(/cannot read .*absent.eml: no such file/);
    const project = loadProject(folder);
    const error = await failureOf(() => spawn(project.source, project));
    expect(error).toMatchObject({
      kind: 'compile',
      position: { path: join(folder, 'util.eml'), line: 1, column: 2 },
    });
  });
});
