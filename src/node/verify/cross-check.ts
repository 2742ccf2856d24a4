/** Compares three screens: the golden's, eml-ts's and CPython's. */
import { differenceOf, type LabelledScreen } from '../../sessions/difference.js';
import { expectedScreen } from '../../sessions/golden.js';
import type { Problem } from '../../sessions/result.js';
import type { Python, PythonRequest } from './python.js';

const HASH_SEEDS = [1, 2];

/** `screen` is eml-ts's. There is no problem if CPython prints the same, whatever the golden says. */
export async function crossCheck(
  python: Python,
  request: PythonRequest,
  screen: string,
): Promise<Problem | undefined> {
  const runs: LabelledScreen[] = [];
  const replays = HASH_SEEDS.map(async (seed) => ({ seed, run: await python.replay(request, seed) }));
  for (const { seed, run } of await Promise.all(replays)) {
    if ('failure' in run) return { kind: 'python', message: `CPython ${run.failure}` };
    runs.push({ label: `CPython with PYTHONHASHSEED=${seed}`, screen: run.screen });
  }
  const [first, second] = runs;
  return (
    problemOf('under CPython, the screen depends on hash order', first, second) ??
    problemOf(
      sideThatDiffers(request.golden, screen, first.screen),
      { label: 'eml-ts', screen },
      { label: 'CPython', screen: first.screen },
    )
  );
}

function sideThatDiffers(golden: string | undefined, ours: string, theirs: string): string {
  if (golden === undefined) return 'eml-ts and CPython differ';
  const matches = (screen: string): boolean => expectedScreen(golden, screen) === screen;
  if (matches(ours)) return 'CPython differs, while eml-ts matches the golden';
  if (matches(theirs)) return 'eml-ts differs, while CPython matches the golden';
  return 'eml-ts, CPython and the golden all differ';
}

function problemOf(message: string, first: LabelledScreen, second: LabelledScreen): Problem | undefined {
  const difference = differenceOf(first, second);
  if (!difference) return undefined;
  const { position, diff } = difference;
  return {
    kind: 'python',
    message: `${message}: see line ${position.line}, column ${position.column}`,
    position,
    diff,
  };
}
