import { outcomeOfCommand } from './command.js';
import { compare, outcomesOf } from './compare.js';
import { projectionOf } from './cpython.js';
import { knownDifference } from './known-differences.js';

/**
 * Runs the program in every way, and in CPython. The result is that of `compare` for the worst of them, with its
 * `way`; or its verdict is "known", with the documented difference as its `construct`.
 */
export async function judge(eml, python, program, { usesCommand = false } = {}) {
  let projection;
  try {
    projection = projectionOf(eml, program);
  } catch (error) {
    return {
      verdict: 'differs',
      expected: '(a projection)',
      actual: `(${error})`,
      isFault: true,
      way: 'transpile',
    };
  }
  const running = python.run(...projection);
  const outcomes = await outcomesOf(eml, program);
  if (usesCommand) outcomes.push(outcomeOfCommand(program));
  const theirs = await running;
  const results = outcomes.map((ours) => {
    const result = compare(ours, theirs);
    const construct = result.verdict === 'differs' && knownDifference(program.source, ours, theirs);
    return construct ? { verdict: 'known', construct } : { ...result, way: ours.way };
  });
  return results.find(({ verdict }) => verdict === 'differs') ?? results[0];
}
