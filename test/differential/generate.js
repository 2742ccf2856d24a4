import { Chance } from './chance.js';
import { block, linesOf } from './lines.js';
import { attributes, specialMethods } from './topics/classes.js';
import { controlFlow } from './topics/control-flow.js';
import { dates } from './topics/dates.js';
import { expressions } from './topics/expressions.js';
import { files } from './topics/files.js';
import { formats } from './topics/formats.js';
import { histories } from './topics/histories.js';
import { hotCode } from './topics/hot-code.js';
import { matrices } from './topics/matrices.js';
import { builtins, methods, strings } from './topics/methods.js';
import { modules } from './topics/modules.js';
import { collections } from './topics/modules/collections.js';
import { copy } from './topics/modules/copy.js';
import { fractions } from './topics/modules/fractions.js';
import { functools } from './topics/modules/functools.js';
import { heaps } from './topics/modules/heaps.js';
import { itertools } from './topics/modules/itertools.js';
import { operator } from './topics/modules/operator.js';
import { distributions } from './topics/modules/random.js';
import { numbers } from './topics/numbers.js';
import { objects } from './topics/objects.js';
import { operators } from './topics/operators.js';
import { control, generators } from './topics/python/generators.js';
import { inheritance, ownExceptions } from './topics/python/inheritance.js';
import { libraryKeywords, signatures } from './topics/python/keywords.js';
import { nestings } from './topics/python/nestings.js';
import { bitOperators, literals, precedence } from './topics/python/operators.js';
import { declarations, imports } from './topics/python/scopes.js';
import { comprehensions, slices, unpacking } from './topics/python/sequences.js';
import { scopes } from './topics/scopes.js';
import { textPatterns } from './topics/text-patterns.js';

const TOPICS = [
  operators,
  expressions,
  numbers,
  strings,
  formats,
  methods,
  builtins,
  controlFlow,
  scopes,
  specialMethods,
  attributes,
  histories,
  modules,
  objects,
  matrices,
  hotCode,
  dates,
  textPatterns,
];

/** These run with the extension `python`. */
const PYTHON_TOPICS = [
  signatures,
  libraryKeywords,
  inheritance,
  ownExceptions,
  control,
  generators,
  slices,
  unpacking,
  comprehensions,
  precedence,
  bitOperators,
  literals,
  declarations,
  imports,
  nestings,
  collections,
  copy,
  fractions,
  functools,
  heaps,
  itertools,
  operator,
  distributions,
  files,
];

export const TOPIC_NAMES = [...TOPICS, ...PYTHON_TOPICS].map(({ name }) => name);

/** `nestings` has one program in this many, as the pairs of nodes rest on it. */
const NESTING_INTERVAL = 8;

/** The topic that has this index, and how many programs it has had before. */
function turnOf(index, names) {
  const all = [...TOPICS, ...PYTHON_TOPICS];
  const among = (topics, at) => [topics[at % topics.length], Math.floor(at / topics.length)];
  if (names)
    return among(
      all.filter(({ name }) => names.includes(name)),
      index,
    );
  const nestingsSoFar = Math.floor((index + 1) / NESTING_INTERVAL);
  if ((index + 1) % NESTING_INTERVAL === 0) return [nestings, nestingsSoFar];
  return among(
    all.filter((topic) => topic !== nestings),
    index - nestingsSoFar,
  );
}

/**
 * The well-formed program that has this index in the run of this seed. The topics, or those that are named, take
 * turns. A topic gives the lines of a program, or the whole program if it has modules.
 */
export function generate(seed, index, names) {
  const [topic, turn] = turnOf(index, names);
  const chance = new Chance(seed, index);
  const body = topic(chance, turn);
  const about = { topic: topic.name, extensions: PYTHON_TOPICS.includes(topic) ? ['python'] : [] };
  if (body.source) return { ...about, ...body };
  // Globals and locals take different paths through the evaluator.
  const program = chance.happens(0.5) ? body : [block('def main()', body), 'main()'];
  return { ...about, source: `${linesOf(program).join('\n')}\n` };
}
