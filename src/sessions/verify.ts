import { compileError } from '../embed/error.js';
import { compileWith } from '../embed/extensions.js';
import { DEFAULT_PATH, modulesInMemory } from '../embed/sources.js';
import type { Extension } from '../extensions/extension.js';
import { loadExtensions } from '../extensions/load.js';
import { Source } from '../syntax/source.js';
import { checkSession, compileProblemOf } from './check.js';
import { checkedConditions, type Conditions } from './conditions.js';
import { reportOf, resultOf, type SessionResult, type VerifyReport } from './result.js';
import { timeoutOf } from './limits.js';

export interface Session extends Conditions {
  readonly name: string;
  /** The typed lines, as a `.in` file holds them. */
  readonly input: string;
  /** The screen, as a `.out` file holds it. */
  readonly expected: string;
}

export interface Project {
  /** The source of each module, by name. The entry is `main`. */
  readonly modules: Readonly<Record<string, string>>;
  readonly sessions: readonly Session[];
}

export interface VerifyOptions {
  /** Names of the extensions that ship, or your own. */
  readonly extensions?: readonly (string | Extension)[];
  /** For each session; 10,000 by default. */
  readonly timeoutMs?: number;
}

export interface ReplayedSession extends SessionResult {
  /** What the session printed, if it ran to its end. */
  readonly screen?: string;
}

/** Replays each session in a fresh interpreter. Whatever the program does is a result, and is never thrown. */
export function verify(
  { modules, sessions }: Project,
  options: VerifyOptions = {},
): VerifyReport<ReplayedSession> {
  if (typeof modules.main !== 'string') throw new TypeError("the modules must include 'main'");
  const timeoutMs = timeoutOf(options);
  const extensions = loadExtensions(options.extensions);
  const entry = new Source(DEFAULT_PATH, modules.main);
  const { program, diagnostics } = compileWith(entry, modulesInMemory(entry.path, modules), extensions);
  const results = sessions.map(({ name, input, expected, seed, args, files }): ReplayedSession => {
    if (typeof input !== 'string' || typeof expected !== 'string')
      throw new TypeError(`the session '${name}' needs strings as its input and expected`);
    const conditions = checkedConditions(`the session '${name}'`, { seed, args, files });
    if (!program) return resultOf(name, [compileProblemOf(compileError(diagnostics))]);
    const { problems, screen } = checkSession({ program, extensions }, { input, expected, conditions }, { timeoutMs });
    return { ...resultOf(name, problems), screen };
  });
  return reportOf(results);
}
