/** What passes between `verify` and its workers. */
import type { SessionTexts, Verdict } from '../../sessions/check.js';
import type { ModuleCoverage } from '../../sessions/result.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';

/** What a session may take. */
export const SESSION_MEMORY_MB = 1024;

/** A file that stands alone, a project's entry file, or the modules of a page by name. */
export type ProgramLocation =
  | { readonly kind: 'single' | 'project'; readonly path: string }
  | { readonly kind: 'page'; readonly path: string; readonly modules: ReadonlyMap<string, string> };

/** The same for every job of a worker. */
export interface JobSettings {
  readonly extensions: readonly string[];
  readonly timeoutMs: number;
  readonly wantsCoverage: boolean;
  readonly wantsProjection: boolean;
}

export interface Job extends SessionTexts {
  readonly program: ProgramLocation;
}

/** A program as Python text. */
export interface Projection {
  /** `sys.argv[0]` */
  readonly name: string;
  readonly entry: string;
  readonly modules: readonly (readonly [name: string, text: string])[];
}

export interface Outcome extends Verdict {
  readonly coverage?: readonly ModuleCoverage[];
  readonly projection?: Projection;
  readonly traps?: readonly Diagnostic[];
}
