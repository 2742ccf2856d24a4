/** Which classes can be bases, and which of them together. */
import { typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import { exceptionTypes } from '../values/exception-types.js';
import { objectType, Type, typeName } from '../values/type.js';
import type { Value } from '../values/value.js';
import { UserClass } from './user-class.js';

const FINAL = /^(bool|range|slice|NoneType|NotImplementedType|function|method|generator)$/;
const UNSUPPORTED_EXCEPTIONS = /^Unicode\w+Error$/;
/** The built-in classes whose instances have more fields in CPython than their base's. */
const WIDENING = /^(object|BaseException|StopIteration|SystemExit|(Attribute|Import|Name|OS|Syntax)Error)$/;

export function checkBase(base: Value): Type {
  if (!(base instanceof Type)) throw unsupported(`a '${typeName(base)}' object as a base class`);
  if (base instanceof UserClass || base === objectType) return base;
  if (Object.values(exceptionTypes).includes(base) && !UNSUPPORTED_EXCEPTIONS.test(base.name)) return base;
  if (FINAL.test(base.name)) throw typeError(`type '${base.name}' is not an acceptable base type`);
  throw unsupported(`a subclass of '${base.name}'`);
}

/** `__base__`: the first whose instances have the fields of all the others'. */
export function principalBase(bases: readonly Type[]): Type {
  return bases.reduce((best, base) => {
    if (layoutOf(best).isSubtypeOf(layoutOf(base))) return best;
    if (layoutOf(base).isSubtypeOf(layoutOf(best))) return base;
    throw typeError('multiple bases have instance lay-out conflict');
  });
}

/** The nearest class that adds fields to its instances. */
function layoutOf(type: Type): Type {
  const widens = type instanceof UserClass ? type.layout.slots.length > 0 : WIDENING.test(type.name);
  return widens ? type : layoutOf(type.base ?? objectType);
}
