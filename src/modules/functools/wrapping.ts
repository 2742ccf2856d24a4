/** `update_wrapper` */
import { Instance } from '../../runtime/classes/instance.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { BoundMethod } from '../../runtime/calls/function.js';
import {
  changeAttribute,
  findAttribute,
  getAttribute,
  optionalAttribute,
  pythonHasAttribute,
} from '../../runtime/operations/attributes.js';
import { forEach } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { typeName } from '../../runtime/values/type.js';
import { AttributeHolder, type Value } from '../../runtime/values/value.js';
import { callMethod, ownAttributes } from '../general.js';

export const ASSIGNMENTS = [
  '__module__',
  '__name__',
  '__qualname__',
  '__doc__',
  '__annotate__',
  '__type_params__',
];
export const UPDATES = ['__dict__'];

export function updateWrapper(
  this: Thread,
  wrapper: Value,
  wrapped: Value,
  assigned: Value = new Tuple(ASSIGNMENTS),
  updated: Value = new Tuple(UPDATES),
): Value {
  forEachName(this, assigned, (name) => {
    // What only CPython has, such as the text of a builtin's `__doc__`, is passed over.
    const value = (pythonHasAttribute(this, wrapped, name) ? findAttribute : optionalAttribute)(
      this,
      wrapped,
      name,
    );
    if (value !== undefined) changeAttribute(this, wrapper, name, value);
  });
  forEachName(this, updated, (name) => {
    if (name === '__dict__') return copyAttributes(this, wrapper, wrapped);
    const entries = optionalAttribute(this, wrapped, name) ?? new Dict();
    callMethod(this, getAttribute(this, wrapper, name), 'update', entries);
  });
  changeAttribute(this, wrapper, '__wrapped__', wrapped);
  return wrapper;
}

function forEachName(thread: Thread, names: Value, visit: (name: string) => void): void {
  forEach(thread, names, (name) => {
    if (!isStr(name)) throw typeError(`attribute name must be string, not '${typeName(name)}'`);
    visit(textOf(name));
  });
}

/** As an update of one `__dict__` with another, which no hook or descriptor sees. */
function copyAttributes(thread: Thread, wrapper: Value, wrapped: Value): void {
  const source = wrapped instanceof BoundMethod ? wrapped.method : wrapped;
  const entries =
    source instanceof UserClass
      ? source.members.names().map((name) => [name, source.members.get(name)] as const)
      : ownAttributes(thread, source);
  for (const [name, value = null] of entries) {
    thread.step();
    if (ASSIGNMENTS.includes(name)) continue;
    if (wrapper instanceof Instance) wrapper.store(thread, name, value);
    else if (wrapper instanceof AttributeHolder) (wrapper.attributes ??= new Map()).set(name, value);
    else throw unsupported(`updating the '__dict__' of a '${typeName(wrapper)}'`);
  }
}
