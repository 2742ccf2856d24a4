/**
 * Functions and methods written in TypeScript, and the tables that declare them. The binder checks the number
 * of arguments, so an implementation takes plain parameters, with `undefined` for one that was left out. One
 * that needs the thread declares `this: Thread`.
 */
import { usual, type Signature, type Wording } from './arity.js';
import type { Keywords, Parameters } from './parameters.js';
import { typeError } from '../errors.js';
import { hashIdentity } from '../tables/hash.js';
import { addressOf } from '../operations/repr.js';
import type { Thread } from '../thread.js';
import { Type, typeName, typeOf } from '../values/type.js';
import { EmlObject, isObject, type ComparisonOperator, type Value } from '../values/value.js';
import type { EmlException } from '../values/exception.js';

export type Native = (this: Thread, ...args: Value[]) => Value;
export type NativeMethod<Self> = (this: Thread, self: Self, ...args: Value[]) => Value;

/** `max` defaults to `min`. Neither counts a method's `self`. */
export type Entry<Run> = readonly [
  run: Run,
  min: number,
  max?: number,
  wording?: Wording,
  keywords?: KeywordForm,
];

/** How a builtin takes keywords. declared.ts makes the entries that have one. */
export interface KeywordForm {
  readonly parameters: Parameters;
  /** `args` starts with a method's `self`. */
  call(thread: Thread, signature: Signature, args: Value[], keywords: Keywords): Value;
}

export const builtinFunctionType = new Type('builtin_function_or_method');
export const methodDescriptorType = new Type('method_descriptor');

const SLOT_WRAPPERS = /^__(init|repr|str)__$/;

export abstract class NativeCallable extends EmlObject implements Signature {
  readonly run: Native;
  readonly min: number;
  readonly max: number;
  readonly keywordForm: KeywordForm | undefined;
  private readonly wording: Wording;

  constructor(
    readonly name: string,
    readonly qualifiedName: string,
    [run, min, max = min, wording = usual, keywordForm]: Entry<Native>,
  ) {
    super();
    this.run = run;
    this.min = min;
    this.max = max;
    this.wording = wording;
    this.keywordForm = keywordForm;
  }

  accepts(count: number): boolean {
    return count >= this.min && count <= this.max;
  }

  checkCount(count: number): void {
    if (!this.accepts(count)) throw typeError(this.wording(this, count));
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    if (!this.keywordForm) throw typeError(`${this.qualifiedName}() takes no keyword arguments`);
    return this.keywordForm.call(thread, this, args, keywords);
  }
}

export class Builtin extends NativeCallable {
  get type(): Type {
    return builtinFunctionType;
  }

  override repr(): string {
    return `<built-in function ${this.name}>`;
  }

  override call(thread: Thread, args: Value[]): Value {
    this.checkCount(args.length);
    return this.run.apply(thread, args);
  }
}

/** A method of a built-in type, not yet bound: `str.upper`. */
export class Method extends NativeCallable {
  constructor(
    readonly owner: Type,
    name: string,
    entry: Entry<Native>,
  ) {
    super(name, `${owner.shortName}.${name}`, entry);
  }

  get type(): Type {
    return methodDescriptorType;
  }

  override repr(): string {
    return `<method '${this.name}' of '${this.owner.name}' objects>`;
  }

  override call(thread: Thread, args: Value[]): Value {
    this.checkSelf(args);
    this.checkCount(args.length - 1);
    return this.run.apply(thread, args);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    this.checkSelf(args);
    return super.callWithKeywords(thread, args, keywords);
  }

  override readFor(_thread: Thread, instance: Value | undefined): Value {
    if (instance === undefined) return this;
    this.checkSelf([instance]);
    return new BoundBuiltin(this, instance);
  }

  private checkSelf(args: readonly Value[]): void {
    const { name, owner } = this;
    if (args.length > 0 && typeOf(args[0]).isSubtypeOf(owner)) return;
    if (SLOT_WRAPPERS.test(name)) throw wrongReceiver(owner, name, args.at(0));
    if (args.length === 0) throw typeError(`unbound method ${this.qualifiedName}() needs an argument`);
    throw typeError(
      `descriptor '${name}' for '${owner.name}' objects doesn't apply to a '${typeName(args[0])}' object`,
    );
  }
}

