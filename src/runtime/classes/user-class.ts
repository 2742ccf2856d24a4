import { typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import { Instance } from './instance.js';
import type { Namespace } from '../values/namespace.js';
import { Shape } from './shape.js';
import { UNSUPPORTED_IN_CLASS } from './special-names.js';
import { isStr, textOf } from '../values/text.js';
import type { Thread } from '../thread.js';
import { Type, typeName } from '../values/type.js';
import type { Value } from '../values/value.js';

/** The special methods that are used too often to be looked up by name. */
type CommonSpecials = Readonly<
  Record<'bool' | 'eq' | 'getitem' | 'hash' | 'len' | 'lt' | 'ne' | 'next', Value | undefined>
>;

function commonSpecialsOf(members: Namespace): CommonSpecials {
  return {
    bool: members.get('__bool__'),
    eq: members.get('__eq__'),
    getitem: members.get('__getitem__'),
    hash: members.get('__hash__'),
    len: members.get('__len__'),
    lt: members.get('__lt__'),
    ne: members.get('__ne__'),
    next: members.get('__next__'),
  };
}

/** What `class` makes. EML has no inheritance, so `members` is all there is to search. */
export class UserClass extends Type {
  readonly emptyShape = new Shape();
  /** Replaced whenever a special method changes, so whoever finds the same one again knows that none has. */
  specials: CommonSpecials;

  constructor(
    name: string,
    private readonly qualified: string,
    moduleName: string,
    readonly members: Namespace,
  ) {
    super(name, { moduleName });
    members.names().forEach(refuseUnsupported);
    if (!isNamed(members.get('__module__'), moduleName)) throw unsupported("changing a class's '__module__'");
    if (members.get('__doc__') === undefined) members.set('__doc__', null);
    if (members.get('__eq__') !== undefined && members.get('__hash__') === undefined)
      members.set('__hash__', null);
    this.specials = commonSpecialsOf(members);
  }

  /** Whether it has neither `__eq__` nor `__ne__`. */
  get comparesByIdentity(): boolean {
    return this.specials.eq === undefined && this.specials.ne === undefined;
  }

  override get qualifiedName(): string {
    return this.qualified;
  }

  override call(thread: Thread, args: Value[]): Value {
    const instance = new Instance(this);
    const result = instance.callVariadic(thread, '__init__', args);
    if (result === undefined && args.length > 0) throw typeError(`${this.name}() takes no arguments`);
    checkInitResult(result ?? null);
    return instance;
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    // A `__name__` in the body is for the instances alone.
    return name === '__name__' ? undefined : this.members.get(name);
  }

  override changeAttribute(_thread: Thread, name: string, value: Value | undefined): true | undefined {
    if (/^__(name|module|bases)__$/.test(name)) throw unsupported(`changing a class's '${name}'`);
    refuseUnsupported(name);
    const changed = this.members.change(name, value);
    if (name.startsWith('__') && name.endsWith('__')) this.specials = commonSpecialsOf(this.members);
    return changed;
  }

  override ownAttributeNames(): string[] {
    return this.members.names();
  }
}

export function checkInitResult(result: Value): void {
  if (result !== null) throw typeError(`__init__() should return None, not '${typeName(result)}'`);
}

function isNamed(value: Value | undefined, name: string): boolean {
  return isStr(value) && textOf(value) === name;
}

function refuseUnsupported(name: string): void {
  if (UNSUPPORTED_IN_CLASS.has(name)) throw unsupported(`'${name}' in a class`);
}
