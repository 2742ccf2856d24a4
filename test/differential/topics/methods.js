/** The methods of the built-in types and the builtins, with fitting and with odd arguments. */
import { probe, SHOW } from '../lines.js';
import * as values from '../values.js';

const STR = `capitalize: casefold: center:i?c count:c?ii encode: endswith:c?ii expandtabs:?k find:c?ii index:c?ii
  isalnum: isalpha: isascii: isdecimal: isdigit: isidentifier: islower: isnumeric: isprintable: isspace: istitle:
  isupper: join:q ljust:i?c lower: lstrip:?c partition:c removeprefix:c removesuffix:c replace:cc?i rfind:c?ii
  rindex:c?ii rjust:i?c rpartition:c rsplit:?ci rstrip:?c split:?ci splitlines:?b startswith:c?ii strip:?c
  swapcase: title: translate:d upper: zfill:i maketrans:c?cc format_map:d`;
const FROZENSET = `copy: difference:?qq intersection:?qq isdisjoint:q issubset:q issuperset:q symmetric_difference:q
  union:?qq`;

const METHODS = [
  [values.list, 'append:a clear: copy: count:e extend:q index:e?ii insert:ie pop:?i remove:e reverse: sort:'],
  [values.tuple, 'count:e index:e?ii'],
  [values.range, 'count:e index:e'],
  [
    values.dict,
    'clear: copy: fromkeys:q?e get:e?e items: keys: pop:e?e popitem: setdefault:e?e update:?q values:',
  ],
  [values.frozenset, FROZENSET],
  [
    values.set,
    `${FROZENSET} add:e clear: discard:e remove:e pop: update:?qq difference_update:?qq intersection_update:?qq
     symmetric_difference_update:q`,
  ],
  [(chance) => `(${values.int(chance)})`, 'bit_length: bit_count: as_integer_ratio: conjugate: is_integer:'],
  [(chance) => `(${values.float(chance)})`, 'as_integer_ratio: conjugate: hex: is_integer: fromhex:s'],
];

const BUILTINS = `abs:n all:q any:q ascii:a bin:i bool:?a callable:a chr:i dict:?q divmod:nn enumerate:q?i filter:gq
  float:?s float:n format:a frozenset:?q getattr:ac?e hasattr:ac hex:i int:?si int:n isinstance:at issubclass:tt
  iter:q len:q list:?q map:gq?q max:q max:nn?n min:q min:ee?e next:a?e oct:i ord:c range:i?ii repr:a reversed:q
  set:?q sorted:q str:?a sum:q?n tuple:?q type:a zip:?qqq`;

function methodCall(chance, receiver, table) {
  return [`${receiver} => a`, probe(`a.${values.callFrom(chance, table)}`), 'show(a)'];
}

export function methods(chance) {
  const step = () => {
    const [make, table] = chance.pick(METHODS);
    return methodCall(chance, make(chance), table);
  };
  return [SHOW, chance.some(10, 16, step)];
}

export function builtins(chance) {
  return [SHOW, chance.some(10, 16, () => probe(values.callFrom(chance, BUILTINS)))];
}

/** One str that is changed and looked at in turn, as its form and its index follow its history. */
export function strings(chance) {
  const index = () => chance.pick([values.smallInt(chance), chance.between(250, 260)]);
  const step = () =>
    chance.oneOf(
      () => methodCall(chance, values.str(chance), STR),
      () => methodCall(chance, values.str(chance), STR),
      () => probe(`text.${values.callFrom(chance, STR)}`),
      () => [
        'text => before',
        `text += ${values.str(chance)}`,
        probe(`(len(text), text[-1:], before + "😀")`),
      ],
      () => probe(`(text[${index()}], text[${index()}:${index()}])`),
      () =>
        probe(
          `text ${chance.word('< == >= in')} ${chance.pick([values.str(chance), 'text[:-1] + text[-1:]'])}`,
        ),
    );
  return [SHOW, `${values.str(chance)} => text`, chance.some(10, 16, step)];
}
