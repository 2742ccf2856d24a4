import { expected } from '../../runtime/calls/arity.js';
import { optionalAttribute } from '../../runtime/operations/attributes.js';
import { typeTable, type Entry, type Native } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { Dict, dictType } from '../../runtime/values/dict.js';
import { keyError, typeError, valueError } from '../../runtime/errors.js';
import { getItem } from '../../runtime/operations/items.js';
import { attemptIterator, forEach, toArray } from '../../runtime/operations/iterate.js';
import { Sequence } from '../../runtime/values/sequence.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { typeName } from '../../runtime/values/type.js';
import { ValueIterator, type None, type Value } from '../../runtime/values/value.js';
import { inC } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { makeStr } from '../../runtime/values/text.js';
import { viewOf } from './dict-views.js';

/** Sets the entries of a dict, of anything with `keys`, or of an iterable of pairs. */
export function fill<Target extends Dict>(thread: Thread, dict: Target, source: Value | undefined): Target {
  if (source === undefined) return dict;
  if (source instanceof Dict) return dict.merge(thread, source);
  const keys = mappingKeys(thread, source);
  if (keys) forEach(thread, new Tuple(keys), (key) => dict.set(thread, key, getItem(thread, source, key)));
  else setPairs(thread, dict, source);
  return dict;
}

function mappingKeys(thread: Thread, source: Value): Value[] | undefined {
  if (source instanceof Sequence || source instanceof ValueIterator) return undefined;
  const method = optionalAttribute(thread, source, 'keys');
  if (method === undefined) return undefined;
  const keys = call(thread, method, []);
  const iterator = attemptIterator(thread, keys);
  if (iterator) return toArray(thread, iterator);
  throw typeError(`${typeName(source)}.keys() returned a non-iterable (type ${typeName(keys)})`);
}

function setPairs(thread: Thread, dict: Dict, pairs: Value): void {
  let position = 0;
  forEach(thread, pairs, (pair) => {
    const parts = partsOf(thread, pair);
    if (parts.length !== 2) {
      throw valueError(
        `dictionary update sequence element #${position} has length ${parts.length}; 2 is required`,
      );
    }
    dict.set(thread, parts[0], parts[1]);
    position++;
  });
}

function partsOf(thread: Thread, pair: Value): readonly Value[] {
  if (pair instanceof Sequence) return pair.items;
  const iterator = attemptIterator(thread, pair);
  if (!iterator) throw typeError('object is not iterable');
  return toArray(thread, iterator);
}

/** As `fill`, and then sets each keyword. */
function fillWith(thread: Thread, dict: Dict, source: Value | undefined, keywords: Keywords): Dict {
  fill(thread, dict, source);
  for (const [name, value] of keywords) {
    thread.step();
    dict.set(thread, makeStr(name), value);
  }
  return dict;
}

function makeDict(this: Thread, source?: Value): Dict {
  return fill(this, new Dict(), source);
}

function makeDictWith(this: Thread, source: Value | undefined, keywords: Keywords): Dict {
  return fillWith(this, new Dict(), source, keywords);
}

/** The class method `fromkeys`, for the type that `blank` makes. */
export function fromKeys(blank: () => Dict): Entry<Native> {
  function run(this: Thread, keys: Value, value: Value = null): Dict {
    const dict = blank();
    forEach(this, keys, (key) => dict.set(this, key, value));
    return dict;
  }
  return [run, 1, 2];
}

function get(this: Thread, dict: Dict, key: Value, fallback: Value = null): Value {
  const value = dict.get(this, key);
  return value === undefined ? fallback : value;
}

function setDefault(this: Thread, dict: Dict, key: Value, fallback: Value = null): Value {
  const value = dict.get(this, key);
  if (value !== undefined) return value;
  dict.set(this, key, fallback);
  return fallback;
}

/** An empty dict does not hash the key, so an unhashable one is merely absent. */
function pop(this: Thread, dict: Dict, key: Value, fallback?: Value): Value {
  const value = dict.count === 0 ? undefined : dict.delete(this, key);
  if (value !== undefined) return value;
  if (fallback === undefined) throw keyError(key);
  return fallback;
}

function popItem(dict: Dict): Tuple {
  const entry = dict.popEntry();
  if (!entry) throw keyError('popitem(): dictionary is empty');
  return new Tuple(entry);
}

function update(this: Thread, dict: Dict, source?: Value): None {
  fill(this, dict, source);
  return null;
}

function updateWith(this: Thread, dict: Dict, source: Value | undefined, keywords: Keywords): None {
  fillWith(this, dict, source, keywords);
  return null;
}

function clear(dict: Dict): None {
  dict.clear();
  return null;
}

const COUNTED = { wording: expected, countsFirst: true };

export const dictTable = typeTable<Dict>(dictType, {
  construct: inC(makeDictWith, 'source=, /, **entries', { ...COUNTED, positional: makeDict }),
  statics: { fromkeys: fromKeys(() => new Dict()) },
  methods: {
    clear: [clear, 0],
    copy: [makeDict, 0],
    get: [get, 1, 2],
    items: [(dict) => viewOf(dict, 'item'), 0],
    keys: [(dict) => viewOf(dict, 'key'), 0],
    pop: [pop, 1, 2],
    popitem: [popItem, 0],
    setdefault: [setDefault, 1, 2],
    update: inC(updateWith, 'self, source=, /, **entries', { ...COUNTED, positional: update as Native }),
    values: [(dict) => viewOf(dict, 'value'), 0],
  },
});
