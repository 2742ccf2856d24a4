/** Every operator over every pair of types, both folded from literals and computed from variables. */
import { guarded, probe, SHOW } from '../lines.js';
import { anything, int, iterable, list } from '../values.js';

function binary(chance) {
  const operator = chance.word('+ - * / % < <= > >= == != in and or');
  const left = anything(chance);
  const right = anything(chance);
  if (chance.happens(0.3)) return probe(`${left} ${operator} ${right}`);
  return [`${left} => a`, `${right} => b`, probe(`a ${operator} b`)];
}

function inPlace(chance) {
  const update = `a ${chance.word('+= -= *= /= %=')} ${anything(chance)}`;
  return [`${anything(chance)} => a`, 'a => alias', guarded(update, 'show(a)', 'show(alias)')];
}

const subscript = (chance) => (chance.happens(0.8) ? int(chance) : anything(chance));
const slice = (chance) => chance.some(2, 2, () => chance.maybe(0.7, `(${subscript(chance)})`)).join(':');

function read(chance) {
  const target = chance.pick([iterable, iterable, anything])(chance);
  return [`${target} => a`, probe(`a[${chance.pick([subscript, slice])(chance)}]`)];
}

function write(chance) {
  const statement = chance.oneOf(
    () => `${anything(chance)} => a[${subscript(chance)}]`,
    () => `a[${subscript(chance)}] += ${anything(chance)}`,
    () => `a[${slice(chance)}] ${chance.word('+= *=')} ${chance.pick([int, iterable])(chance)}`,
  );
  return [`${chance.pick([list, list, anything])(chance)} => a`, guarded(statement, 'show(a)')];
}

function unary(chance) {
  return [
    `${anything(chance)} => a`,
    probe(chance.pick(['not a', 'a ? 1 : 2', 'a^2', 'a^3', 'a()', 'a.missing'])),
  ];
}

export function operators(chance) {
  const kinds = [binary, binary, binary, inPlace, read, write, unary];
  return [SHOW, chance.some(10, 16, () => chance.pick(kinds)(chance))];
}
