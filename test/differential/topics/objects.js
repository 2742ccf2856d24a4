/** The rarer kinds of value, in every operation that takes any value. */
import { guarded, probe, SHOW } from '../lines.js';
import { anything, argumentsFor, dict, iterable, list, shortStr, smallInt, str } from '../values.js';

const PRELUDE = `import collections
import json
import math
class Plain:
    def method(self):
        return 1
def function(x):
    return x
@cold
def cached(x):
    return [x]`;

const EXCEPTIONS =
  'Exception KeyError ValueError OSError StopIteration SystemExit ImportError AttributeError';

function rarity(chance) {
  return chance.oneOf(
    () => `${chance.word(EXCEPTIONS)}(${argumentsFor(chance, '?ee')})`,
    () => `${chance.word('iter enumerate zip')}(${iterable(chance)})`,
    () =>
      chance.pick([
        `reversed(${list(chance)})`,
        `map(repr, ${list(chance)})`,
        `filter(None, ${list(chance)})`,
      ]),
    () => `collections.deque(${list(chance)})`,
    () => `collections.Counter(${shortStr(chance)})`,
    () => `collections.defaultdict(int, ${dict(chance)})`,
    () => `${str(chance)}.encode()`,
    () => chance.word('Plain Plain() Plain().method function cached object() [].append str.upper ValueError'),
  );
}

/** Never a large int: CPython would go on repeating a deque until its memory ran out. */
function partner(chance) {
  const value = anything(chance);
  return /^\(?-?\d+\)?$/.test(value) ? smallInt(chance) : value;
}

const USES = `a+b a-b a*b a/b a==b a!=b a<b a>=b a[b] a[0] a[1:] a(b) len(a) bool(a) str(a) ascii(a) int(a) float(a)
  abs(a) round(a) list(a) tuple(a) dict(a) sorted(a) sum(a) min(a) reversed(a) next(a) format(a,"5") callable(a)
  isinstance(b,type(a)) type(a).__name__ a.missing a.args a.__name__ len({a:1}) "".join(a) "%d"%a "%s"%a [1,2][a]
  json.dumps(a) math.floor(a) cached(a) function(a)==a`;

export function objects(chance) {
  const use = () =>
    chance.happens(0.8)
      ? probe(chance.happens(0.08) ? 'b in a' : chance.word(USES))
      : guarded(chance.pick(['a += b', 'a -= b', 'a *= b', `b => a[${smallInt(chance)}]`]), 'show(a)');
  const step = () => {
    const operands = [rarity(chance), chance.pick([rarity, partner])(chance)];
    if (chance.happens(0.2)) operands.reverse();
    return [`${operands[0]} => a`, `${operands[1]} => b`, use()];
  };
  return [PRELUDE, SHOW, chance.some(10, 16, step)];
}
