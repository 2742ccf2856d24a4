/** What an expression stands for, as far as the text can tell. */
import type { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import type { AnalyzedModule } from './module.js';

export type Meaning =
  ModuleMeaning | FunctionMeaning | ClassMeaning | InstanceMeaning | Native | NativeInstance;

export type ModuleMeaning =
  | { readonly kind: 'module'; readonly name: string; readonly module: AnalyzedModule }
  /** A folder of modules. */
  | { readonly kind: 'package'; readonly name: string }
  /** A module of the library or of an extension. Of the latter only the names are known. */
  | {
      readonly kind: 'library';
      readonly name: string;
      readonly members: ReadonlyMap<string, Value | undefined>;
    };

export interface FunctionMeaning {
  readonly kind: 'function';
  readonly module: AnalyzedModule;
  readonly node: ast.FunctionDefinition | ast.Lambda;
  /** Whether its first parameter is already given. */
  readonly isBound: boolean;
}

export interface ClassMeaning {
  readonly kind: 'class';
  readonly module: AnalyzedModule;
  readonly node: ast.ClassDefinition;
}

export interface InstanceMeaning extends Omit<ClassMeaning, 'kind'> {
  readonly kind: 'instance';
  /** False for `self`, which may be of a subclass. */
  readonly isExact: boolean;
}

/** A value of the library. For a literal, it is any value of the literal's type. */
export interface Native {
  readonly kind: 'native';
  readonly value: Value;
}

/** Some value of a type of the library. */
export interface NativeInstance {
  readonly kind: 'native instance';
  readonly type: Type;
}

export function isModule(meaning: Meaning | undefined): meaning is ModuleMeaning {
  return meaning?.kind === 'module' || meaning?.kind === 'package' || meaning?.kind === 'library';
}

export function isSame(a: Meaning, b: Meaning): boolean {
  const others: unknown[] = Object.values(b);
  return Object.values(a).every((field) => others.includes(field));
}
