/** The "Did you mean" of an unexpected keyword. It is part of the message, so it must be CPython's choice. */

const EDIT_COST = 2;
const CASE_COST = 1;
/** CPython compares no longer names. */
const MAX_LENGTH = 40;

/** The first of the nearest candidates, if no more than about a third of the letters must change. */
export function suggestionFor(name: string, candidates: readonly string[]): string | undefined {
  let best: string | undefined;
  let bestCost = Infinity;
  for (const candidate of candidates) {
    if (candidate === name || Math.max(name.length, candidate.length) > MAX_LENGTH) continue;
    const cost = costOfChange(name, candidate);
    if (cost >= bestCost || cost > ((name.length + candidate.length + 3) * EDIT_COST) / 6) continue;
    best = candidate;
    bestCost = cost;
  }
  return best;
}

function costOfChange(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column * EDIT_COST);
  for (const letter of from) {
    const above = row;
    row = [above[0] + EDIT_COST];
    for (let column = 0; column < to.length; column++) {
      const replaced = above[column] + costOfReplacing(letter, to[column]);
      row.push(Math.min(replaced, above[column + 1] + EDIT_COST, row[column] + EDIT_COST));
    }
  }
  return row[to.length];
}

function costOfReplacing(a: string, b: string): number {
  return a === b ? 0 : a.toLowerCase() === b.toLowerCase() ? CASE_COST : EDIT_COST;
}
