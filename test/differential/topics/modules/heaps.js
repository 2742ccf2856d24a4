/** The modules `heapq` and `bisect`: the order of the list after each step, and each comparison. */
import { probe, SHOW } from '../../lines.js';
import { callFrom, number, scalar, shortStr, smallInt } from '../../values.js';

const MISUSE = `heapq.heappush:le heapq.heappop:l heapq.heapify:l heapq.heapreplace:le heapq.nsmallest:kq?g
  heapq.nlargest:kq?g heapq.merge:?ll bisect.bisect_left:le?kk bisect.bisect:se?kk bisect.insort:le?kk`;

const NOISY = `class Noisy:
    def __init__(self, n):
        n => self.n
    def __lt__(self, other):
        print(self.n, "<", other.n)
        return self.n < other.n
    def __repr__(self):
        return str(self.n)`;

const ITEMS = [
  smallInt,
  number,
  scalar,
  (chance) => `Noisy(${smallInt(chance)})`,
  (chance) => `(${smallInt(chance)}, ${shortStr(chance)})`,
  (chance) => `(${number(chance)}, ${smallInt(chance)}, Noisy(${smallInt(chance)}))`,
];

export function heaps(chance) {
  const kind = chance.pick(ITEMS);
  const item = () => kind(chance);
  const items = () => `[${chance.some(0, 9, item).join(', ')}]`;
  const suffix = chance.maybe(0.4, '_max');
  const key = () => chance.maybe(0.4, ', key=repr');
  const step = () =>
    chance.oneOf(
      () => `heapq.heap${chance.word('push push pushpop replace')}${suffix}(heap, ${item()})`,
      () => `heapq.heappop${suffix}(heap)`,
      () =>
        `heapq.${chance.word('nsmallest nlargest')}(${smallInt(chance)}, ${chance.word('heap iter(heap)')}${key()})`,
      () => `heapq.merge(heap, ${items()}, ${items()}${key()}, reverse=${chance.word('True False')})`,
      () => `bisect.${chance.word('bisect insort')}_${chance.word('left right')}(heap, ${item()}${key()})`,
    );
  return [
    'import bisect',
    'import heapq',
    SHOW,
    NOISY,
    `${items()} => heap`,
    probe(`heapq.heapify${suffix}(heap)`),
    chance.some(4, 10, () => [probe(step()), 'print(heap)']),
    chance.some(1, 3, () => probe(callFrom(chance, MISUSE))),
  ];
}
