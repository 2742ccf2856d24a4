import { accessSync, constants, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { Interpreter } from '../embed/interpreter.js';
import { echoing, typing, type Streams } from '../embed/streams.js';
import type { Foreground } from '../node/foreground/foreground.js';
import { writeAtomically } from '../node/projects/atomic-write.js';
import { accessing, InputError, kindOf, readText } from '../node/projects/files.js';
import { projectAround, projectAt, SESSIONS_FOLDER } from '../node/projects/folders.js';
import { isTerminal, STDIN } from '../node/streams/descriptors.js';
import { checkSession } from '../sessions/check.js';
import { withEnding } from '../sessions/ending.js';
import { formatSessionResult } from '../sessions/format-result.js';
import { goldenFor } from '../sessions/golden.js';
import { DEFAULT_TIMEOUT_MS, sessionLimits } from '../sessions/limits.js';
import { errorFrom, type CompiledProgram } from '../sessions/replay.js';
import { resultOf } from '../sessions/result.js';
import { underConditions } from '../sessions/conditions.js';
import { Transcript } from '../sessions/transcript.js';
import { typedLinesOf } from '../sessions/typed-lines.js';
import { examples, extensionOption } from './declaration.js';
import { inForeground } from './in-foreground.js';
import { loadProgram, type ExtensionFlags } from './load.js';
import { reportOf } from './play.js';
import { FAILURE, INTERRUPT, SUCCESS } from './status.js';

export interface RecordFlags extends ExtensionFlags {
  readonly from?: string;
  readonly force?: true;
}

export function declare(program: Command): void {
  program
    .command('record')
    .description('play a project, and save what was typed and shown as a session')
    .argument('<name>', 'saved as sessions/<name>.in and .out')
    .argument('[project]', 'the project folder (default: this project)')
    .option('--from <session>', "replay another session's lines first")
    .option('--force', 'overwrite a session of that name')
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples(
        'eml-ts record win examples/classic',
        'eml-ts record second-game --from first-game',
        'echo 6 | eml-ts record quit --force',
      ),
    )
    .action(inForeground(recordCommand));
}

async function recordCommand(
  foreground: Foreground,
  name: string,
  folder: string | undefined,
  flags: RecordFlags,
): Promise<number> {
  const project = projectOf(folder);
  const stem = join(project, SESSIONS_FOLDER, checkedName(name));
  // Nobody should learn only after playing that the session cannot be saved.
  checkSavable(stem, flags);
  const prelude = flags.from === undefined ? [] : preludeOf(project, flags.from);
  const compiled = await loadProgram(project, flags);
  const { program, extensions } = compiled;
  const { path } = program.entry.source;
  const transcript = new Transcript();
  const live = asReplayed(foreground.streams, transcript);
  const streams = transcript.recording(typing(prelude, isTerminal(STDIN) ? live : echoing(live)));
  const session = underConditions(path, {});
  const interpreter = new Interpreter(
    { path, limits: sessionLimits(Infinity), ...streams, ...session.options },
    { ...foreground.setup, ...session.setup, extensions },
  );

  const error = errorFrom(() => interpreter.run(program));
  const { screen, typed } = transcript;
  if (screen !== '' && !screen.endsWith('\n')) foreground.writeError('\n');
  // Even if the program has caught it, as no replay could press Ctrl-C.
  if (foreground.interrupts.hasHappened) return abandon(foreground, 'interrupted', INTERRUPT);
  if (error) foreground.writeError(reportOf(error));
  if (error && error.kind !== 'exception')
    return abandon(foreground, 'the program did not run to its end', FAILURE);

  const input = typed.map(({ text }) => `${text}\n`).join('');
  const expected = error ? withEnding(screen, error) : screen;
  save(stem, input, expected, flags);
  foreground.writeError(`eml-ts: saved ${stem}.in and ${stem}.out\n`);
  if (interpreter.execution.thread.observedHashOrder)
    foreground.writeError(replayWarning(stem, compiled, { input, expected }));
  return SUCCESS;
}

/** Gives the program its input just as a replay will read it from the file. */
function asReplayed(streams: Streams, { typed }: Transcript): Streams {
  let hasEnded = false;
  return {
    ...streams,
    input(prompt) {
      // A terminal could go on after Ctrl-D, but a replay could not.
      const line = hasEnded ? undefined : streams.input(prompt);
      hasEnded = line === undefined;
      return (typed.length === 0 ? line?.replace(/^\uFEFF+/, '') : line)?.replace(/\r+$/, '');
    },
  };
}

function projectOf(folder: string | undefined): string {
  const project = folder === undefined ? projectAround('.') : projectAt(folder);
  if (project !== undefined) return project;
  throw new InputError(`${folder ?? 'this folder'} is not a project: it has no main.eml or eml/main.eml`);
}

/** `verify` would not find a session in another folder, or a hidden one. */
function checkedName(name: string): string {
  if (/^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(name)) return name.replace(/\.(in|out)$/, '');
  throw new InputError(`${JSON.stringify(name)} cannot name a session; give a plain name, such as basic`);
}

function checkSavable(stem: string, { force }: RecordFlags): void {
  for (const path of [`${stem}.in`, `${stem}.out`]) {
    if (kindOf(path) === 'folder') throw new InputError(`cannot write ${path}: it is a folder`);
    if (kindOf(path) && !force) throw new InputError(`${path} exists; add --force to overwrite it`);
  }
  const folder = dirname(stem);
  if (kindOf(folder) === 'file') throw new InputError(`cannot write ${folder}: a file is in the way`);
  accessing('write', folder, () => accessSync(kindOf(folder) ? folder : dirname(folder), constants.W_OK));
}

/** `from` is the name of one of the project's sessions, or a path. */
function preludeOf(project: string, from: string): string[] {
  const file = `${from.replace(/\.(in|out)$/, '')}.in`;
  return typedLinesOf(readText(/[/\\]/.test(from) ? file : join(project, SESSIONS_FOLDER, file)));
}

function abandon(foreground: Foreground, reason: string, status: number): number {
  foreground.writeError(`eml-ts: ${reason}, so nothing was saved\n`);
  return status;
}

function save(stem: string, input: string, screen: string, flags: RecordFlags): void {
  checkSavable(stem, flags);
  accessing('write', dirname(stem), () => mkdirSync(dirname(stem), { recursive: true }));
  writeAtomically([
    [`${stem}.in`, input],
    [`${stem}.out`, goldenFor(screen)],
  ]);
}

function replayWarning(
  name: string,
  compiled: CompiledProgram,
  session: { input: string; expected: string },
): string {
  const { problems } = checkSession(compiled, session, { timeoutMs: DEFAULT_TIMEOUT_MS });
  if (problems.length === 0) return '';
  return `eml-ts: warning: this session will not verify\n${formatSessionResult(resultOf(name, problems))}`;
}
