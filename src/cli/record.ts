import type { Command } from 'commander';
import { Interpreter } from '../embed/interpreter.js';
import { echoing, typing, type Streams } from '../embed/streams.js';
import type { Foreground } from '../node/foreground/foreground.js';
import { InputError, kindOf } from '../node/projects/files.js';
import { readFolder, readStartingFiles } from '../node/projects/folder-copy.js';
import { projectAround, projectAt } from '../node/projects/folders.js';
import { checkSavable, newSessionStem, saveSession } from '../node/projects/save-session.js';
import {
  checkingConditions,
  readConditions,
  readTypedLines,
  sessionStem,
} from '../node/projects/session-files.js';
import { isTerminal, STDIN } from '../node/streams/descriptors.js';
import { checkSession, type SessionTexts } from '../sessions/check.js';
import { withEnding } from '../sessions/ending.js';
import { formatSessionResult } from '../sessions/format-result.js';
import { DEFAULT_TIMEOUT_MS, sessionLimits } from '../sessions/limits.js';
import { errorFrom, type CompiledProgram } from '../sessions/replay.js';
import { resultOf } from '../sessions/result.js';
import { checkedConditions, underConditions, type Conditions } from '../sessions/conditions.js';
import { Transcript } from '../sessions/transcript.js';
import { examples, extensionOption } from './declaration.js';
import { filesOption, type FilesFlags } from './files.js';
import { inForeground } from './in-foreground.js';
import { loadProgram, type ExtensionFlags } from './load.js';
import { integer } from './option-values.js';
import { reportOf } from './play.js';
import { FAILURE, INTERRUPT, SUCCESS } from './status.js';

export interface RecordFlags extends ExtensionFlags, FilesFlags {
  readonly from?: string;
  readonly seed?: bigint;
  readonly force?: true;
}

export function declare(program: Command): void {
  program
    .command('record')
    .description('play a project, and save what was typed and shown as a session')
    .argument('<name>', 'saved as sessions/<name>.in and .out')
    .argument('[project]', 'the project folder (default: this project)')
    .argument('[args...]', 'the rest of sys.argv, saved in sessions/<name>.json; put -- before them')
    .option('--seed <n>', 'start random as after random.seed(n), and save that there too', integer)
    .option('--from <session>', "replay another session's lines first")
    .addOption(filesOption('start from a copy of this folder, and save it as sessions/<name>.files'))
    .option('--force', 'overwrite a session of that name')
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples(
        'eml-ts record win examples/classic',
        'eml-ts record second-game --from first-game',
        'eml-ts record verbose --seed 7 -- -v',
        'echo 6 | eml-ts record quit --force',
      ),
    )
    .action(inForeground(recordCommand));
}

async function recordCommand(
  foreground: Foreground,
  name: string,
  _folder: unknown,
  _args: unknown,
  flags: RecordFlags,
  command: Command,
): Promise<number> {
  const { folder, args } = operandsOf(command);
  const project = projectOf(folder);
  const stem = newSessionStem(project, name);
  const from = flags.from === undefined ? undefined : sessionStem(project, flags.from);
  const conditions = conditionsFor(stem, from, args, flags);
  // Nobody should learn only after playing that the session cannot be saved.
  checkSavable(stem, conditions, flags.force);
  const prelude = from === undefined ? [] : readTypedLines(from);
  const compiled = await loadProgram(project, flags);
  const { program, extensions } = compiled;
  const { path } = program.entry.source;
  const transcript = new Transcript();
  const live = asReplayed(foreground.streams, transcript);
  const streams = transcript.recording(typing(prelude, isTerminal(STDIN) ? live : echoing(live)));
  const session = underConditions(path, conditions);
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
  const texts = { input, expected, conditions };
  foreground.writeError(`eml-ts: ${saveSession(stem, texts, flags.force)}\n`);
  if (interpreter.execution.thread.observedHashOrder)
    foreground.writeError(replayWarning(stem, compiled, texts));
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

/** Commander does not say which words came after `--`. One alone there is the project, if it is one or there is no other. */
function operandsOf(command: Command): { folder: string | undefined; args: readonly string[] } {
  const words = (command.parent as Command & { rawArgs: readonly string[] }).rawArgs;
  const afterDashes = words.includes('--') ? words.length - words.indexOf('--') - 1 : 0;
  const [, ...rest] = command.args;
  const isProjectAlone =
    rest.length === 1 && (projectAt(rest[0]) !== undefined || projectAround('.') === undefined);
  const startsWithProject = rest.length > afterDashes || isProjectAlone;
  if (rest.length > afterDashes + 1) throw new InputError("put -- before the program's arguments");
  return startsWithProject ? { folder: rest[0], args: rest.slice(1) } : { folder: undefined, args: rest };
}

/** The flags outrank the conditions of the session that is continued, or those that were written beforehand. */
function conditionsFor(
  stem: string,
  from: string | undefined,
  args: readonly string[],
  { seed, files }: RecordFlags,
): Conditions {
  const inherited =
    from !== undefined ? readConditions(from) : kindOf(`${stem}.in`) ? {} : readConditions(stem);
  const given = { ...(seed !== undefined && { seed: Number(seed) }), ...(args.length > 0 && { args }) };
  // Files that are there already would be seen by every replay, and are not this command's to delete.
  const start =
    files !== undefined ? { files: readFolder(files) } : inherited.files ? {} : readStartingFiles(stem);
  return checkingConditions(() => checkedConditions('--seed', { ...inherited, ...given, ...start }));
}

function abandon(foreground: Foreground, reason: string, status: number): number {
  foreground.writeError(`eml-ts: ${reason}, so nothing was saved\n`);
  return status;
}

function replayWarning(name: string, compiled: CompiledProgram, session: SessionTexts): string {
  const { problems } = checkSession(compiled, session, { timeoutMs: DEFAULT_TIMEOUT_MS });
  if (problems.length === 0) return '';
  return `eml-ts: warning: this session will not verify\n${formatSessionResult(resultOf(name, problems))}`;
}
