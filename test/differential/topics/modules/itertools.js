/** The module `itertools`: each tool with any arguments, and pipelines that show how much of a source is read. */
import { guarded, probe, SHOW } from '../../lines.js';
import { callFrom, iterable, scalar, smallInt } from '../../values.js';

const TOOLS = `accumulate:q batched:qk chain:?qqq chain.from_iterable:q combinations:qk combinations_with_replacement:qk
  compress:qq count:?nn cycle:q dropwhile:gq filterfalse:gq islice:qk?kk pairwise:q permutations:q?k product:?qqq
  repeat:e?k starmap:gq takewhile:gq zip_longest:?qqq`;

const SOURCE = `def source(items):
    for item in items:
        print("read", item)
        yield item
    print("end")`;

function stage(chance, inner) {
  const size = chance.between(0, 4);
  const test = `lambda x: len(repr(x)) % 3 != ${chance.between(0, 2)}`;
  const other = `source(range(${size}))`;
  return chance.pick([
    `accumulate(${inner}, lambda a, b: (a, b)${chance.maybe(0.5, `, initial=${scalar(chance)}`)})`,
    `batched(${inner}, ${size}, strict=${chance.word('True False')})`,
    `chain(${other}, ${inner})`,
    `compress(${inner}, cycle(${other}))`,
    `${chance.word('dropwhile filterfalse takewhile')}(${test}, ${inner})`,
    `islice(${inner}, ${chance.some(1, 3, () => chance.word('None 1 2 3 5')).join(', ')})`,
    `pairwise(${inner})`,
    `product(${inner}, repeat=${size % 3})`,
    `zip_longest(${inner}, ${other}, fillvalue=${smallInt(chance)})`,
    `zip(*tee(${inner}, ${size}))`,
    `((key, list(islice(group, ${size}))) for key, group in groupby(${inner}, key=${test}))`,
  ]);
}

function pipeline(chance) {
  const digits = `source([${chance.some(0, 7, () => chance.word('0 1 1 2 10 None')).join(', ')}])`;
  const stages = chance.some(1, 3, () => null).reduce((inner) => stage(chance, inner), digits);
  return guarded(`${stages} => items`, 'print(next(items, "none"))', 'show(items)', 'show(items)');
}

export function itertools(chance) {
  const names = [...new Set(TOOLS.match(/\b\w+(?=:)/g))].filter((name) => name !== 'from_iterable');
  const grouped = () => probe(`[(key, list(run)) for key, run in groupby(${iterable(chance)})]`);
  return [
    `from itertools import groupby, tee, ${names.join(', ')}`,
    SHOW,
    SOURCE,
    chance.some(4, 8, () => probe(callFrom(chance, TOOLS))),
    chance.some(1, 3, () => pipeline(chance)),
    grouped(),
  ];
}
