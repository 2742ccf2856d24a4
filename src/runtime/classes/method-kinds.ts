/** `staticmethod` and `classmethod` */
import { call, callWithKeywords } from '../calls/call.js';
import { BoundMethod } from '../calls/function.js';
import type { Keywords } from '../calls/parameters.js';
import { findAttribute } from '../operations/attributes.js';
import { repr } from '../operations/repr.js';
import type { Thread } from '../thread.js';
import { Type } from '../values/type.js';
import { AttributeHolder, type Value } from '../values/value.js';

export const staticMethodType = new Type('staticmethod');
export const classMethodType = new Type('classmethod');

const BORROWED = /^__(doc|module|name|qualname)__$/;

abstract class MethodKind extends AttributeHolder {
  constructor(readonly wrapped: Value) {
    super();
  }

  override repr(thread: Thread): string {
    return `<${this.type.name}(${repr(thread, this.wrapped)})>`;
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    if (name === '__func__' || name === '__wrapped__') return this.wrapped;
    const stored = super.ownAttribute(thread, name);
    return stored === undefined && BORROWED.test(name) ? findAttribute(thread, this.wrapped, name) : stored;
  }
}

export class StaticMethod extends MethodKind {
  get type(): Type {
    return staticMethodType;
  }

  override readFor(): Value {
    return this.wrapped;
  }

  override call(thread: Thread, args: Value[]): Value {
    return call(thread, this.wrapped, args);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    return callWithKeywords(thread, this.wrapped, args, keywords);
  }
}

export class ClassMethod extends MethodKind {
  get type(): Type {
    return classMethodType;
  }

  override readFor(_thread: Thread, _instance: Value | undefined, owner: Type): Value {
    return new BoundMethod(this.wrapped, owner);
  }
}
