import { Chance } from './chance.js';
import { block, linesOf } from './lines.js';
import { attributes, specialMethods } from './topics/classes.js';
import { controlFlow } from './topics/control-flow.js';
import { expressions } from './topics/expressions.js';
import { formats } from './topics/formats.js';
import { histories } from './topics/histories.js';
import { hotCode } from './topics/hot-code.js';
import { matrices } from './topics/matrices.js';
import { builtins, methods, strings } from './topics/methods.js';
import { modules } from './topics/modules.js';
import { numbers } from './topics/numbers.js';
import { objects } from './topics/objects.js';
import { operators } from './topics/operators.js';
import { scopes } from './topics/scopes.js';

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
];

/** The well-formed program that has this index in the run of this seed. The topics take turns. */
export function generate(seed, index) {
  const topic = TOPICS[index % TOPICS.length];
  const chance = new Chance(seed, index);
  const body = topic(chance);
  // Globals and locals take different paths through the evaluator.
  const program = chance.happens(0.5) ? body : [block('def main()', body), 'main()'];
  return { topic: topic.name, source: `${linesOf(program).join('\n')}\n` };
}
