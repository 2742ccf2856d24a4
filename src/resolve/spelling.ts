/** Longer names are not compared, which bounds the cost of each comparison. */
const MAX_LENGTH = 40;

/** The candidate that the name is most likely a slip for, if any is near enough. */
export function closestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > MAX_LENGTH) return undefined;
  let best: string | undefined;
  let limit = Math.floor(name.length / 3);
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) > limit) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance > limit) continue;
    best = candidate;
    limit = distance - 1;
  }
  return best;
}

export function didYouMean(name: string): string {
  return `Did you mean '${name}'?`;
}

/** The name that such a hint suggests. */
export function suggestedBy(hint: string): string | undefined {
  return /^Did you mean '([\w.]+)'\?/.exec(hint)?.[1];
}

/** An edit inserts, deletes or replaces a character, or swaps two neighbours. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, replaced, swapped);
    }
  }
  return rows[a.length][b.length];
}
