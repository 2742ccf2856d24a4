/** The module `functools`. */
import { guarded, probe, SHOW } from '../../lines.js';
import { iterable, list, scalar } from '../../values.js';

const ECHO = `def echo(*args, **keywords):
    print("called", args, keywords)
    return len(args)`;

function passed(chance, words) {
  const names = ['a', 'b'].filter(() => chance.happens(0.2));
  if (chance.happens(0.5)) names.reverse();
  return [
    ...chance.some(0, 2, () => chance.word(words)),
    ...names.map((name) => `${name}=${chance.word(words)}`),
  ];
}

function cached(chance) {
  const typed = chance.maybe(0.3, ', typed=True');
  const decorator = chance.pick([
    'cache',
    'lru_cache',
    `lru_cache(${chance.word('None 0 1 2 3 -1')}${typed})`,
  ]);
  const use = () =>
    chance.happens(0.05)
      ? 'f.cache_clear()'
      : `f(${passed(chance, '1 1 2 2 1.0 True "a" (1,) []').join(', ')})`;
  return [
    `functools.${decorator}(echo) => f`,
    chance.some(6, 14, () => probe(use())),
    probe('f.cache_info()'),
  ];
}

function partial(chance) {
  const wrap = (inner) =>
    `functools.partial(${[inner, ...passed(chance, '1 "a" None functools.Placeholder')].join(', ')})`;
  return guarded(
    `${chance.some(1, 3, () => null).reduce(wrap, 'echo')} => p`,
    'print(p)',
    `p(${passed(chance, '7 8').join(', ')})`,
  );
}

function folded(chance) {
  return [
    probe(
      `functools.reduce(lambda a, b: ${chance.word('a+b (b,a) a<b')}, ${iterable(chance)}${chance.maybe(0.4, `, ${scalar(chance)}`)})`,
    ),
    probe(
      `sorted(${list(chance)}, key=functools.cmp_to_key(lambda a, b: ${chance.word('echo(a,b)-2 (a<b)-(b<a) b-a')}))`,
    ),
  ];
}

function ordered(chance) {
  const operators = { lt: '<', le: '<=', gt: '>', ge: '>=', eq: '==' };
  const methods = Object.entries(operators)
    .filter(() => chance.happens(0.4))
    .map(
      ([name, operator]) =>
        `    def __${name}__(self, other):\n        print("${name}")\n        return self.n ${operator} other.n`,
    );
  const comparison = () =>
    probe(`Rank(${chance.between(1, 2)}) ${chance.pick(Object.values(operators))} Rank(1)`);
  const definition = [
    '@functools.total_ordering',
    'class Rank:',
    '    def __init__(self, n):',
    '        n => self.n',
    methods,
  ];
  return guarded(definition, chance.some(3, 6, comparison));
}

export function functools(chance) {
  return [
    'import functools',
    SHOW,
    ECHO,
    chance.some(3, 5, () => chance.pick([cached, partial, folded, ordered])(chance)),
  ];
}
