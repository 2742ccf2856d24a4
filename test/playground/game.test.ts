import { expect, test, vi } from 'vitest';
import { Game } from '../../src/playground/model/game.js';
import { play } from '../../src/playground/worker/play.js';
import { record, verifyAll } from '../../src/playground/worker/sessions.js';
import { projectOf } from './projects.js';

/** Plays with the worker's code in this thread, and waits for each prompt unless told to type ahead. */
async function played(source, keys = [], { typesAhead = false } = {}) {
  const shown = { stdout: '', stderr: '', report: '' };
  let give;
  const player = {
    play: (project, seed, tell) =>
      play(
        { project, seed },
        { tell, read: () => new Promise((resolve) => ((give = resolve), tell({ asks: '' }))) },
      ),
    answer: ({ line }) => give(line),
    stop() {},
  };
  const game = new Game(projectOf(source), player, {
    write: (kind, text) => (shown[kind === 'typed' ? 'stdout' : kind] += text),
    report: (text) => (shown.report = text),
    show() {},
  });
  const settle = () => vi.waitUntil(() => game.state !== 'running', { interval: 1, timeout: 20_000 });
  game.start();
  for (const line of keys) {
    if (!typesAhead) await settle();
    game.type(line);
  }
  await settle();
  return { ...shown, state: game.state, game };
}

const recorded = (game, project = game.project) =>
  game.recording(project, async (typed) => record({ project, ...typed }));

const ECHO = 'while True:\n    input("> ") + "!" ^0\n';

test.each([false, true])('each line is shown once (typing ahead: %s)', async (typesAhead) => {
  const result = await played(ECHO, ['a', '', 'b'], { typesAhead });
  expect(result).toMatchObject({ state: 'waiting', stdout: '> a\na!\n> \n!\n> b\nb!\n> ' });
});

test('a program cannot tell that it was waiting', async () => {
  const source =
    'try:\n    input("> ")\nexcept BaseException:\n    "caught" ^0\nfinally:\n    "finally" ^0\n';
  expect(await played(source)).toMatchObject({ state: 'waiting', stdout: '> ' });
  expect(await played(source, ['x'])).toMatchObject({ state: 'finished', stdout: '> x\nfinally\n' });
});

test('the end of the input raises EOFError from then on', async () => {
  const source = 'try:\n    input("1> ")\nexcept EOFError:\n    input("2> ")\n';
  const { state, stdout, report } = await played(source, [null]);
  expect({ state, stdout }).toEqual({ state: 'failed', stdout: '1> 2> ' });
  expect(report).toMatch(/line 4.*EOFError: EOF when reading a line\n$/s);
});

test('standard error is shown once too, and an exit has no traceback', async () => {
  const source = 'import sys\nsys.stderr.write("oops")\ninput()\nsys.exit(3)\n';
  expect(await played(source, ['x'])).toMatchObject({ stderr: 'oops', report: 'Exited with status 3.\n' });
});

test('a stopped game takes no more lines', async () => {
  const { game } = await played(ECHO);
  game.stop();
  game.type('late');
  expect([game.state, game.played.lines]).toEqual(['stopped', []]);
});

test('a game with chance and sleep in it is recorded as it was seen, and verifies', async () => {
  const source =
    'import random\nimport time\nfor i in [1:2]:\n    input("> ")\n    time.sleep(0.001)\n    (random.random(), random.Random().random()) ^0\n';
  const { game, stdout } = await played(source, ['a', 'b']);
  const session = await recorded(game);
  expect(session).toEqual({ input: 'a\nb\n', expected: stdout, seed: game.played.seed });
  expect(await verifyAll({ ...game.project, sessions: [{ name: 'new', ...session }] })).toEqual([
    { passed: true, report: 'ok new\n' },
  ]);
});

test('reading the clock stands in the way of a session only if it shows', async () => {
  expect((await recorded((await played('import time\ntime.time()\n1 ^0')).game)).expected).toBe('1\n');
  expect((await recorded((await played('import time\ntime.time() ^0')).game)).refusal).toContain(
    'real clock',
  );
});

test('a game left at a prompt is recorded with its input ending there', async () => {
  const { game } = await played(ECHO, ['a']);
  expect((await recorded(game)).expected).toBe('> a\na!\n> \n[uncaught EOFError: EOF when reading a line]\n');
});

test('a game that would not verify is not recorded', async () => {
  const { game } = await played('{"a", "b", "c", "d"} ^0\n');
  expect((await recorded(game)).refusal).toContain('hash order');
  expect((await recorded((await played('input()', ['a'])).game, projectOf('pass'))).refusal).toContain(
    'unread',
  );
});
