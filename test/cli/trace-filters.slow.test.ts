import { expect, test } from 'vitest';
import { workspace } from '../sessions/support.js';

const NESTED = {
  'main.eml': 'import shop\nshop.outer(1) => x\n1 / 0',
  'shop.eml': 'def inner(n):\n    return n\ndef outer(n):\n    inner(n) => m\n    return m',
};

function eventsOf(files, ...args) {
  const { stdout } = workspace(files).command(['trace', ...args]);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('--only chooses types, and --places says where each event was', () => {
  expect(eventsOf(NESTED, '.', '--only', 'call,eml:assign', '--places')).toMatchObject([
    { seq: 1, fn: 'outer', module: 'main', line: 2 },
    { seq: 2, fn: 'inner', module: 'shop', line: 4 },
    { seq: 3, name: 'm', module: 'shop', line: 4 },
    { seq: 4, name: 'x', module: 'main', line: 2 },
  ]);
});

test('--depth keeps each call with its return, and the end of the run', () => {
  const types = eventsOf(NESTED, '.', '--depth', '0').map(({ type }) => type.slice(4));
  expect(types).toEqual(['run:start', 'call', 'return', 'assign', 'run:error']);
});

test("--session prints that session's screen", () => {
  const { command, read } = workspace({
    'eml/main.eml':
      'import random\nimport sys\nimport time\ntime.sleep(999)\n(input(), random.Random().random(), time.time(), sys.argv) ^0',
  });
  command(['record', 'a', '--seed', '3', '--', 'x'], { input: 'typed\n' });
  expect(command(['trace', '--session', 'a', '-o', 't.jsonl']).stdout).toBe(read('sessions/a.out'));
});

test.each([
  [['.', '--only', 'cal'], 'No event is called "cal"'],
  [['.', '--depth', '-1'], 'Give a whole number'],
  [['.', '--session', 'none'], 'there is no session none'],
  [['.', '--session', 'a', '-o', 'sessions/a.out'], 'sessions/a.out'],
  [[], 'name the program'],
])('%j cannot start', (args, message) => {
  const { command } = workspace({ ...NESTED, 'sessions/a.in': '', 'sessions/a.out': '' });
  expect(command(['trace', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a temporal loop that runs out of time has two anomalies', () => {
  const main =
    '@temporal_loop(max_wait=2, check_interval=2.5, timeout_action="return")\nasync def f():\n    await temporal_wait(False, "c")\nrun_temporal(f)';
  const events = eventsOf(
    { 'main.eml': main, 'sessions/a.in': '' },
    '--session',
    'a',
    '--only',
    'temporal,run:done',
  );
  expect(events.map((event) => Object.entries(event).slice(6).flat().join(' '))).toEqual([
    'fn f max_wait 2 check_interval 2.5',
    'name c check_interval 2.5 polls 1 seconds 2',
    'name c ok false polls 2',
    'fn f ok false name c polls 2',
    'ok true outputs 0 anomalies 2',
  ]);
});

test("Python's forms of function are traced as they were written", () => {
  const main = [
    'class A:',
    '    @staticmethod',
    '    def each(a, *rest, k=1):',
    '        yield a',
    'A.each(1, 2)',
    '(lambda x: x)(5)',
  ].join('\n');
  expect(
    eventsOf({ 'main.eml': main }, '.', '--extension', 'python', '--only', 'call,return', '--places'),
  ).toMatchObject([
    { fn: 'A.each', args: ['1', '(2,)', '1'], line: 5 },
    { value: '<generator object A.each>', line: 3 },
    { fn: '<lambda>', args: ['5'] },
    { value: '5', line: 6 },
  ]);
});
