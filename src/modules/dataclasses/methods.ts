/** The methods that a data class gets. */
import { writeAttribute } from '../../runtime/classes/instance-attributes.js';
import { Instance } from '../../runtime/classes/instance.js';
import { superOf } from '../../runtime/classes/super.js';
import type { UserClass } from '../../runtime/classes/user-class.js';
import { errorOf, typeError } from '../../runtime/errors.js';
import { changeAttribute, getAttribute } from '../../runtime/operations/attributes.js';
import { compare } from '../../runtime/operations/compare.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { guardCycle, joinItems, quote, repr, str } from '../../runtime/operations/repr.js';
import { hashAsInt } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import type { ComparisonOperator, Value } from '../../runtime/values/value.js';
import { callMethod } from '../general.js';
import type { Methods } from '../library-function.js';
import type { Description, Field } from './fields.js';

type Method = Methods[string];

export const frozenError = new Type('FrozenInstanceError', {
  moduleName: 'dataclasses',
  base: exceptionTypes.AttributeError,
});

export function valuesOf(thread: Thread, record: Value, fields: readonly Field[]): Tuple {
  return new Tuple(fields.map(({ name }) => getAttribute(thread, record, name)));
}

export function initializer(owner: UserClass, { fields, isFrozen }: Description): Method {
  const taken = fields.filter(({ options }) => options.isParameter);
  const positional = taken.filter(({ options }) => !options.isKeywordOnly);
  const named = taken.filter(({ options }) => options.isKeywordOnly);
  const late = positional.findIndex((each, index) => !each.hasDefault && positional[index - 1]?.hasDefault);
  if (late >= 0) {
    const [before, after] = [late - 1, late].map((index) => quote(positional[index].name));
    throw typeError(`non-default argument ${after} follows default argument ${before}`);
  }
  const written = ({ name, hasDefault }: Field): string => (hasDefault ? `${name}=` : name);
  const parameters = [
    'self',
    ...positional.map(written),
    ...(named.length > 0 ? ['*'] : []),
    ...named.map(written),
  ];
  // A plain default that is no parameter stays on the class alone.
  const stored = fields.filter(({ options }) => options.isParameter || options.factory !== undefined);
  const places = stored.map((each) => [...positional, ...named].indexOf(each));
  const callsHook = owner.resolved.get('__post_init__') !== undefined;
  const run = (thread: Thread, [self, ...given]: Value[]): Value => {
    stored.forEach((each, index) => {
      const argument = given[places[index]];
      const value = argument === undefined ? each.makeDefault(thread) : argument;
      if (isFrozen && self instanceof Instance) writeAttribute(thread, self, each.name, value);
      else changeAttribute(thread, self, each.name, value);
    });
    if (callsHook) callMethod(thread, self, '__post_init__');
    return null;
  };
  return [parameters.join(', '), run];
}

export function representation(fields: readonly Field[]): Method {
  const shown = fields.filter(({ options }) => options.isShown);
  const run = (thread: Thread, [self]: [Instance]): Value => {
    const show = ({ name }: Field): string => `${name}=${repr(thread, getAttribute(thread, self, name))}`;
    return makeStr(
      guardCycle(
        thread,
        self,
        '...',
        () => `${typeOf(self).qualifiedName}(${joinItems(thread, shown, show)})`,
      ),
    );
  };
  return ['self', run];
}

/** Field by field, so unlike a tuple it asks even a value that both hold whether it equals itself. */
export function equality(fields: readonly Field[]): Method {
  const compared = fields.filter(({ options }) => options.isCompared);
  const run = (thread: Thread, [self, other]: Value[]): Value => {
    if (self === other) return true;
    if (typeOf(self) !== typeOf(other)) return notImplemented;
    let result: Value = true;
    for (const { name } of compared) {
      if (!isTruthy(thread, result)) break;
      result = compare(thread, '==', getAttribute(thread, self, name), getAttribute(thread, other, name));
    }
    return result;
  };
  return ['self, other', run];
}

export function ordering(fields: readonly Field[], operator: ComparisonOperator): Method {
  const compared = fields.filter(({ options }) => options.isCompared);
  const run = (thread: Thread, [self, other]: Value[]): Value =>
    typeOf(self) === typeOf(other)
      ? compare(thread, operator, valuesOf(thread, self, compared), valuesOf(thread, other, compared))
      : notImplemented;
  return ['self, other', run];
}

export function hashing(fields: readonly Field[]): Method {
  const hashed = fields.filter(({ options }) => options.isHashed);
  return ['self', (thread, [self]: Value[]) => hashAsInt(thread, valuesOf(thread, self, hashed))];
}

/** A subclass that is no data class may still have attributes of its own. */
export function freezing(owner: UserClass, fields: readonly Field[]): Methods {
  const refusing =
    (method: string, verb: string) =>
    (thread: Thread, [self, ...args]: Value[]): Value => {
      if (typeOf(self) === owner || fields.some(({ name }) => name === str(thread, args[0])))
        throw errorOf(frozenError, `cannot ${verb} field ${repr(thread, args[0])}`);
      return callMethod(thread, superOf(thread, owner, self), method, ...args);
    };
  return {
    __setattr__: ['self, name, value', refusing('__setattr__', 'assign to')],
    __delattr__: ['self, name', refusing('__delattr__', 'delete')],
  };
}
