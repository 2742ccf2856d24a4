/** Ctrl-C, and what only a terminal shows. */
import { describe, expect, test } from 'vitest';
import { hasTerminal, start } from '../sessions/support.js';
import { folderWith } from '../support/command.js';

const CTRL_C = '\u0003';
const CTRL_D = '\u0004';

function play(source, { args = ['run', 'main.eml'], files = {}, ...options } = {}) {
  const main = `import sys\nimport time\ndef say(text):\n    text ^0\n    sys.stdout.flush()\n${source}`;
  return start(args, { cwd: folderWith({ 'main.eml': main, ...files }), ...options });
}

const WAITS = [
  ['a busy loop', 'while True:\n            pass'],
  ['a builtin', 'sum(range(10^15))'],
  ['a prompt', 'input()'],
  ['a sleep', 'time.sleep(1000)'],
];
const handling = (wait, condition = 'for turn in [1]') => `${condition}:
    try:
        say("ready")
        ${wait}
    except KeyboardInterrupt:
        say("caught")
    finally:
        say("finally")`;

describe('Ctrl-C', () => {
  test.each(WAITS)('in %s is seen by except and finally', async (_, wait) => {
    const { child, shown, ended } = play(handling(wait));
    await shown(/ready/);
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 0, output: 'ready\ncaught\nfinally\n' });
  });

  test.each(WAITS)('a second time ends %s that ignores the first', async (_, wait) => {
    const { child, shown, ended } = play(handling(wait, 'while True'));
    await shown(/ready/);
    child.kill('SIGINT');
    await shown(/finally\nready/);
    child.kill('SIGINT');
    expect(await ended).toEqual({
      status: 130,
      output: expect.stringMatching(/^ready\ncaught\nfinally\nready\nTraceback[^]*KeyboardInterrupt\n$/),
    });
  });

  test('is a first one again once a line has been typed, and loses no input', async () => {
    const { child, shown, ended } = play(handling('say(input())', 'for turn in [1:4]'));
    for (const line of ['one', 'two']) {
      await shown(line === 'one' ? /ready\n$/ : /one\nfinally\nready\n$/);
      child.kill('SIGINT');
      await shown(/caught\nfinally\nready\n$/);
      child.stdin.write(`${line}\n`);
    }
    expect(await ended).toEqual({
      status: 0,
      output: expect.stringMatching(/caught\nfinally\nready\ntwo\nfinally\n$/),
    });
  });

  test('ends a run that is stuck in JavaScript', async () => {
    const extension =
      "export default { name: 'x', builtins: { hang: { value() { console.log('stuck'); for (;;); } } } };";
    const { child, shown, ended } = play('hang()', {
      args: ['run', '.', '--extension', './x.mjs'],
      files: { 'x.mjs': extension },
    });
    await shown(/stuck/);
    const pressing = setInterval(() => child.kill('SIGINT'), 200);
    const { status } = await ended.finally(() => clearInterval(pressing));
    expect(status ?? child.signalCode).toBeOneOf([130, 'SIGINT']);
  });

  test('spoils a recording, even if the program catches it', async () => {
    const { child, shown, ended } = play(handling('input()'), { args: ['record', 'a'] });
    await shown(/ready/);
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 130, output: expect.stringContaining('nothing was saved') });
  });
});

describe.skipIf(!hasTerminal)('at a terminal', () => {
  test("text goes both ways through Node's own streams", async () => {
    const spy = `if (require('node:worker_threads').isMainThread) {
      const write = process.stdout.write.bind(process.stdout);
      process.stdout.write = (text, done) => write('<' + text + '>', done);
      process.on('exit', () => write('read ' + process.stdin.bytesRead));
    }`;
    const options = {
      files: { 'spy.cjs': spy },
      env: { NODE_OPTIONS: '--require ./spy.cjs' },
      atTerminal: true,
    };
    const { child, shown, ended } = play('input("é? ") * 2 ^0("")', options);
    await shown(/é\? /);
    child.stdin.write('Σ\n');
    expect((await ended).output).toBe('<é? >Σ\r\n<ΣΣ>read 3');
  });

  test('a program can read on after Ctrl-D and Ctrl-C', async () => {
    const source =
      'for turn in [1:3]:\n    try:\n        input("%d? " % turn) * 2 ^0\n    except BaseException as e:\n        repr(e) ^0';
    const { child, shown, ended } = play(source, { atTerminal: true });
    for (const [index, keys] of [CTRL_D, CTRL_C, 'a\n'].entries()) {
      await shown(`${index + 1}? `);
      child.stdin.write(keys);
    }
    expect(await ended).toEqual({
      status: 0,
      output: expect.stringMatching(/EOFError.*KeyboardInterrupt.*aa/s),
    });
  });

  test('the REPL takes a paste whole, and keeps its variables through Ctrl-C', async () => {
    const { child, shown, ended } = play('', { args: [], env: { EML_HISTORY: 'history' }, atTerminal: true });
    await shown(/eml> /);
    child.stdin.write(
      'def f(s):\r    s + "!" => t\r\r    return t * 2\r\rinput() => n\rAda\rf(n)\rinput("? ") => m\rBo',
    );
    await shown(/'Ada!Ada!'\r\n\? Bo$/);
    child.stdin.write('b\r');
    await shown(/Bob\r\n.*eml> /);
    child.stdin.write('while True:\r  n * 3 ^0\r  import time\r  time.sleep(100)\r\r');
    await shown(/AdaAdaAda/);
    child.stdin.write(CTRL_C);
    await shown(/KeyboardInterrupt.*eml> /s);
    child.stdin.write(`f(m)\r${CTRL_D}`);
    const { status, output } = await ended;
    expect([status, output]).toEqual([0, expect.stringContaining("'Bob!Bob!'")]);
    expect(output).not.toMatch(/error/i);
  });
});
