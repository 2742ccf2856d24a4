/** The class that `namedtuple` makes: like one of the program's own, with `tuple` for its base. */
import { ClassMethod, StaticMethod } from '../../runtime/classes/method-kinds.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { attributeError, typeError } from '../../runtime/errors.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { quote, repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { dictOf } from '../../runtime/values/dict.js';
import { List } from '../../runtime/values/list.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple, tupleType } from '../../runtime/values/tuple.js';
import { objectType, Type, typeName, typeOf } from '../../runtime/values/type.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';
import { callMethod, showArguments } from '../general.js';
import { LibraryFunction, membersOf, type Body, type Methods } from '../library-function.js';
import { NamedTuple } from './named-tuple.js';

const fieldType = new Type('collections._tuplegetter', { moduleName: 'collections' });

class Field extends EmlObject {
  constructor(private readonly position: number) {
    super();
  }

  get type(): Type {
    return fieldType;
  }

  private get doc(): string {
    return `Alias for field number ${this.position}`;
  }

  override repr(): string {
    return `_tuplegetter(${this.position}, ${quote(this.doc)})`;
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    return name === '__doc__' ? this.doc : undefined;
  }

  override governsWrites(): true {
    return true;
  }

  override readFor(_thread: Thread, instance: Value | undefined): Value {
    if (instance === undefined) return this;
    if (instance instanceof Tuple && this.position < instance.length) return instance.at(this.position);
    throw typeError(
      `descriptor for index '${this.position}' for tuple subclasses doesn't apply to '${typeName(instance)}' object`,
    );
  }

  override writeFor(_thread: Thread, _instance: Value, value: Value | undefined): never {
    throw attributeError(`can't ${value === undefined ? 'delete' : 'set'} attribute`);
  }
}

/** `defaults` are those of the last fields. */
export function namedTupleClass(
  thread: Thread,
  moduleName: string,
  name: string,
  fields: readonly string[],
  defaults: readonly Value[],
): UserClass {
  const required = fields.length - defaults.length;
  const names = new Tuple(fields.map(makeStr));
  const construct: Body = (_, [cls, ...items]: Value[]) =>
    instanceOf(
      cls,
      defaults.length === 0
        ? items
        : items.map((item, index) => (item === undefined ? defaults[index - required] : item)),
    );
  const make: Body = (_, [cls, iterable]: Value[]) => {
    const items = toArray(thread, iterable);
    if (items.length !== fields.length)
      throw typeError(`Expected ${fields.length} arguments, got ${items.length}`);
    return instanceOf(cls, items);
  };
  const parameters = {
    names: ['_cls', ...fields],
    optional: [false, ...fields.map((_, index) => index >= required)],
    positionalOnlyCount: 0,
    positionalCount: fields.length + 1,
    hasRest: false,
    hasKeywordRest: false,
  };
  const members = membersOf(moduleName, name, methodsFor(fields), {
    __doc__: makeStr(`${name}(${fields.join(', ')}${fields.length === 1 ? ',' : ''})`),
    __slots__: new Tuple([]),
    _fields: names,
    _field_defaults: dictOf(
      thread,
      defaults.map((value, index) => [fields[required + index], value]),
    ),
    __new__: new StaticMethod(new LibraryFunction(moduleName, `${name}.__new__`, parameters, construct)),
    _make: new ClassMethod(new LibraryFunction(moduleName, `${name}._make`, 'cls, iterable', make)),
    __match_args__: names,
  });
  fields.forEach((field, position) => members.set(field, new Field(position)));
  const lineage = { base: tupleType, bases: [tupleType], ancestors: [tupleType, objectType] };
  const layout = { slots: [], hasDict: false, isWeakTarget: false };
  return new UserClass(thread, {
    name,
    qualifiedName: name,
    moduleName,
    members,
    ...lineage,
    layout,
    bodyNames: [],
  });
}

function instanceOf(cls: Value, items: Value[]): NamedTuple {
  if (cls instanceof UserClass && cls.isSubtypeOf(tupleType)) return new NamedTuple(cls, items);
  if (!(cls instanceof Type)) throw typeError(`tuple.__new__(X): X is not a type object (${typeName(cls)})`);
  throw typeError(`tuple.__new__(${cls.name}): ${cls.name} is not a subtype of tuple`);
}

function methodsFor(fields: readonly string[]): Methods {
  const entriesOf = (thread: Thread, self: Value): [string, Value][] =>
    toArray(thread, self)
      .slice(0, fields.length)
      .map((item, index) => [fields[index], item]);
  const replace = (thread: Thread, [self]: Value[], changes: Keywords): Value => {
    const strangers = [...changes.keys()].filter((name) => !fields.includes(name));
    if (strangers.length > 0)
      throw typeError(`Got unexpected field names: ${repr(thread, new List(strangers.map(makeStr)))}`);
    return callMethod(
      thread,
      self,
      '_make',
      new List([...new Map([...entriesOf(thread, self), ...changes]).values()]),
    );
  };
  return {
    __replace__: ['self, /, **changes', replace],
    _replace: ['self, /, **changes', replace],
    __repr__: [
      'self',
      (thread, [self]: Value[]) =>
        makeStr(`${typeOf(self).shortName}(${showArguments(thread, [], entriesOf(thread, self))})`),
    ],
    _asdict: ['self', (thread, [self]: Value[]) => dictOf(thread, entriesOf(thread, self))],
    __getnewargs__: ['self', (thread, [self]: Value[]) => new Tuple(toArray(thread, self))],
  };
}
