/** The module `operator`. */
import { probe, SHOW } from '../../lines.js';
import { anything, callFrom } from '../../values.js';

const FUNCTIONS = `abs:n add:nn and_:ii concat:ll concat:ss contains:qe countOf:qe delitem:lk eq:ee floordiv:nn ge:nn
  getitem:lk getitem:de gt:ss iadd:lq iand:zz iconcat:lq ifloordiv:nn imatmul:nn index:i indexOf:qe inv:i ior:dd is_none:e
  is_not_none:e isub:nn itruediv:nn ixor:ii le:nn length_hint:q?k lt:ll matmul:nn mod:nn ne:aa neg:n not_:a or_:ii pos:n
  rshift:ik setitem:lke sub:zz truediv:nn truth:a xor:ii call:g?a`;
const GETTERS = 'itemgetter:k?kk itemgetter:e attrgetter:c methodcaller:c?e';
const NAMED = `attrgetter("real") attrgetter("real.imag","__class__") methodcaller("upper") methodcaller("count",1)
  methodcaller("split",maxsplit=1)`;

export function operator(chance) {
  const getter = () => `operator.${chance.happens(0.5) ? callFrom(chance, GETTERS) : chance.word(NAMED)}`;
  return [
    'import operator',
    SHOW,
    chance.some(8, 14, () => probe(`operator.${callFrom(chance, FUNCTIONS)}`)),
    chance.some(2, 4, () => probe(getter() + chance.maybe(0.8, `(${anything(chance)})`))),
  ];
}
