/** What compiled code shows of the matches that it can make, so that the matcher need not try the others. */
import type { Thread } from '../../runtime/thread.js';
import { CharacterSet, only } from './character-set.js';
import { Op, UNBOUNDED, type Instruction } from './program.js';

/** How many instructions are read to learn which characters can come next. */
const MAX_FORESIGHT = 128;

/** The instructions of which one must take the next character if the code from `start` is to succeed, where that is plain. */
export function firstTakers(
  thread: Thread,
  code: readonly Instruction[],
  start: number,
): Instruction[] | undefined {
  const takers: Instruction[] = [];
  const reached = new Set([start]);
  for (const index of reached) {
    thread.step();
    const { op, target, min } = code[index];
    if (reached.size > MAX_FORESIGHT || op >= Op.Commit || op === Op.Reference) return undefined;
    const takes = op <= Op.TakeMore;
    if (takes) takers.push(code[index]);
    if (target > 0) reached.add(target);
    const leaps = op === Op.Jump || (op === Op.Enter && target > 0);
    if (!leaps && op > Op.Set && !(takes && min > 0)) reached.add(index + 1);
  }
  return takers;
}

/** The characters that any of them takes. */
export function charactersOf(takers: readonly Instruction[]): CharacterSet {
  if (takers.length === 1) return takers[0].set ?? only(takers[0].value);
  return new CharacterSet((point) => takers.some(({ set, value }) => set?.has(point) ?? point === value));
}

/** Whether they plainly take no member of the set, as after the run of `\w+@`. */
export function takeNoneOf(takers: readonly Instruction[], set: CharacterSet): boolean {
  return takers.every(({ op, value }) => op === Op.Literal && !set.has(value));
}

/** See `Program.leadingRun`. A reference makes what follows depend on where the run began. */
export function leadingRun(code: readonly Instruction[]): CharacterSet | undefined {
  const run = code.find(({ op }, index) => op !== Op.Open && (op !== Op.Anchor || index > 0));
  const isEndless = run?.op === Op.Run && run.max === UNBOUNDED;
  return isEndless && code.every(({ op }) => op !== Op.Reference) ? run.set : undefined;
}
