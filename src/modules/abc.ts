/** The module `abc`. */
import { functions } from '../runtime/calls/builtin.js';
import { inPython } from '../runtime/calls/declared.js';
import { createClass } from '../runtime/classes/create-class.js';
import { Metaclass } from '../runtime/classes/metaclass.js';
import { UserClass } from '../runtime/classes/user-class.js';
import { unsupported } from '../runtime/halt.js';
import type { ModuleFactory } from '../runtime/library.js';
import { changeAttribute, getAttribute, optionalAttribute } from '../runtime/operations/attributes.js';
import { isTruthy } from '../runtime/operations/convert.js';
import type { Thread } from '../runtime/thread.js';
import { List } from '../runtime/values/list.js';
import { compareStrs, makeStr } from '../runtime/values/text.js';
import { Tuple } from '../runtime/values/tuple.js';
import { typeName } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';
import { callBuiltin } from './general.js';
import { membersOf } from './library-function.js';
import type { LibraryModule } from './library-module.js';

const MARK = '__isabstractmethod__';

/** The types that are abstract if a function in one of these attributes is. */
const WRAPPERS = new Map([
  ['classmethod', ['__func__']],
  ['staticmethod', ['__func__']],
  ['property', ['fget', 'fset', 'fdel']],
]);

function isAbstract(thread: Thread, member: Value = null): boolean {
  const parts = WRAPPERS.get(typeName(member));
  if (parts) return parts.some((part) => isAbstract(thread, getAttribute(thread, member, part)));
  return isTruthy(thread, optionalAttribute(thread, member, MARK) ?? false);
}

class AbcMeta extends Metaclass {
  /** A name stays abstract until a class gives it a member that is not. */
  override complete(thread: Thread, created: UserClass): void {
    if (created.members.get('__subclasshook__') !== undefined)
      throw unsupported("'__subclasshook__' in a class");
    const inherited = created.bases.flatMap((base) =>
      base instanceof UserClass ? base.abstractMethods : [],
    );
    const names = [...new Set([...created.members.names(), ...inherited])].filter((name) => {
      thread.step();
      return isAbstract(thread, created.resolved.get(name));
    });
    created.abstractMethods = names.sort((a, b) => compareStrs(makeStr(a), makeStr(b)));
    created.changeAttribute(
      thread,
      '__abstractmethods__',
      callBuiltin(thread, 'frozenset', [new List(names.map(makeStr))]),
    );
  }
}

const abcMeta = new AbcMeta('ABCMeta', 'abc');

function abstractmethod(this: Thread, method: Value): Value {
  changeAttribute(this, method, MARK, true);
  return method;
}

const setUp: ModuleFactory = (thread) => ({
  ABC: createClass(thread, {
    name: 'ABC',
    qualifiedName: 'ABC',
    moduleName: 'abc',
    bases: [],
    members: membersOf('abc', 'ABC', {}, { __slots__: new Tuple([]) }),
    keywords: new Map([['metaclass', abcMeta]]),
  }),
  ABCMeta: abcMeta,
  ...functions({ abstractmethod: inPython(abstractmethod, 'funcobj') }),
});

export const abcModule: LibraryModule = { setUp };
