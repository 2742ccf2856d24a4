import { findMember, NativeCallable } from '../calls/builtin.js';
import { typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import type { Thread } from '../thread.js';
import { objectType, Type, typeName, typeOf } from '../values/type.js';
import { EmlObject, type Value } from '../values/value.js';
import { bound } from './descriptors.js';
import { UserClass } from './user-class.js';

export const superType = new Type('super');

/** `super(after, self)` */
export function superOf(_thread: Thread, after: Value, self: Value): Super {
  if (!(after instanceof Type)) throw typeError(`super() argument 1 must be a type, not ${typeName(after)}`);
  if (self === null) throw unsupported('an unbound super()');
  const selfClass = self instanceof Type && self.isSubtypeOf(after) ? self : typeOf(self);
  if (!selfClass.isSubtypeOf(after)) {
    const given = self instanceof Type ? `type ${self.name}` : `instance of ${typeName(self)}`;
    throw typeError(
      `super(type, obj): obj (${given}) is not an instance or subtype of type (${after.name}).`,
    );
  }
  if (!(selfClass instanceof UserClass)) throw unsupported(`super() for a '${selfClass.name}'`);
  return new Super(after, self, selfClass);
}

/** It finds the attributes that `self` would have if its class's order began behind `after`. */
export class Super extends EmlObject {
  constructor(
    readonly after: Type,
    readonly self: Value,
    readonly selfClass: UserClass,
  ) {
    super();
  }

  get type(): Type {
    return superType;
  }

  override repr(): string {
    return `<super: <class '${this.after.name}'>, <${this.selfClass.name} object>>`;
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    if (name === '__class__') return undefined;
    const { after, self, selfClass } = this;
    const member = selfClass.memberAfter(after, name);
    if (member !== undefined) return bound(thread, member, self === selfClass ? undefined : self, selfClass);
    const ofObject = after === objectType ? undefined : findMember(thread, objectType, name);
    const found = ofObject instanceof NativeCallable ? ofObject : ofObject?.get.call(thread, self);
    if (found === undefined && thread.library.python.hasAttribute(selfClass, name))
      throw unsupported(`the attribute '${name}' of 'super'`);
    return found;
  }
}
