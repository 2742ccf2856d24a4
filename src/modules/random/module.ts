/** The module `random`, whose functions are the methods of one hidden `Random`. */
import { BoundBuiltin, Method, typeTable } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { Float } from '../../runtime/numbers/float.js';
import type { Thread } from '../../runtime/thread.js';
import type { None, Value } from '../../runtime/values/value.js';
import { binomialvariate } from './binomial.js';
import * as distributions from './distributions.js';
import { Generator, randomType } from './generator.js';
import { getrandbits, randbytes, randint, randrange } from './numbers.js';
import { keyOf } from './seed.js';
import { choice, choices, sample, shuffle } from './sequences.js';
import { getstate, setstate } from './state.js';
import type { LibraryModule } from '../library-module.js';

const SEED_VERSION = 2;

function construct(this: Thread, value: Value = null): Generator {
  return new Generator(keyOf(this, value, SEED_VERSION));
}

function seed(this: Thread, self: Generator, value: Value = null, version: Value = SEED_VERSION): None {
  self.reseed(keyOf(this, value, version));
  return null;
}

const randomTable = typeTable<Generator>(randomType, {
  construct: inPython(construct, 'cls, x=', { name: 'Random.__init__' }),
  methods: {
    betavariate: inPython(distributions.betavariate, 'self, alpha, beta'),
    binomialvariate: inPython(binomialvariate, 'self, n=, p='),
    choice: inPython(choice, 'self, seq'),
    choices: inPython(choices, 'self, population, weights=, *, cum_weights=, k='),
    expovariate: inPython(distributions.expovariate, 'self, lambd='),
    gammavariate: inPython(distributions.gammavariate, 'self, alpha, beta'),
    gauss: inPython(distributions.gauss, 'self, mu=, sigma='),
    getrandbits: [getrandbits, 1],
    getstate: inPython(getstate, 'self'),
    lognormvariate: inPython(distributions.lognormvariate, 'self, mu, sigma'),
    normalvariate: inPython(distributions.normalvariate, 'self, mu=, sigma='),
    paretovariate: inPython(distributions.paretovariate, 'self, alpha'),
    randbytes: inPython(randbytes, 'self, n'),
    randint: inPython(randint, 'self, a, b'),
    random: [(self) => new Float(self.fraction()), 0],
    randrange: inPython(randrange, 'self, start, stop=, step='),
    sample: inPython(sample, 'self, population, k, *, counts='),
    seed: inPython(seed, 'self, a=, version='),
    setstate: inPython(setstate, 'self, state'),
    shuffle: inPython(shuffle, 'self, x'),
    triangular: inPython(distributions.triangular, 'self, low=, high=, mode='),
    uniform: inPython(distributions.uniform, 'self, a, b'),
    vonmisesvariate: inPython(distributions.vonmisesvariate, 'self, mu, kappa'),
    weibullvariate: inPython(distributions.weibullvariate, 'self, alpha, beta'),
  },
});

function setUp(thread: Thread): Record<string, Value> {
  const generator = construct.call(thread, thread.host.seed);
  const members: Record<string, Value> = { Random: randomType };
  for (const [name, member] of randomTable.members) {
    if (member instanceof Method) members[name] = new BoundBuiltin(member, generator);
  }
  return members;
}

export const randomModule: LibraryModule = { setUp, tables: [randomTable] };
