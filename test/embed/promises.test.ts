import { expect, test } from 'vitest';
import { runAsync } from 'eml-ts';
import { failureOf, inNode } from './support.js';

test('no rejection from any callback ends the host', async () => {
  const code = `
    import { hostObject, run, runAsync } from 'eml-ts';
    import { spawn } from 'eml-ts/node';
    const fail = async () => { throw new Error('x'); };
    const cases = () => [
      ['f()', { globals: { f: fail } }],
      ['f()', { globals: { f: () => [fail(), { n: fail() }] } }],
      ['sorted([1], key=f)', { globals: { f: fail } }],
      ['o.p', { globals: { o: hostObject({ get p() { return fail(); } }, { members: ['p'] }) } }],
      ['input()', { input: fail }],
      ['1 ^0', { onOutput: fail }],
      ['import sys\\nsys.stderr.write("a")', { onErrorOutput: fail }],
      ['1', { observer: fail }],
      ['(', { observer: fail }],
      ['import m', { modules: fail }],
    ];
    for (const start of [run, runAsync])
      for (const [source, options] of cases()) await (async () => start(source, options))().catch(() => {});
    await spawn(...cases()[1]).catch(() => {});
    setTimeout(() => console.log('alive'), 20);`;
  expect(await inNode(code)).toBe('alive\n');
});

test.each(['onOutput', 'observer'])('runAsync rejects as the promise of %s does', async (option) => {
  const thrown = new Error('full');
  const callback = () => new Promise((_, reject) => setTimeout(reject, 5, thrown));
  expect(await failureOf(() => runAsync('1 ^0', { [option]: callback }))).toBe(thrown);
});

test("a signal ends the wait for output, and its reason is the error's cause", async () => {
  const signal = AbortSignal.timeout(20);
  const error = await failureOf(() => runAsync('1 ^0', { onOutput: () => new Promise(() => {}), signal }));
  expect([error.limit, error.cause]).toEqual(['signal', signal.reason]);
});

test("a script's own then is never awaited", async () => {
  const result = await runAsync('def f():\n    return {"then": f}');
  await expect(result.callAsync('f')).rejects.toThrow("under 'then'");
});
