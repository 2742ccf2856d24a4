/** What `@dataclass` does to a class. */
import { callWithKeywords } from '../../runtime/calls/call.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { COMPARISON_METHODS } from '../../runtime/classes/special-names.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import type { Thread } from '../../runtime/thread.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { objectType, typeOf, type Type } from '../../runtime/values/type.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';
import { LibraryFunction, type Methods } from '../library-function.js';
import { collectFields, Description, DESCRIPTION, type Field } from './fields.js';
import { equality, freezing, hashing, initializer, ordering, representation } from './methods.js';

const DEFAULTS = {
  init: true,
  repr: true,
  eq: true,
  order: false,
  unsafe_hash: false,
  frozen: false,
  match_args: true,
  kw_only: false,
  slots: false,
  weakref_slot: false,
};

type Options = typeof DEFAULTS;

/** Python makes up a docstring from the types of the fields, which a program here does not have. */
class MadeUpDoc extends EmlObject {
  get type(): Type {
    return objectType;
  }

  override readFor(): never {
    throw unsupported("the '__doc__' of a data class that has no docstring");
  }
}

export function readOptions(thread: Thread, keywords: Keywords): Options {
  const options = { ...DEFAULTS };
  for (const [name, value] of keywords) {
    if (!Object.hasOwn(options, name))
      throw typeError(`dataclass() got an unexpected keyword argument '${name}'`);
    options[name as keyof Options] = isTruthy(thread, value);
  }
  if (options.slots || options.weakref_slot) throw unsupported('a data class with slots');
  return options;
}

export function descriptionOf(type: Value): Description | undefined {
  const found = type instanceof UserClass ? type.resolved.get(DESCRIPTION) : undefined;
  return found instanceof Description ? found : undefined;
}

export function fieldsOfInstance(record: Value, caller: string): readonly Field[] {
  const description = descriptionOf(typeOf(record));
  if (!description) throw typeError(`${caller}() should be called on dataclass instances`);
  return description.fields;
}

export function replaced(thread: Thread, [record]: Value[], changes: Keywords): Value {
  const keywords = new Map(changes);
  for (const { name, options } of fieldsOfInstance(record, 'replace')) {
    if (!options.isParameter && changes.has(name))
      throw typeError(`field ${name} is declared with init=False, it cannot be specified with replace()`);
    if (options.isParameter && !changes.has(name)) keywords.set(name, getAttribute(thread, record, name));
  }
  return callWithKeywords(thread, typeOf(record), [], keywords);
}

export function decorate(thread: Thread, owner: Value, options: Options): Value {
  if (!(owner instanceof UserClass)) throw unsupported("'dataclass' of what is not a program's class");
  const inherited = owner.mro
    .slice(1)
    .flatMap((base) => descriptionOf(base) ?? [])
    .reverse();
  const fields = collectFields(thread, owner, inherited, options.kw_only);
  if (inherited.some(({ isFrozen }) => isFrozen !== options.frozen)) {
    const [kind, other] = options.frozen ? ['frozen', 'non-frozen'] : ['non-frozen', 'frozen'];
    throw typeError(`cannot inherit ${kind} dataclass from a ${other} one`);
  }
  if (options.order && !options.eq) throw valueError('eq must be true if order is true');
  const description = new Description(fields, options.frozen);
  owner.changeAttribute(thread, DESCRIPTION, description);
  addMethods(thread, owner, description, options);
  if (owner.members.get('__doc__') === null) owner.changeAttribute(thread, '__doc__', new MadeUpDoc());
  if (owner.members.get('__replace__') === undefined)
    owner.changeAttribute(
      thread,
      '__replace__',
      new LibraryFunction('dataclasses', '_replace', 'self, /, **changes', replaced),
    );
  if (options.match_args && owner.members.get('__match_args__') === undefined) {
    const positional = fields.filter((each) => each.options.isParameter && !each.options.isKeywordOnly);
    owner.changeAttribute(thread, '__match_args__', new Tuple(positional.map(({ name }) => makeStr(name))));
  }
  return owner;
}

function addMethods(thread: Thread, owner: UserClass, description: Description, options: Options): void {
  const { fields } = description;
  const has = (name: string): boolean => owner.members.get(name) !== undefined;
  const add = (name: string, [parameters, body]: Methods[string]): void => {
    const method = new LibraryFunction(
      owner.blueprint.moduleName,
      `${owner.qualifiedName}.${name}`,
      parameters,
      body,
    );
    owner.changeAttribute(thread, name, method);
    if (owner.abstractMethods.includes(name)) throw unsupported(`an abstract '${name}' in a data class`);
  };
  const insist = (name: string, method: Methods[string], advice = ''): void => {
    if (has(name)) throw typeError(`Cannot overwrite attribute ${name} in class ${owner.name}${advice}`);
    add(name, method);
  };
  // A class that defines `__eq__` has this `None` without having asked for it.
  const hasOwnHash = has('__hash__') && !(owner.members.get('__hash__') === null && has('__eq__'));
  if (options.init && !has('__init__')) add('__init__', initializer(owner, description));
  if (options.repr && !has('__repr__')) add('__repr__', representation(fields));
  if (options.eq && !has('__eq__')) add('__eq__', equality(fields));
  for (const operator of options.order ? (['<', '<=', '>', '>='] as const) : [])
    insist(
      COMPARISON_METHODS[operator],
      ordering(fields, operator),
      '. Consider using functools.total_ordering',
    );
  for (const [name, method] of Object.entries(options.frozen ? freezing(owner, fields) : {}))
    insist(name, method);
  if (options.unsafe_hash && hasOwnHash) insist('__hash__', hashing(fields));
  if (hasOwnHash) return;
  if (options.unsafe_hash || (options.eq && options.frozen)) add('__hash__', hashing(fields));
  else if (options.eq) owner.changeAttribute(thread, '__hash__', null);
}
