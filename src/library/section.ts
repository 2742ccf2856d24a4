import type { TypeTable } from '../runtime/calls/builtin.js';
import type { Value } from '../runtime/values/value.js';

/** What one folder of the library contributes. */
export interface Section {
  /** Functions, types and constants that need no import. */
  readonly builtins: Readonly<Record<string, Value>>;
  readonly tables: readonly TypeTable[];
}
