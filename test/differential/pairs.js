/** Counts the pairs of a parent node and its child in the programs that were generated. */
import { childrenOf, DECLARED_PAIRS } from '../support/tree-kinds.js';

/** Parents, and the children that the types allow them but no program that runs does. */
const IMPOSSIBLE = [
  [/^(?!(List|Tuple|Set|Call|Class|Unpack)$)/, /^Starred$/],
  [/^(?!Tuple$)/, /^SliceItem$/],
  [/^(Program|Function|Class)$/, /^(Break|Continue)$/],
  [/^(Program|Class)$/, /^Return$/],
  [/^Program$/, /^Nonlocal$/],
  [/^((List|Set|Dict)Comprehension|GeneratorExpression|Sum)$/, /^Yield/],
  // These would make an asynchronous generator.
  [/^(GeneratorExpression|Sum|Yield|YieldFrom)$/, /^Await$/],
  [/^Await$/, /^Yield/],
];

const isPossible = ([parent, child]) =>
  !IMPOSSIBLE.some((rule) => rule[0].test(parent) && rule[1].test(child));

const POSSIBLE = new Set(DECLARED_PAIRS.filter(isPossible).map((pair) => pair.join(' > ')));

export class Pairs {
  counts = new Map();

  /** A child in parentheses counts as a child of the node around them too. */
  add(node) {
    for (const child of childrenOf(node)) {
      for (let inner = child; inner; inner = inner.kind === 'Group' && inner.inner) {
        const pair = `${node.kind} > ${inner.kind}`;
        this.counts.set(pair, (this.counts.get(pair) ?? 0) + 1);
      }
      this.add(child);
    }
  }

  /** Adds the `counts` of another. */
  merge(counts) {
    for (const [pair, times] of counts) this.counts.set(pair, (this.counts.get(pair) ?? 0) + times);
  }

  missing() {
    return [...POSSIBLE].filter((pair) => !this.counts.has(pair));
  }

  listing() {
    return [...this.counts]
      .map(([pair, times]) => `${pair}: ${times}`)
      .sort()
      .join('\n');
  }

  summary() {
    return `${POSSIBLE.size - this.missing().length} of ${POSSIBLE.size} possible pairs of parent and child occurred`;
  }
}
