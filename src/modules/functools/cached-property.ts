import { typeTable } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { inPython } from '../../runtime/calls/declared.js';
import { Instance } from '../../runtime/classes/instance.js';
import { typeError } from '../../runtime/errors.js';
import { findAttribute } from '../../runtime/operations/attributes.js';
import { quote, str } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { makeStr } from '../../runtime/values/text.js';
import { Type, typeName } from '../../runtime/values/type.js';
import { AttributeHolder, type Value } from '../../runtime/values/value.js';
import { storageOf } from '../collections/named-tuple.js';

const cachedPropertyType = new Type('cached_property', { moduleName: 'functools' });

/** It stores its result in the instance, where that hides it from then on. */
class CachedProperty extends AttributeHolder {
  private name: string | undefined = undefined;

  constructor(private readonly compute: Value) {
    super();
  }

  get type(): Type {
    return cachedPropertyType;
  }

  override callSpecial(
    thread: Thread,
    special: string,
    _owner?: Value,
    given: Value = null,
  ): Value | undefined {
    if (special !== '__set_name__') return undefined;
    const name = str(thread, given);
    if ((this.name ??= name) === name) return null;
    throw typeError(
      `Cannot assign the same cached_property to two different names (${quote(this.name)} and ${quote(name)}).`,
    );
  }

  override readFor(thread: Thread, instance: Value | undefined): Value {
    const { name } = this;
    if (instance === undefined) return this;
    if (name === undefined)
      throw typeError('Cannot use cached_property instance without calling __set_name__ on it.');
    const storage = storageOf(instance);
    if (!(storage instanceof Instance) || !storage.userClass.layout.hasDict)
      throw typeError(
        `No '__dict__' attribute on ${quote(typeName(instance))} instance to cache ${quote(name)} property.`,
      );
    const known = storage.stored(thread, name);
    if (known !== undefined) return known;
    const result = call(thread, this.compute, [instance]);
    storage.store(thread, name, result);
    return result;
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    if (name === 'func') return this.compute;
    if (name === 'attrname') return this.name === undefined ? null : makeStr(this.name);
    return /^__(doc|module)__$/.test(name)
      ? findAttribute(thread, this.compute, name)
      : super.ownAttribute(thread, name);
  }
}

export const cachedPropertyTable = typeTable(cachedPropertyType, {
  construct: inPython((compute: Value) => new CachedProperty(compute), 'cls, func', {
    name: 'cached_property.__init__',
  }),
});
