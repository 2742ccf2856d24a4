import { Chance } from './chance.js';
import { linesOf } from './lines.js';
import { attributes, specialMethods } from './topics/classes.js';
import { controlFlow } from './topics/control-flow.js';
import { formats } from './topics/formats.js';
import { histories } from './topics/histories.js';
import { builtins, methods, strings } from './topics/methods.js';
import { modules } from './topics/modules.js';
import { numbers } from './topics/numbers.js';
import { operators } from './topics/operators.js';
import { scopes } from './topics/scopes.js';

const TOPICS = [
  operators,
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
];

/** The well-formed program that has this index in the run of this seed. The topics take turns. */
export function generate(seed, index) {
  const topic = TOPICS[index % TOPICS.length];
  return { topic: topic.name, source: `${linesOf(topic(new Chance(seed, index))).join('\n')}\n` };
}
