import { describe, expect, test } from 'vitest';
import { below, GREETER, hasPython, kindsIn, PYTHON, workspace } from '../sessions/support.js';
import { emlTs } from '../support/command.js';

/** A builtin that gives one answer in eml-ts and another in Python. */
function twoFaced(python) {
  const builtin = `{ value: () => 'js', python: ${JSON.stringify(`def side():\n    return ${python}`)} }`;
  return {
    'a.eml': 'side() ^0',
    'side.mjs': `export default { name: 'side', builtins: { side: ${builtin} } };`,
  };
}

test('a Python that is not 3.14 gets a warning', () => {
  const { command } = workspace({ ...GREETER, 'old.cjs': 'console.log("Python 3.9")' });
  const { stderr, stdout } = command(['verify', '--python', 'node old.cjs']);
  expect(stderr).toContain('warning: node old.cjs is Python 3.9');
  expect(stdout).toContain('CPython failed');
});

describe.skipIf(!hasPython)('--python', () => {
  test('passes P008', () => {
    expect(emlTs(['verify', '--python', PYTHON])).toMatchObject({ status: 0, stderr: '' });
  });

  test('does not take a path for its command', () => {
    const { stdout } = workspace({ ...below('a', GREETER), ...below('b', GREETER) }).verify('--python', 'a');
    expect(stdout).toBe('ok a/sessions/ada\n\n1 passed, 0 failed\n');
  });

  test('replays under the same rules as eml-ts', () => {
    const programs = {
      seeded: 'import random\nrandom.randint(1, 1000) ^0',
      clock: 'import time\ntime.sleep(5000)\n(time.time(), time.monotonic(), time.perf_counter()) ^0',
      badSleep: 'import time\ntime.sleep(-1)',
      eof: 'input("é😀> ")',
      exit: 'import sys\n(sys.argv, __name__) ^0("")\nsys.stderr.write("x")\nsys.exit(4)',
      foreign: 'import json\njson.loads("{")',
      depth:
        'def f(n):\n    try:\n        return f(n + 1)\n    except RecursionError:\n        return n\nf(0) ^0',
      'own/shadow': 'import random\nrandom.mine ^0',
      'set/extended': '7 // 2 ^0',
    };
    const { report } = workspace({
      ...Object.fromEntries(Object.entries(programs).map(([name, source]) => [`${name}.eml`, source])),
      ...Object.fromEntries(Object.keys(programs).map((name) => [`${name}.in`, ''])),
      'own/random.eml': '1 => mine',
      'set/eml.json': '{ "extensions": ["floor-division"] }',
    });
    expect(kindsIn(report('--python', '--update'))).toEqual(
      Object.fromEntries(Object.keys(programs).map((name) => [name, []])),
    );
  });

  test.each([
    ['"py"', 'js\n', 'CPython differs, while eml-ts matches the golden'],
    ['"py"', 'py\n', 'eml-ts differs, while CPython matches the golden'],
    ['"py"', 'other\n', 'eml-ts, CPython and the golden all differ'],
    ['"js"', 'other\n', 'the golden differs: CPython agrees with eml-ts'],
    ['hash("x")', 'js\n', 'under CPython, the screen depends on hash order'],
    ['[print("x" * 9999) for _ in iter(int, 1)]', 'js\n', 'CPython printed too much'],
  ])('says which side differs where Python gives %s and the golden %j', (python, golden, message) => {
    const { verify } = workspace({ ...twoFaced(python), 'a.out': golden });
    const { status, stdout } = verify('--extension', './side.mjs', '--python');
    expect(status).toBe(1);
    expect(stdout).toContain(message);
  });

  test('keeps --update from writing a golden that CPython contradicts', () => {
    const { verify, read } = workspace({ ...twoFaced('"py"'), 'a.out': 'py\n' });
    expect(verify('--extension', './side.mjs', '--update', '--python').status).toBe(1);
    expect(read('a.out')).toBe('py\n');
  });
});
