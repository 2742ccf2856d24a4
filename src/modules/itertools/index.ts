/** The module `itertools`. */
import { expected } from '../../runtime/calls/arity.js';
import { functions, typeTable, type Entry, type Native } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import type { ModuleFactory } from '../../runtime/library.js';
import type { LibraryModule } from '../library-module.js';
import { combinationsWithGap, permutations, product } from './combinatoric.js';
import {
  accumulate,
  batched,
  chain,
  chainType,
  flatten,
  pairwise,
  starmap,
  zipLongest,
} from './combining.js';
import { count, countType, cycle, repeat, repeatType } from './infinite.js';
import { compress, dropwhile, filterfalse, islice, takewhile } from './selecting.js';
import { groupby, tee, teeType, type Tee } from './splitting.js';
import { toolTable } from './tool.js';

function counting(min: number, max = min): (run: Native) => Entry<Native> {
  return (run) => [run, min, max, expected];
}

function taking(parameters: string): (run: Native) => Entry<Native> {
  return (run) => inC(run, parameters);
}

const tools = [
  toolTable('accumulate', accumulate, taking('iterable, func=, *, initial=')),
  toolTable('batched', batched, taking('iterable, n, *, strict=')),
  toolTable('combinations', combinationsWithGap(1), taking('iterable, r')),
  toolTable('combinations_with_replacement', combinationsWithGap(0), taking('iterable, r')),
  toolTable('compress', compress, taking('data, selectors')),
  toolTable('cycle', cycle, counting(1)),
  toolTable('dropwhile', dropwhile, counting(2)),
  toolTable('filterfalse', filterfalse, counting(2)),
  toolTable('groupby', groupby, taking('iterable, key=')),
  toolTable('islice', islice, counting(2, 4)),
  toolTable('pairwise', pairwise, counting(1)),
  toolTable('permutations', permutations, taking('iterable, r=')),
  toolTable('product', product, taking('*iterables, repeat=')),
  toolTable('starmap', starmap, counting(2)),
  toolTable('takewhile', takewhile, counting(2)),
  toolTable('zip_longest', zipLongest, taking('*iterables, fillvalue=, **others')),
  typeTable(chainType, { construct: [chain, 0, Infinity], statics: { from_iterable: [flatten, 1] } }),
  typeTable(countType, { construct: inC(count, 'start=, step=') }),
  typeTable(repeatType, {
    construct: inC(repeat, 'object, times='),
  }),
];

const setUp: ModuleFactory = () => ({
  ...Object.fromEntries(tools.map(({ type }) => [type.shortName, type])),
  ...functions({ tee: [tee, 1, 2] }, 'itertools'),
});

export const itertoolsModule: LibraryModule = {
  setUp,
  tables: [...tools, typeTable<Tee>(teeType, { methods: { __copy__: [(self) => self.branch(), 0] } })],
};
