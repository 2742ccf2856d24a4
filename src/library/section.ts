import type { TypeTable } from '../runtime/builtin.js';
import type { ModuleFactory } from '../runtime/library.js';
import type { Value } from '../runtime/value.js';

/** What one folder of the library contributes. */
export interface Section {
  /** Functions, types and constants that need no import. */
  readonly builtins: Readonly<Record<string, Value>>;
  readonly tables: readonly TypeTable[];
  readonly modules: Readonly<Record<string, ModuleFactory>>;
}
