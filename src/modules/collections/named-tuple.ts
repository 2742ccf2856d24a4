/** An instance of a class that `namedtuple` has made, or of the program's subclass of one. */
import { call } from '../../runtime/calls/call.js';
import { given } from '../../runtime/calls/function.js';
import { bound, isDataDescriptor } from '../../runtime/classes/descriptors.js';
import { writeAttribute } from '../../runtime/classes/instance-attributes.js';
import { Instance } from '../../runtime/classes/instance.js';
import type { UserClass } from '../../runtime/classes/user-class.js';
import { unsupported } from '../../runtime/halt.js';
import { findAttribute, noSuchAttribute } from '../../runtime/operations/attributes.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Type } from '../../runtime/values/type.js';
import type { BinaryOperator, UnaryOperator, Value } from '../../runtime/values/value.js';

/** The rest of the runtime takes these for granted in any tuple, so a subclass may not have its own. */
const FIXED =
  'call contains delattr delitem eq float ge getattr getitem gt hash index init iter le len lt ne next reversed setattr setitem'.split(
    ' ',
  );

const checked = new WeakSet<object>();

/** It has what an instance of the tuple's class would: the attributes, and the calls of special methods. */
class Companion extends Instance {
  constructor(private readonly tuple: NamedTuple) {
    super(tuple.userClass);
  }

  override callFound(thread: Thread, member: Value | undefined, a?: Value, b?: Value): Value | undefined {
    return member === undefined
      ? undefined
      : call(thread, bound(thread, member, this.tuple, this.userClass), given(a, b));
  }
}

export class NamedTuple extends Tuple {
  private own: Companion | undefined = undefined;

  constructor(
    readonly userClass: UserClass,
    items: readonly Value[],
  ) {
    super(items);
    if (checked.has(userClass.specials)) return;
    const overridden = FIXED.find((name) => userClass.resolved.get(`__${name}__`) !== undefined);
    if (overridden) throw unsupported(`'__${overridden}__' in a subclass of a named tuple`);
    checked.add(userClass.specials);
  }

  override get type(): Type {
    return this.userClass;
  }

  get companion(): Instance {
    return (this.own ??= new Companion(this));
  }

  override repr(thread: Thread): string {
    return this.companion.repr(thread) ?? super.repr(thread);
  }

  override str(thread: Thread): string | undefined {
    return this.companion.str(thread);
  }

  override format(thread: Thread, spec: string): string | undefined {
    return this.companion.format(thread, spec);
  }

  override truth(thread: Thread): boolean | undefined {
    return this.userClass.specials.bool === undefined ? undefined : this.companion.truth(thread);
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    return this.companion.binary(thread, operator, other, reflected);
  }

  override inPlace(thread: Thread, operator: BinaryOperator, other: Value): Value | undefined {
    return this.companion.inPlace(thread, operator, other);
  }

  override unary(thread: Thread, operator: UnaryOperator | 'abs'): Value | undefined {
    return this.companion.unary(thread, operator);
  }

  override callSpecial(thread: Thread, name: string, a?: Value, b?: Value): Value | undefined {
    return this.companion.callSpecial(thread, name, a, b);
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    const member = this.userClass.resolved.get(name);
    const stored = this.own && !isDataDescriptor(member) ? this.own.stored(thread, name) : undefined;
    if (stored !== undefined) return stored;
    if (member !== undefined) return bound(thread, member, this, this.userClass);
    if (name !== '__dict__')
      return name === '__class__' ? undefined : findAttribute(thread, new Tuple(this.items), name);
    if (!this.userClass.layout.hasDict) throw noSuchAttribute(this, name);
    return this.companion.asDict(thread);
  }

  override changeAttribute(thread: Thread, name: string, value: Value | undefined): true | undefined {
    const member = this.userClass.resolved.get(name);
    if (!isDataDescriptor(member)) return writeAttribute(thread, this.companion, name, value);
    member.writeFor(thread, this, value);
    return true;
  }

  override ownAttributeNames(): string[] {
    return this.own?.ownAttributeNames() ?? [];
  }
}

/** What holds the value's attributes. */
export function storageOf(value: Value): Value {
  return value instanceof NamedTuple ? value.companion : value;
}
