import { callWithKeywords } from '../calls/call.js';
import { callMember } from '../calls/function.js';
import { NO_KEYWORDS, type Keywords } from '../calls/parameters.js';
import { CallRequest, type Procedure } from '../calls/procedure.js';
import { attributeError, typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import type { Thread } from '../thread.js';
import { Namespace } from '../values/namespace.js';
import { Type, typeName, typeOf } from '../values/type.js';
import type { Value } from '../values/value.js';
import { bound, isDataDescriptor } from './descriptors.js';
import { Instance } from './instance.js';
import { nativeMembersOf } from './native-members.js';
import { Shape } from './shape.js';
import { UNSUPPORTED_IN_CLASS } from './special-names.js';

/** The special methods that are used too often to be looked up by name. */
type CommonSpecials = Readonly<
  Record<
    'bool' | 'eq' | 'get' | 'getattr' | 'getitem' | 'hash' | 'init' | 'len' | 'lt' | 'ne' | 'new' | 'next',
    Value | undefined
  >
>;

function commonSpecialsOf(members: Namespace): CommonSpecials {
  return {
    bool: members.get('__bool__'),
    eq: members.get('__eq__'),
    get: members.get('__get__'),
    getattr: members.get('__getattr__'),
    getitem: members.get('__getitem__'),
    hash: members.get('__hash__'),
    init: members.get('__init__'),
    len: members.get('__len__'),
    lt: members.get('__lt__'),
    ne: members.get('__ne__'),
    new: members.get('__new__'),
    next: members.get('__next__'),
  };
}

/** What instances have room for. */
export interface Layout {
  /** The `__slots__` that the class itself adds. */
  readonly slots: readonly string[];
  readonly hasDict: boolean;
  /** Whether they have `__weakref__`, which shows only in lists of names. */
  readonly isWeakTarget: boolean;
}

export interface Blueprint {
  readonly name: string;
  readonly qualifiedName: string;
  readonly moduleName: string;
  readonly members: Namespace;
  readonly base: Type;
  readonly bases: readonly Type[];
  /** In the order of lookup. */
  readonly ancestors: readonly Type[];
  readonly layout: Layout;
  /** The members that the class statement bound itself. */
  readonly bodyNames: readonly string[];
  /** Its own type, where that is not `type`. */
  readonly metaclass?: Type | undefined;
}

/** A class's own attributes of these names come from `type`. Members so named are for its instances alone. */
const OF_TYPE: ReadonlySet<string> = new Set(['__name__', '__base__', '__bases__', '__mro__']);

/** What `class` makes; see `createClass`. */
export class UserClass extends Type {
  readonly emptyShape = new Shape();
  /** Its own. Once the class is made, they change only through `changeAttribute`. */
  readonly members: Namespace;
  /** Its own and those that it inherits, so that a lookup costs the same at any depth. */
  readonly resolved = new Namespace();
  readonly layout: Layout;
  /** Every class that inherits from it, oldest first. */
  readonly descendants: UserClass[] = [];
  /** Replaced whenever a special method changes, so whoever finds the same one again knows that none has. */
  specials: CommonSpecials;
  /** While it has any, it cannot have instances. They are sorted. */
  abstractMethods: readonly string[] = [];

  private readonly order: readonly Type[];
  /** The members of each class in `order`. */
  private readonly layers: readonly Namespace[];

  constructor(
    thread: Thread,
    readonly blueprint: Blueprint,
  ) {
    super(blueprint.name, { moduleName: blueprint.moduleName, base: blueprint.base });
    this.members = blueprint.members;
    this.layout = blueprint.layout;
    this.order = [this, ...blueprint.ancestors];
    this.layers = this.order.map((type) =>
      type instanceof UserClass ? type.members : nativeMembersOf(thread, type),
    );
    for (const layer of this.layers) {
      for (const name of layer.names()) {
        thread.step();
        if (this.resolved.get(name) === undefined) this.resolved.change(name, layer.get(name));
      }
    }
    this.specials = commonSpecialsOf(this.resolved);
    for (const type of blueprint.ancestors) if (type instanceof UserClass) type.descendants.push(this);
  }

  /** Whether it has neither `__eq__` nor `__ne__`. */
  get comparesByIdentity(): boolean {
    return this.specials.eq === undefined && this.specials.ne === undefined;
  }

  /** Whether it has neither `__bool__` nor `__len__`. */
  get isAlwaysTrue(): boolean {
    return this.specials.bool === undefined && this.specials.len === undefined;
  }

  override get type(): Type {
    return this.blueprint.metaclass ?? super.type;
  }

  override get qualifiedName(): string {
    return this.blueprint.qualifiedName;
  }

  override get bases(): readonly Type[] {
    return this.blueprint.bases;
  }

  override get mro(): readonly Type[] {
    return this.order;
  }

  override isSubtypeOf(other: Type): boolean {
    return this === other || this.order.includes(other);
  }

  /** What the first class behind `after` in the order has under the name. Without one, the search starts here. */
  memberAfter(after: Type | undefined, name: string): Value | undefined {
    const { layers } = this;
    for (let index = after ? this.order.indexOf(after) + 1 : 0; index < layers.length; index++) {
      const member = layers[index].get(name);
      if (member !== undefined) return member;
    }
    return undefined;
  }

  /** `object.__new__` */
  newInstance(): Instance {
    const { length } = this.abstractMethods;
    if (length === 0) return new Instance(this);
    const missing = `abstract method${length === 1 ? '' : 's'} '${this.abstractMethods.join("', '")}'`;
    throw typeError(`Can't instantiate abstract class ${this.name} without an implementation for ${missing}`);
  }

  override call(thread: Thread, args: Value[]): Value {
    return this.callWithKeywords(thread, args, NO_KEYWORDS);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    const maker = this.specials.new;
    const made =
      maker === undefined
        ? this.newInstance()
        : callWithKeywords(thread, bound(thread, maker, undefined, this), [this, ...args], keywords);
    const init = this.initializerOf(made);
    if (init !== undefined) checkInitResult(callMember(thread, init, made, args, keywords));
    else if (maker === undefined && args.length + keywords.size > 0)
      throw typeError(`${this.name}() takes no arguments`);
    return made;
  }

  override waitingCall(thread: Thread, args: Value[], keywords: Keywords): Procedure | undefined {
    const { init, new: maker } = this.specials;
    return init === undefined && maker === undefined ? undefined : this.constructing(thread, args, keywords);
  }

  private *constructing(thread: Thread, args: Value[], keywords: Keywords): Procedure {
    const maker = this.specials.new;
    const made =
      maker === undefined
        ? this.newInstance()
        : yield new CallRequest(bound(thread, maker, undefined, this), [this, ...args], keywords);
    const init = this.initializerOf(made);
    if (init !== undefined)
      checkInitResult(yield new CallRequest(bound(thread, init, made, typeOf(made)), args, keywords));
    return made;
  }

  /** What `__new__` gives is initialised only if it is an instance of this class. */
  private initializerOf(made: Value): Value | undefined {
    return made instanceof Instance && made.userClass.isSubtypeOf(this)
      ? made.userClass.specials.init
      : undefined;
  }

  /** Whether reading the name from the class itself looks at its members. */
  showsMember(name: string): boolean {
    return !OF_TYPE.has(name);
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    const member = this.showsMember(name) ? this.resolved.get(name) : undefined;
    return member === undefined ? undefined : bound(thread, member, undefined, this);
  }

  override changeAttribute(thread: Thread, name: string, value: Value | undefined): true | undefined {
    if (name.startsWith('__')) refuseChange(name);
    if (!this.members.change(name, value)) return undefined;
    this.resolve(name);
    for (const descendant of this.descendants) {
      thread.step();
      descendant.resolve(name);
    }
    return true;
  }

  private resolve(name: string): void {
    const cell = this.resolved.cellOf(name);
    const member = this.memberAfter(undefined, name);
    if (member === cell.value) return;
    // Whoever has seen an attribute in a shape goes on reading it there.
    if ((isDataDescriptor(member) || isDataDescriptor(cell.value)) && this.emptyShape.leadsTo(name))
      throw unsupported(`changing the descriptor of '${name}' once an instance has that attribute`);
    cell.value = member;
    if (name.startsWith('__') && name.endsWith('__')) this.specials = commonSpecialsOf(this.resolved);
  }

  override ownAttributeNames(): string[] {
    return this.resolved.names();
  }
}

export function checkInitResult(result: Value): void {
  if (result !== null) throw typeError(`__init__() should return None, not '${typeName(result)}'`);
}

export function refuseUnsupported(name: string): void {
  if (UNSUPPORTED_IN_CLASS.has(name)) throw unsupported(`'${name}' in a class`);
}

function refuseChange(name: string): void {
  if (name === '__mro__') throw attributeError("attribute '__mro__' of 'type' objects is not writable");
  if (/^__(name|module|bases?|set|delete)__$/.test(name)) throw unsupported(`changing a class's '${name}'`);
  refuseUnsupported(name);
}
