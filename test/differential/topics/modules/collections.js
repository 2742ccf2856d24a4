/** `OrderedDict` and `namedtuple`. */
import { guarded, probe, SHOW } from '../../lines.js';
import { anything, callFrom, dict, scalar } from '../../values.js';

const ORDERED =
  'popitem:?b pop:e?e setdefault:e?e update:?q move_to_end:e?b copy: keys: items: values: get:e';
const NAMED = '_asdict: _make:q count:e index:e';
const FIELDS = 'x y x z w _a def 1 count';

function orderedDict(chance) {
  const key = () => chance.between(0, 5);
  const step = () =>
    chance.oneOf(
      () => guarded(`${scalar(chance)} => a[${key()}]`),
      () => guarded(`del a[${key()}]`),
      () => probe(`a.move_to_end(${key()}, last=${chance.word('True False')})`),
      () => probe(`a.${callFrom(chance, ORDERED)}`),
      () =>
        probe(
          `[a.${chance.word('move_to_end pop get setdefault')}(${chance.word('k 1')}) for k in ${chance.word('a reversed(a)')}]`,
        ),
      () =>
        probe(
          `a ${chance.word('== != |')} ${chance.pick(['b', 'dict(b)', 'OrderedDict(reversed(a.items()))', dict(chance)])}`,
        ),
    );
  return [
    'OrderedDict.fromkeys(range(4)) => a',
    'a.copy() => b',
    chance.some(5, 12, () => [step(), 'print(a)']),
  ];
}

function namedTuple(chance) {
  const fields = chance.some(0, 3, () => chance.word(FIELDS));
  const options = chance.maybe(0.7, ', rename=True') + chance.maybe(0.3, `, defaults=[${scalar(chance)}]`);
  const use = () =>
    chance.oneOf(
      () => `p.${callFrom(chance, NAMED)}`,
      () => `p._replace(${chance.word('x y _1')}=${scalar(chance)})`,
      () => `p ${chance.word('+ == <')} ${chance.pick(['p', anything(chance)])}`,
      () =>
        chance.word('p.x p.y p[1] p[::-1] p._fields P._field_defaults P() P(1,x=2) dict(zip(p._fields,p))'),
    );
  return guarded(
    `namedtuple("P", "${fields.join(chance.pick([' ', ', ']))}"${options}) => P`,
    `P(${fields.map(() => scalar(chance)).join(', ')}) => p`,
    'print(p)',
    chance.some(3, 6, () => probe(use())),
  );
}

export function collections(chance) {
  return [
    'from collections import OrderedDict, namedtuple',
    SHOW,
    orderedDict(chance),
    namedTuple(chance),
    namedTuple(chance),
  ];
}
