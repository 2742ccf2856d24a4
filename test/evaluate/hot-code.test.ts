import { expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { emlTs, folderWith } from '../support/command.js';

test('an error in hot code has the traceback that it has in cold code', () => {
  const program = (turns) => `class Share:
    def __truediv__(self, n):
        return split(100, n)
def split(total, n):
    return total / n
${turns} => turns
for i in [0:turns]:
    Share() / (turns - i) => part
`;
  const [cold, hot] = [2, 300_000].map(
    (turns) => emlTs(['run', 'main.eml'], { cwd: folderWith({ 'main.eml': program(turns) }) }).stderr,
  );
  expect(cold).toMatch(/line 8, in <module>[^]*line 3, in __truediv__[^]*line 5, in split/);
  expect(hot).toBe(cold);
});

test('a long chain of functions that all become hot at once needs no more stack', () => {
  const chain = Array.from({ length: 700 }, (_, index) => `def f${index}():\n    return f${index + 1}()\n`);
  const source = `${chain.join('')}def f700():\n    return 1\nsum([f0() for i in [1:1100]]) ^0`;
  expect(run(source, { limits: { timeMs: Infinity } }).output).toBe('1100\n');
});

test('a hot loop whose body is cut into parts still breaks, continues and returns', () => {
  const addTwenty = '        total + i * 2 - i - i + 1 => total\n'.repeat(20);
  const source = `def f(stop):
    0 => total
    for i in [1:9000]:
${addTwenty}        if i % 2 == 0:
            continue
${addTwenty}        if i == stop:
            return total
${addTwenty}        if i == 8001:
            break
    return 0 - total
[f(7001), f(0)] ^0`;
  expect(run(source).output).toBe(`[${3500 * 80 + 40}, ${-(4000 * 80 + 60)}]\n`);
});
