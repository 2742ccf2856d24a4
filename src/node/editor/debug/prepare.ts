import { compileError } from '../../../embed/error.js';
import { compileWith } from '../../../embed/extensions.js';
import type { Setup } from '../../../embed/interpreter.js';
import type { RunOptions } from '../../../embed/options.js';
import { findSilentTraps } from '../../../resolve/traps.js';
import { underConditions } from '../../../sessions/conditions.js';
import type { CompiledProgram } from '../../../sessions/replay.js';
import { typedLinesOf } from '../../../sessions/typed-lines.js';
import { formatDiagnostic } from '../../../syntax/format-diagnostic.js';
import { extensionsFor } from '../../projects/extensions.js';
import { kindOf, modulesBeside, readSource } from '../../projects/files.js';
import { GrantedFolder } from '../../projects/granted-folder.js';
import { readConditions, readSessionFile } from '../../projects/session-files.js';
import type { Launch } from './protocol.js';

/** What the program finds around it. */
interface World {
  /** Absent if the user is to type them. */
  readonly typedLines?: readonly string[];
  readonly options: RunOptions;
  readonly setup?: Setup;
}

export interface Prepared extends CompiledProgram {
  readonly warnings: string;
  readonly world: World;
}

/** Reads and compiles all that a launch names, and throws if it cannot start. */
export async function prepare(launch: Launch): Promise<Prepared> {
  const { program: path, input } = launch;
  const entry = readSource(path);
  const extensions = await extensionsFor(launch.extensions, path);
  const { program, diagnostics } = compileWith(entry, modulesBeside(path), extensions);
  if (!program) throw compileError(diagnostics);
  const warnings = [...diagnostics, ...findSilentTraps(program)].map((each) => `${formatDiagnostic(each)}\n`);
  const world = input === undefined ? liveWorld(launch) : recordedWorld(path, input);
  return { program, extensions, warnings: warnings.join(''), world };
}

function liveWorld({ args, files }: Launch): World {
  return { options: { args, ...(files && { files: new GrantedFolder(files), maxFileBytes: Infinity }) } };
}

/** A session that reads nothing may have no `.in`, and is then named by its golden. */
function recordedWorld(entryPath: string, path: string): World {
  const stem = path.replace(/\.(in|out)$/, '');
  const input = path.endsWith('.out') ? `${stem}.in` : path;
  const typedLines = kindOf(path) && !kindOf(input) ? [] : typedLinesOf(readSessionFile(input));
  return { typedLines, ...underConditions(entryPath, readConditions(stem)) };
}
