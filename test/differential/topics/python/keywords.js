/** Signatures of every shape, called in ways that fit and ways that don't; and the keywords of the library. */
import { block, guarded, probe, SHOW } from '../../lines.js';
import { dict, iterable, list, number, shortStr, smallInt, str } from '../../values.js';

/** Gives the text of the parameters, and an expression for what they were bound to. */
function signature(chance, first = []) {
  const positional = [...'abc'].slice(0, chance.between(0, 3));
  const required = chance.between(0, positional.length);
  const parts = positional.map((name, index) =>
    index < required ? name : `${name}=${chance.word('10 "s" [] None level')}`,
  );
  if (parts.length > 0 && chance.happens(0.3)) parts.splice(chance.between(1, parts.length), 0, '/');
  const rest = chance.some(0, 1, () => 'rest');
  const named = [...'km'].slice(0, chance.between(0, 2));
  if (rest.length + named.length > 0) parts.push(`*${rest}`);
  parts.push(...named.map((name) => name + chance.maybe(0.7, '=20')));
  const more = chance.some(0, 1, () => 'more');
  parts.push(...more.map((name) => `**${name}`));
  return [[...first, ...parts].join(', '), `[${[...positional, ...rest, ...named, ...more].join(', ')}]`];
}

function argumentsOf(chance) {
  const starred = () => `*${chance.word('[1,2] () "x" range(2) iter([3]) 5')}`;
  const mapping = () => `**${chance.word('{} {"a":7} {"k":7} {"b":7,"z":8} {1:2} [] dict(m=3)')}`;
  const positional = chance.some(0, 3, (index) => (chance.happens(0.15) ? starred() : index));
  const names = [...new Set(chance.some(0, 2, () => chance.word('a b b c c k k m z self rest')))];
  const keywords = names.map((name) => `${name}=${smallInt(chance)}`);
  return [...positional, ...keywords, ...(chance.happens(0.2) ? [mapping()] : [])].join(', ');
}

/** Each defines `f`. */
const CALLABLES = [
  (make) => make([], (parameters, bound) => block(`def f(${parameters})`, `return ${bound}`)),
  (make) => make([], (parameters, bound) => `(lambda ${parameters}: ${bound}) => f`),
  (make) => make([], (parameters, bound) => block(`def f(${parameters})`, `yield ${bound}`)),
  (make) => make([], (parameters, bound) => block(`def f(${parameters})`, `return (lambda: ${bound})()`)),
  ...[
    ['', 'method', 'C().method'],
    ['@classmethod', 'method', 'C.method'],
    ['', '__call__', 'C()'],
    ['', '__init__', 'lambda *given, **named: C(*given, **named) and 1'],
  ].map(
    ([decorator, name, callee]) =>
      (make) =>
        make(['self'], (parameters, bound) => [
          block('class C', decorator, block(`def ${name}(${parameters})`, `print(${bound})`)),
          `${callee} => f`,
        ]),
  ),
];

export function signatures(chance) {
  const trial = () => [
    chance.pick(CALLABLES)((first, define) => define(...signature(chance, first))),
    'level + 1 => level',
    chance.some(4, 7, () =>
      block(`for turn in [1:${chance.pick([1, 4])}]`, probe(`f(${argumentsOf(chance)})`)),
    ),
  ];
  return [SHOW, '0 => level', chance.some(2, 3, trial)];
}

const key = (chance) =>
  chance.pick(['len', 'str', 'abs', 'None', 'lambda v: -v', 'lambda v: (v == 1, repr(v))']);
const flag = (chance) => chance.word('True False 1 None');
const text = (chance) => chance.pick([shortStr, shortStr, () => 'None', smallInt])(chance);

/** A call, the makers of its positional arguments, and those of its keywords. */
const LIBRARY = [
  ['sorted', [list], { key, reverse: flag }],
  ['[3, -1, 2].sort', [], { key, reverse: flag }],
  ['min', [list], { key, default: smallInt }],
  ['max', [number, number], { key, default: smallInt }],
  ['print', [number, str], { sep: text, end: text, flush: flag, file: () => 'None' }],
  ['sum', [list], { start: number }],
  ['enumerate', [list], { start: smallInt }],
  ['zip', [list, str], { strict: flag }],
  ['round', [number], { ndigits: smallInt }],
  ['int', [str], { base: smallInt }],
  ['pow', [smallInt], { exp: () => '3', mod: smallInt }],
  ['dict', [dict], { a: number, b: iterable }],
  ['"a, b,c d".split', [], { sep: text, maxsplit: smallInt }],
  ['"a\\nb\\n".splitlines', [], { keepends: flag }],
  ['"a,b,a".replace', [shortStr, shortStr], { count: smallInt }],
  ['"{} {a:>4} {b!r}".format', [number], { a: number, b: str }],
  [
    'json.dumps',
    [dict],
    { indent: smallInt, sort_keys: flag, ensure_ascii: flag, separators: () => '(";", "=")' },
  ],
  ['collections.deque', [list], { maxlen: smallInt }],
  ['math.isclose', [number, number], { rel_tol: number, abs_tol: number }],
  ['len', [], { obj: list }],
  ['{}.get', [smallInt], { default: smallInt }],
];

export function libraryKeywords(chance) {
  const call = () => {
    const [callee, positional, keywords] = chance.pick(LIBRARY);
    const given = Object.entries(keywords).filter(() => chance.happens(0.7));
    const parts = [
      ...positional.map((make) => make(chance)),
      ...given.map(([name, make]) => `${name}=${make(chance)}`),
    ];
    if (chance.happens(0.05)) parts.push('unknown=1');
    return guarded(`show(${callee}(${parts.join(', ')}))`);
  };
  return ['import collections', 'import json', 'import math', SHOW, chance.some(15, 25, call)];
}