/** CPython's words for a special method that was called on nothing, or on a value of another type. */
export function wrongReceiver(owner: Type, name: string, self: Value | undefined): EmlException {
  return typeError(
    self === undefined
      ? `descriptor '${name}' of '${owner.name}' object needs an argument`
      : `descriptor '${name}' requires a '${owner.name}' object but received a '${typeName(self)}'`,
  );
}

export class BoundBuiltin extends EmlObject {
  constructor(
    readonly method: Method,
    readonly self: Value,
  ) {
    super();
  }

  get type(): Type {
    return builtinFunctionType;
  }

  override repr(thread: Thread): string {
    const address = addressOf(thread, isObject(this.self) ? this.self : this);
    return `<built-in method ${this.method.name} of ${typeName(this.self)} object at ${address}>`;
  }

  override hash(thread: Thread): number {
    return hashIdentity(thread, this.method);
  }

  override compare(_thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof BoundBuiltin) || (operator !== '==' && operator !== '!=')) return undefined;
    return (this.method === other.method && this.self === other.self) === (operator === '==');
  }

  override call(thread: Thread, args: Value[]): Value {
    this.method.checkCount(args.length);
    return this.method.run.call(thread, this.self, ...args);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    return this.method.callWithKeywords(thread, [this.self, ...args], keywords);
  }
}

/** A computed attribute. One whose `get` gives `undefined` is absent from that object. */
export interface Property<Self = Value> {
  get(this: Thread, self: Self): Value | undefined;
  set?(this: Thread, self: Self, value: Value): void;
}

/** What a built-in type offers by name. Its subtypes inherit all of it but `construct`. */
export interface TypeTable {
  readonly type: Type;
  readonly construct: Builtin | undefined;
  /** A `Builtin` here is a static method. */
  readonly members: ReadonlyMap<string, Method | Builtin | Property>;
}

export interface TypeDeclaration<Self> {
  readonly construct?: Entry<Native>;
  readonly methods?: Readonly<Record<string, Entry<NativeMethod<Self>>>>;
  readonly statics?: Readonly<Record<string, Entry<Native>>>;
  readonly properties?: Readonly<Record<string, Property<Self> | Property<Self>['get']>>;
}

/** `Self` is how values of the type are represented. The binder lets no other value reach a method. */
export function typeTable<Self extends Value>(type: Type, declaration: TypeDeclaration<Self>): TypeTable {
  return new DeclaredTable(type, declaration);
}

/** A class, as V8 is slow to read from object literals that each have a getter of their own. */
class DeclaredTable<Self> implements TypeTable {
  readonly construct: Builtin | undefined;
  private built: TypeTable['members'] | undefined = undefined;

  constructor(
    readonly type: Type,
    private readonly declaration: TypeDeclaration<Self>,
  ) {
    const { construct } = declaration;
    this.construct = construct && new Builtin(type.shortName, type.shortName, construct);
  }

  /** Most programs use few of the types, and should not wait at start-up for the rest. */
  get members(): TypeTable['members'] {
    return (this.built ??= membersOf(this.type, this.declaration));
  }
}

function membersOf<Self>(type: Type, declaration: TypeDeclaration<Self>): TypeTable['members'] {
  const { methods = {}, statics = {}, properties = {} } = declaration;
  const members = new Map<string, Method | Builtin | Property>(
    Object.entries(functions(statics, type.shortName)),
  );
  for (const [name, entry] of Object.entries(methods))
    members.set(name, new Method(type, name, entry as Entry<Native>));
  for (const [name, property] of Object.entries(properties)) {
    members.set(name, (typeof property === 'function' ? { get: property } : property) as Property);
  }
  return members;
}

/** `owner` is the module or type that messages name them by; the builtins have none. */
export function functions(
  entries: Readonly<Record<string, Entry<Native>>>,
  owner?: string,
): Record<string, Builtin> {
  const table: Record<string, Builtin> = {};
  for (const [name, entry] of Object.entries(entries)) {
    table[name] = new Builtin(name, owner ? `${owner}.${name}` : name, entry);
  }
  return table;
}

/** Looks in the type's table and then in those of its bases. */
export function findMember(
  thread: Thread,
  type: Type,
  name: string,
): Method | Builtin | Property | undefined {
  const member = thread.library.tables.get(type)?.members.get(name);
  return member ?? (type.base && findMember(thread, type.base, name));
}
