import { EmlObject, type Value } from './value.js';

/** A class. A built-in one is immutable and shared by all runs; the library has its methods. */
export class Type extends EmlObject {
  readonly base: Type | undefined;
  readonly moduleName: string;
  /** `__name__` */
  readonly shortName: string;

  /** `name` is as error messages give it, which for a type such as `collections.deque` includes the module. */
  constructor(
    readonly name: string,
    options: { base?: Type | null; moduleName?: string } = {},
  ) {
    super();
    this.base = options.base === null ? undefined : (options.base ?? objectType);
    this.moduleName = options.moduleName ?? 'builtins';
    this.shortName = name.slice(name.lastIndexOf('.') + 1);
  }

  get type(): Type {
    return typeType;
  }

  /** `__qualname__` */
  get qualifiedName(): string {
    return this.shortName;
  }

  /** With the module, as a `repr` shows it. */
  get fullName(): string {
    return this.moduleName === 'builtins' ? this.qualifiedName : `${this.moduleName}.${this.qualifiedName}`;
  }

  /** `__bases__`. Of several, `base` is the one that decides what kind of object an instance is. */
  get bases(): readonly Type[] {
    return this.base ? [this.base] : [];
  }

  /** `__mro__`: the class itself, and then where else its attributes are looked for. */
  get mro(): readonly Type[] {
    return [this, ...(this.base?.mro ?? [])];
  }

  isSubtypeOf(other: Type): boolean {
    return this === other || (this.base?.isSubtypeOf(other) ?? false);
  }

  override repr(): string {
    return `<class '${this.fullName}'>`;
  }
}

export const objectType: Type = new Type('object', { base: null });
export const typeType: Type = new Type('type');
export const noneType = new Type('NoneType');
export const intType = new Type('int');
export const boolType = new Type('bool', { base: intType });
export const floatType = new Type('float');
export const strType = new Type('str');

export function typeOf(value: Value): Type {
  if (typeof value === 'object') return value === null ? noneType : value.type;
  if (typeof value === 'string') return strType;
  return typeof value === 'boolean' ? boolType : intType;
}

export function typeName(value: Value): string {
  return typeOf(value).name;
}
