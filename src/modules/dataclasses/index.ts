/** The module `dataclasses`. EML has no annotations, so a class names its fields in a dict, `__annotations__`. */
import { functions, typeTable } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { inPython } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict, dictOf } from '../../runtime/values/dict.js';
import { EmlException } from '../../runtime/values/exception.js';
import { List } from '../../runtime/values/list.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type, typeName, typeOf } from '../../runtime/values/type.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import { copyModule } from '../copy/index.js';
import { LibraryFunction } from '../library-function.js';
import type { LibraryModule } from '../library-module.js';
import { decorate, descriptionOf, fieldsOfInstance, readOptions, replaced } from './decorate.js';
import { field } from './fields.js';
import { frozenError } from './methods.js';

function dataclass(this: Thread, owner: Value = null, keywords: Keywords): Value {
  const options = readOptions(this, keywords);
  const wrap = (thread: Thread, [type]: Value[]): Value => decorate(thread, type, options);
  return owner === null
    ? new LibraryFunction('dataclasses', 'dataclass.<locals>.wrap', 'cls', wrap)
    : wrap(this, [owner]);
}

function isDataclass(value: Value): boolean {
  return descriptionOf(value instanceof Type ? value : typeOf(value)) !== undefined;
}

function fields(value: Value): Value {
  const description = descriptionOf(value instanceof Type ? value : typeOf(value));
  if (!description) throw typeError('must be called with a dataclass type or instance');
  return new Tuple([...description.fields]);
}

function replace(this: Thread, record: Value, changes: Keywords): Value {
  return replaced(this, [record], changes);
}

type Gather = (thread: Thread, items: [string, Value][]) => Value;

/** A deep copy, in which each instance of a data class is what `gather` makes of its fields. */
function plainCopy(thread: Thread, value: Value, gather: Gather): Value {
  if (!isObject(value)) return value;
  thread.step();
  thread.descend();
  try {
    return copyObject(thread, value, gather);
  } finally {
    thread.ascend();
  }
}

function copyObject(thread: Thread, value: Value, gather: Gather): Value {
  const copy = (part: Value): Value => plainCopy(thread, part, gather);
  const description = descriptionOf(typeOf(value));
  if (description)
    return gather(
      thread,
      description.fields.map(({ name }) => [name, copy(getAttribute(thread, value, name))]),
    );
  if (!(value instanceof List || value instanceof Tuple || value instanceof Dict))
    return call(thread, copyModule.setUp(thread).deepcopy, [value]);
  if (!/^(list|tuple|dict)$/.test(typeName(value)))
    throw unsupported(`a '${typeName(value)}' in 'asdict' or 'astuple'`);
  if (value instanceof List) return new List(value.items.map(copy));
  if (value instanceof Tuple) return new Tuple(value.items.map(copy));
  const dict = new Dict();
  for (const [key, item] of value.entries()) dict.set(thread, copy(key), copy(item));
  return dict;
}

function converter(name: string, gather: Gather) {
  return function (this: Thread, record: Value, factory?: Value): Value {
    if (factory !== undefined) throw unsupported(`a factory for '${name}'`);
    fieldsOfInstance(record, name);
    return plainCopy(this, record, gather);
  };
}

const setUp: ModuleFactory = () => ({
  FrozenInstanceError: frozenError,
  ...functions({
    asdict: inPython(converter('asdict', dictOf), 'obj, *, dict_factory='),
    astuple: inPython(
      converter('astuple', (_, items) => new Tuple(items.map(([, value]) => value))),
      'obj, *, tuple_factory=',
    ),
    dataclass: inPython(dataclass, 'cls=, /, **options'),
    field: inPython(
      field,
      '*, default=, default_factory=, init=, repr=, hash=, compare=, metadata=, kw_only=, doc=',
    ),
    fields: inPython(fields, 'class_or_instance'),
    is_dataclass: inPython(isDataclass, 'obj'),
    replace: inPython(replace, 'obj, /, **changes'),
  }),
});

export const dataclassesModule: LibraryModule = {
  setUp,
  tables: [
    typeTable(frozenError, { construct: [(...args) => new EmlException(frozenError, args), 0, Infinity] }),
  ],
};
