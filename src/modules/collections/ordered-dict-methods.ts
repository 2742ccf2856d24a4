import { typeTable, type Entry } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { keyError, typeError, valueError } from '../../runtime/errors.js';
import { optionalAttribute } from '../../runtime/operations/attributes.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { forEach, iterate } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import type { DictPart } from '../../runtime/values/dict.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import type { None, Value, ValueIterator } from '../../runtime/values/value.js';
import { VIEW_TYPES, viewOf } from '../../library/containers/dict-views.js';
import { fill } from '../../library/containers/dict.js';
import { absent, OrderedDict, orderedDictType } from './ordered-dict.js';

function fillOrdered(
  thread: Thread,
  dict: OrderedDict,
  source: Value | undefined,
  keywords: Keywords,
): OrderedDict {
  if (source === undefined || optionalAttribute(thread, source, 'keys') !== undefined)
    fill(thread, dict, source);
  else forEach(thread, source, (pair) => setPair(thread, dict, iterate(thread, pair)));
  keywords.forEach((value, name) => dict.set(thread, makeStr(name), value));
  return dict;
}

function setPair(thread: Thread, dict: OrderedDict, parts: ValueIterator): void {
  const key = parts.next();
  if (key === undefined) throw valueError('need more than 0 values to unpack');
  const value = parts.next();
  if (value === undefined) throw valueError('need more than 1 value to unpack');
  if (parts.next() !== undefined) throw valueError('too many values to unpack (expected 2)');
  dict.set(thread, key, value);
}

function construct(this: Thread, sources: Value[], keywords: Keywords): OrderedDict {
  if (sources.length > 1) throw typeError(`expected at most 1 argument, got ${sources.length}`);
  return fillOrdered(this, new OrderedDict(), sources[0], keywords);
}

function update(this: Thread, dict: OrderedDict, sources: Value[], keywords: Keywords): None {
  if (sources.length > 1)
    throw typeError(`update() takes at most 1 positional argument (${sources.length} given)`);
  fillOrdered(this, dict, sources[0], keywords);
  return null;
}

function fromKeys(this: Thread, keys: Value, value: Value = null): OrderedDict {
  const dict = new OrderedDict();
  forEach(this, keys, (key) => dict.set(this, key, value));
  return dict;
}

function copy(this: Thread, dict: OrderedDict): OrderedDict {
  return new OrderedDict().merge(this, dict);
}

function moveToEnd(this: Thread, dict: OrderedDict, key: Value, last: Value = true): None {
  dict.move(this, key, isTruthy(this, last));
  return null;
}

function pop(this: Thread, dict: OrderedDict, key: Value, fallback?: Value): Value {
  const value = dict.delete(this, key);
  if (value !== undefined) return value;
  if (fallback === undefined) throw absent(key);
  return fallback;
}

function popItem(this: Thread, dict: OrderedDict, last: Value = true): Tuple {
  const isLast = isTruthy(this, last);
  if (dict.count === 0) throw keyError('dictionary is empty');
  return dict.popEnd(isLast);
}

function setDefault(this: Thread, dict: OrderedDict, key: Value, fallback: Value = null): Value {
  if (!dict.contains(this, key)) dict.set(this, key, fallback);
  return dict.getItem(this, key);
}

function viewing(part: DictPart): Entry<(dict: OrderedDict) => Value> {
  const type = new Type(`odict_${part}s`, { base: VIEW_TYPES[part] });
  return [(dict) => viewOf(dict, part, { type, walk: (backward) => dict.walk(part, backward) }), 0];
}

export const orderedDictTable = typeTable<OrderedDict>(orderedDictType, {
  construct: inC(construct, '*sources, **keywords'),
  statics: { fromkeys: inC(fromKeys, 'iterable, value=') },
  methods: {
    copy: [copy, 0],
    items: viewing('item'),
    keys: viewing('key'),
    move_to_end: inC(moveToEnd, 'self, key, last='),
    pop: inC(pop, 'self, key, default='),
    popitem: inC(popItem, 'self, last='),
    setdefault: inC(setDefault, 'self, key, default='),
    update: inC(update, 'self, *sources, **keywords'),
    values: viewing('value'),
  },
});
