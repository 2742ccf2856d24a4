/**
 * A program is a `source`, and may have `modules` and `extensions`.
 * An outcome is the `output` of a run and at most one of: the `exception` that ended it, as "Type: message"; what
 * was `unsupported`; a `fault`, such as a crash or a limit.
 */
import { WAYS } from '../support/ways.js';

const LIMITS = { steps: 5_000_000, timeMs: Infinity };

function outcomeOfFailure(error) {
  const { kind, output = '', exception, exitCode = '', construct } = error;
  if (kind === 'exception')
    return { output, exception: `${exception.type.split('.').at(-1)}: ${exception.message || exitCode}` };
  return kind === 'unsupported' ? { output, unsupported: construct } : { output, fault: String(error) };
}

/** An outcome for each way to run the program, named as its `way`. `eml` is the package's exports. */
export async function outcomesOf(eml, { source, ...options }) {
  let script;
  const outcomes = [];
  for (const way of WAYS) {
    try {
      script ??= eml.compile(source, options);
      const { output } = await way.run(script, { files: {}, limits: LIMITS });
      outcomes.push({ way: way.name, output });
    } catch (error) {
      outcomes.push({ way: way.name, ...outcomeOfFailure(error) });
    }
  }
  return outcomes;
}

/** Also leaves out the path in the repr of a module. */
export const withoutAddresses = (text) =>
  text.replace(/ at 0x[0-9a-f]+>/g, ' at 0x…>').replace(/(<module '[\w.]+') from '[^']*'>/g, '$1>');

function transcript({ output, exception, fault }) {
  const lines = withoutAddresses(output).split('\n');
  return [...lines, `(${withoutAddresses(fault ?? exception ?? 'the end')})`];
}

/**
 * The verdict is "agrees", "differs" with the first line that does, or "unsupported" with the construct. A run
 * that stops as unsupported must still agree up to there, and a fault agrees with nothing.
 */
export function compare(ours, theirs) {
  const actual = transcript(ours);
  const expected = transcript(theirs);
  const fault = ours.fault ?? theirs.fault;
  if (fault) return { verdict: 'differs', expected: expected.at(-1), actual: actual.at(-1), isFault: true };
  // The last two are the unfinished line and the ending.
  const compared = ours.unsupported ? actual.length - 2 : Math.max(actual.length, expected.length);
  for (let line = 0; line < compared; line++) {
    if (actual[line] !== expected[line])
      return { verdict: 'differs', expected: expected[line], actual: actual[line] };
  }
  return ours.unsupported ? { verdict: 'unsupported', construct: ours.unsupported } : { verdict: 'agrees' };
}
