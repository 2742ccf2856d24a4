/** The modules `random`, `json` and `collections`. */
import { probe, SHOW } from '../lines.js';
import { anything, callFrom, dict, int, list, number, str } from '../values.js';

const RANDOM = `random: getrandbits:k randint:ii randrange:i?ii choice:l choice:s choices:l?l sample:lk uniform:nn
  shuffle:l`;
const DEQUE = `append:e appendleft:e clear: copy: count:e extend:q extendleft:q index:e?kk insert:ke pop: popleft:
  remove:e reverse: rotate:?i`;
const COUNTER = 'most_common:?k elements: total: update:?q subtract:?q copy: get:e pop:e?e items:';
const DEFAULTDICT = 'get:e copy: pop:e?e setdefault:e?e update:d';
/** Backslashes are doubled, so that the JSON text is the same whichever escapes the language has. */
const JSON_TOKENS = `[ ] { } , : [1,2] {"a":1} "a" "\\\\n" "\\\\u00e9" "\\\\ud83d\\\\ude00" "\\\\x"
  " 1 -0 1.5 1e400 01 - 12345678901234567890 true false null NaN -Infinity nul 😀`;

function random(chance) {
  const seed = chance.pick([int, int, str])(chance);
  return [`random.seed(${seed})`, chance.some(3, 6, () => probe(`random.${callFrom(chance, RANDOM)}`))];
}

function json(chance) {
  const text = chance.some(1, 4, () => chance.word(JSON_TOKENS)).join(chance.pick(['', ' ', '\\n']));
  const value = chance.pick([anything, list, dict, number, str])(chance);
  return [
    probe(`json.loads('${text}')`),
    probe(`json.dumps([${value}])`),
    probe(`json.loads(json.dumps({"key": ${value}}))`),
  ];
}

function collection(chance) {
  const [made, table, operators] = chance.pick([
    [`deque(${list(chance)}${chance.maybe(0.5, `, ${chance.between(0, 5)}`)})`, DEQUE, '+ == <'],
    [`Counter(${str(chance)})`, COUNTER, '+ - == <='],
    [`defaultdict(${chance.word('int list str None')}, ${dict(chance)})`, DEFAULTDICT, '== !='],
  ]);
  const step = () => [
    probe(chance.happens(0.2) ? `a[${int(chance)}]` : `a.${callFrom(chance, table)}`),
    probe('a'),
  ];
  return [
    `collections.${made} => a`,
    'a.copy() => b',
    chance.some(2, 5, step),
    probe(`a ${chance.word(operators)} b`),
  ];
}

export function modules(chance) {
  const steps = chance.some(3, 4, () => chance.pick([random, json, collection])(chance));
  return ['import collections', 'import json', 'import random', SHOW, steps];
}
