import type { Original } from './original.js';

/** examples.json, which the build writes. */
export interface Catalog {
  readonly examples: readonly Original[];
  /** The names of those that ship. */
  readonly extensions: readonly string[];
}
