/** The builtins that make one iterator of others. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { call, constructorOf } from '../../runtime/calls/call.js';
import { keywordComplaint, type Complaint } from '../../runtime/calls/complaints.js';
import { inC } from '../../runtime/calls/declared.js';
import { callWithOne } from '../../runtime/calls/function.js';
import { valueError } from '../../runtime/errors.js';
import { addInts, chargeInt } from '../../runtime/numbers/int.js';
import { isTruthy, toIndex } from '../../runtime/operations/convert.js';
import { iterate } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import { oneValue } from '../../runtime/values/value-arrays.js';
import { ValueIterator, type Value } from '../../runtime/values/value.js';

const enumerateType = new Type('enumerate');
const filterType = new Type('filter');
const mapType = new Type('map');
const zipType = new Type('zip');

/** Unlike a `ClosureIterator`, it does not remember having ended: it asks its sources again each time. */
export class Adapter extends ValueIterator {
  constructor(
    readonly type: Type,
    readonly next: () => Value | undefined,
  ) {
    super();
  }
}

/** A `StopIteration` from the function ends the iteration, as Python cannot tell it from its own. */
export function callWithin(thread: Thread, callee: Value, args: Value[]): Value | undefined {
  const { depth, handling } = thread;
  try {
    return args.length === 1 ? callWithOne(thread, callee, args[0]) : call(thread, callee, args);
  } catch (thrown) {
    return void thread.recoverOnly(exceptionTypes.StopIteration, thrown, depth, handling);
  }
}

function nextPair(left: ValueIterator, right: ValueIterator): Tuple | undefined {
  const first = left.next();
  if (first === undefined) return undefined;
  const second = right.next();
  return second === undefined ? undefined : Tuple.pair(first, second);
}

/** `strictCaller` names the builtin that wants the sources to end together. */
function nextOfEach(
  thread: Thread,
  sources: readonly ValueIterator[],
  strictCaller: string | false,
): Value[] | undefined {
  thread.charge(sources.length);
  const first = sources[0].next();
  if (first === undefined) {
    const longer = strictCaller ? sources.slice(1).findIndex((source) => source.next() !== undefined) : -1;
    if (longer >= 0) throw unevenError(`${strictCaller}`, longer + 1, 'longer');
    return undefined;
  }
  const items = oneValue(first);
  for (let index = 1; index < sources.length; index++) {
    const item = sources[index].next();
    if (item === undefined && strictCaller) throw unevenError(strictCaller, index, 'shorter');
    if (item === undefined) return undefined;
    items.push(item);
  }
  return items;
}

function unevenError(caller: string, index: number, how: 'longer' | 'shorter'): EmlException {
  const others = index === 1 ? 'argument 1' : `arguments 1-${index}`;
  return valueError(`${caller}() argument ${index + 1} is ${how} than ${others}`);
}

function enumerate(this: Thread, iterable: Value, start: Value = 0): ValueIterator {
  let position = toIndex(this, start);
  const source = iterate(this, iterable);
  return new Adapter(enumerateType, () => {
    const item = source.next();
    if (item === undefined) return undefined;
    const pair = Tuple.pair(position, item);
    chargeInt(this, position);
    position = addInts(position, 1);
    return pair;
  });
}

function zip(this: Thread, strict: Value = false, iterables: Value[] = []): ValueIterator {
  const isStrict = isTruthy(this, strict);
  const sources = iterables.map((iterable) => iterate(this, iterable));
  return new Adapter(zipType, () => {
    this.step();
    if (sources.length === 2 && !isStrict) return nextPair(sources[0], sources[1]);
    const items = sources.length > 0 ? nextOfEach(this, sources, isStrict && 'zip') : undefined;
    return items && new Tuple(items);
  });
}

function zipLoosely(this: Thread, ...iterables: Value[]): ValueIterator {
  return zip.call(this, false, iterables);
}

function map(
  this: Thread,
  callee: Value,
  first: Value,
  strict: Value = false,
  others: Value[] = [],
): ValueIterator {
  const isStrict = isTruthy(this, strict);
  const sources = [first, ...others].map((iterable) => iterate(this, iterable));
  const target = constructorOf(this.library, callee) ?? callee;
  return new Adapter(mapType, () => {
    this.step();
    const args = nextOfEach(this, sources, isStrict && 'map');
    return args && callWithin(this, target, args);
  });
}

function mapLoosely(this: Thread, callee: Value, first: Value, ...others: Value[]): ValueIterator {
  return map.call(this, callee, first, false, others);
}

function filter(this: Thread, test: Value, iterable: Value): ValueIterator {
  const source = iterate(this, iterable);
  return new Adapter(filterType, () => {
    for (let item = source.next(); item !== undefined; item = source.next()) {
      this.step();
      const verdict = test === null ? item : callWithin(this, test, [item]);
      if (verdict === undefined) break;
      if (isTruthy(this, verdict)) return item;
    }
    return undefined;
  });
}

const enumerateComplaint: Complaint = ({ positionalCount, keywords }) => {
  const total = positionalCount + keywords.length;
  if (total !== 1 && total !== 2) {
    return positionalCount === 0
      ? "enumerate() missing required argument 'iterable'"
      : `enumerate() takes at most 2 arguments (${total} given)`;
  }
  const order = total === 2 && keywords[0] === 'start' ? ['start', 'iterable'] : ['iterable', 'start'];
  const wanted = positionalCount === 1 ? ['start'] : order;
  return `'${keywords.find((keyword, index) => keyword !== wanted[index])}' is an invalid keyword argument for enumerate()`;
};

const mapWording = (): string => 'map() must have at least two arguments.';

export const adapterTables = [
  typeTable(enumerateType, {
    construct: inC(enumerate, 'iterable, start=', { complaint: enumerateComplaint }),
  }),
  typeTable(filterType, { construct: [filter, 2] }),
  typeTable(mapType, {
    construct: inC(map, 'function, iterable, /, *iterables, strict=', {
      positional: mapLoosely,
      wording: mapWording,
      complaint: keywordComplaint(mapWording),
    }),
  }),
  typeTable(zipType, {
    construct: inC(zip, '*iterables, strict=', { positional: zipLoosely, complaint: keywordComplaint() }),
  }),
];
