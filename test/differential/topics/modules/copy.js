/** The module `copy`: a nest of every kind of container, whose shared parts are changed after it is copied. */
import { guarded } from '../../lines.js';
import { scalar } from '../../values.js';

const SETUP = `import copy
from collections import OrderedDict, defaultdict, deque, namedtuple
namedtuple("Pair", "a b") => Pair
class Box:
    def __init__(self, a, b):
        a, b => self.a, self.b
    def __repr__(self):
        return f"{type(self).__name__}({self.a!r}, {self.b!r})"
class Slotted:
    ("a", "b") => __slots__
    Box.__init__ => __init__
    Box.__repr__ => __repr__
class Hooked(Box):
    def __deepcopy__(self, memo):
        return Hooked(copy.deepcopy(self.a, memo), self.b)
class Stateful(Box):
    def __getstate__(self):
        return [self.b, self.a]
    def __setstate__(self, state):
        state => self.a, self.b
[] => shared`;

function nest(chance, depth) {
  if (depth === 0) return chance.happens(0.5) ? 'shared' : scalar(chance);
  const [a, b] = chance.some(2, 2, () => nest(chance, chance.between(0, depth - 1)));
  return chance.pick([
    `[${a}, ${b}]`,
    `(${a}, ${b})`,
    `{1: ${a}, (2,): ${b}}`,
    `deque([${a}, ${b}], ${chance.word('None 2')})`,
    `${chance.word('OrderedDict( defaultdict(list,')}a=${a}, b=${b})`,
    `${chance.word('Pair Box Slotted Hooked Stateful ValueError')}(${a}, ${b})`,
  ]);
}

export function copy(chance) {
  const trial = (turn) =>
    guarded(
      `${nest(chance, 3)} => original`,
      'copy.copy(original), copy.deepcopy([original, shared]) => shallow, deep',
      `shared.append(${turn})`,
      'deep[1].append("deep")',
      'print(repr(shallow), deep, shallow is original, deep[0] is original)',
    );
  return [SETUP, chance.some(3, 6, trial)];
}
