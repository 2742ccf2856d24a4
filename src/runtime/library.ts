import type { TypeTable } from './calls/builtin.js';
import type { Str } from './values/text.js';
import type { Thread } from './thread.js';
import type { Type } from './values/type.js';
import type { Value } from './values/value.js';

/** Makes a module's members, once for each run that imports it. A run's state lives in this closure. */
export type ModuleFactory = (thread: Thread) => Readonly<Record<string, Value>>;

/** What the runtime needs of the library, which is a later layer. Immutable, and shared by all runs. */
export interface Library {
  readonly builtins: ReadonlyMap<string, Value>;
  readonly modules: ReadonlyMap<string, ModuleFactory>;
  readonly tables: ReadonlyMap<Type, TypeTable>;
  readonly python: PythonNames;
  /** `template % operand` */
  readonly percentFormat: (this: Thread, template: Str, operand: Value) => Str;
}

/** What CPython has. A name that it has and eml-ts lacks is unsupported, and not a catchable error. */
export interface PythonNames {
  hasBuiltin(name: string): boolean;
  hasModule(name: string): boolean;
  /** For a module of the library. */
  hasMember(moduleName: string, name: string): boolean;
  /** For instances of the type, counting its bases. */
  hasAttribute(type: Type, name: string): boolean;
}
