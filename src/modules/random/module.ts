/** The module `random`, whose functions are the methods of one hidden `Random`. */
import { writtenInPython, type Wording } from '../../runtime/calls/arity.js';
import { BoundBuiltin, Method, typeTable } from '../../runtime/calls/builtin.js';
import { Float } from '../../runtime/numbers/float.js';
import type { Thread } from '../../runtime/thread.js';
import type { None, Value } from '../../runtime/values/value.js';
import { Generator, randomType } from './generator.js';
import { gauss, getrandbits, randint, randrange, uniform } from './numbers.js';
import { keyOf } from './seed.js';
import { choice, choices, sample, shuffle } from './sequences.js';
import type { LibraryModule } from '../library-module.js';

const SEED_VERSION = 2;

function construct(this: Thread, value: Value = null): Generator {
  return new Generator(keyOf(this, value, SEED_VERSION));
}

function seed(this: Thread, self: Generator, value: Value = null, version: Value = SEED_VERSION): None {
  self.reseed(keyOf(this, value, version));
  return null;
}

function method(...required: string[]): Wording {
  return writtenInPython(required, 1);
}

const initializer: Wording = (signature, given) =>
  method()({ ...signature, qualifiedName: 'Random.__init__' }, given);

const randomTable = typeTable<Generator>(randomType, {
  construct: [construct, 0, 1, initializer],
  methods: {
    choice: [choice, 1, 1, method('seq')],
    choices: [choices, 1, 2, method('population')],
    gauss: [gauss, 0, 2, method()],
    getrandbits: [getrandbits, 1],
    randint: [randint, 2, 2, method('a', 'b')],
    random: [(self) => new Float(self.fraction()), 0],
    randrange: [randrange, 1, 3, method('start')],
    sample: [sample, 2, 2, method('population', 'k')],
    seed: [seed, 0, 2, method()],
    shuffle: [shuffle, 1, 1, method('x')],
    uniform: [uniform, 2, 2, method('a', 'b')],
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
