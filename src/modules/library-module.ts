import type { TypeTable } from '../runtime/calls/builtin.js';
import type { ModuleFactory } from '../runtime/library.js';

/** A module of the library. Whatever takes time to build waits for `setUp`, so that start-up does not pay for it. */
export interface LibraryModule {
  readonly setUp: ModuleFactory;
  /** Those of the types that it defines. */
  readonly tables?: readonly TypeTable[];
}
