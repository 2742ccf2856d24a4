/** The module `copy`. */
import { functions, NativeCallable, BoundBuiltin, typeTable } from '../../runtime/calls/builtin.js';
import { call, callWithKeywords } from '../../runtime/calls/call.js';
import { inPython } from '../../runtime/calls/declared.js';
import { ProgramFunction } from '../../runtime/calls/function.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { typeError } from '../../runtime/errors.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { optionalAttribute } from '../../runtime/operations/attributes.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { List } from '../../runtime/values/list.js';
import { AnySet } from '../../runtime/values/set.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import { isObject, type EmlObject, type Value } from '../../runtime/values/value.js';
import { Float } from '../../runtime/numbers/float.js';
import { callMethod } from '../general.js';
import type { LibraryModule } from '../library-module.js';
import { rebuild, type Copier } from './copier.js';
import { Memo } from './memo.js';

const errorType = new Type('Error', { base: exceptionTypes.Exception, moduleName: 'copy' });

/** The other types whose values cannot change, and so are their own copies. */
const IMMUTABLE =
  /^(str|bytes|range|property|ellipsis|NotImplementedType|numpy\.(bool|int64)|(re|datetime|time)\.\w+|functools\._\w+)$/;

function isMutable(value: Value): value is EmlObject {
  if (!isObject(value) || value instanceof Float) return false;
  if (value instanceof List || value instanceof Dict || value.type instanceof UserClass) return true;
  const isCode = [Type, ProgramFunction, NativeCallable, BoundBuiltin].some((kind) => value instanceof kind);
  return !isCode && !IMMUTABLE.test(value.type.fullName);
}

function copy(this: Thread, original: Value): Value {
  if (!isMutable(original)) return original;
  if ([List, Dict, AnySet].some((kind) => original instanceof kind))
    return callMethod(this, original, 'copy');
  const hook = optionalAttribute(this, original.type, '__copy__') ?? null;
  if (hook !== null) return call(this, hook, [original]);
  return rebuild({ thread: this, part: (value) => value, begun: () => undefined }, original);
}

function deepcopy(this: Thread, root: Value, shownMemo: Value = null): Value {
  const memo = new Memo(this, shownMemo);
  const part = (original: Value): Value => {
    this.step();
    if (!isMutable(original)) return original;
    const known = memo.get(original);
    if (known !== undefined) return known;
    // Python's is a recursive function, so it counts towards the depth.
    this.enter();
    const hook = deepHookOf(this, original);
    const made = hook === null ? rebuild(copier, original) : call(this, hook, [memo.asValue()]);
    this.leave();
    // A tuple that is part of itself has been copied meanwhile.
    const result = (hook === null ? memo.get(original) : undefined) ?? made;
    if (result !== original) memo.set(original, result);
    return result;
  };
  const copier: Copier = { thread: this, part, begun: (original, made) => memo.set(original, made) };
  return part(root);
}

/** Raising an `AttributeError` for each object that has none would take most of the time. */
function deepHookOf(thread: Thread, original: EmlObject): Value {
  const { type } = original;
  const mayHave =
    type instanceof UserClass
      ? (type.resolved.get('__deepcopy__') ?? type.specials.getattr) !== undefined
      : type.moduleName !== 'builtins';
  return mayHave ? (optionalAttribute(thread, original, '__deepcopy__') ?? null) : null;
}

function replace(this: Thread, original: Value, changes: Keywords): Value {
  const type = typeOf(original);
  const hook = optionalAttribute(this, type, '__replace__') ?? null;
  if (hook === null) throw typeError(`replace() does not support ${type.shortName} objects`);
  return callWithKeywords(this, hook, [original], changes);
}

const errorTable = typeTable(errorType, {
  construct: [(...args) => new EmlException(errorType, args), 0, Infinity],
});

const setUp: ModuleFactory = () => ({
  ...functions({
    copy: inPython(copy, 'x'),
    deepcopy: inPython(deepcopy, 'x, memo='),
    replace: inPython(replace, 'obj, /, **changes'),
  }),
  Error: errorType,
  error: errorType,
});

export const copyModule: LibraryModule = { setUp, tables: [errorTable] };
