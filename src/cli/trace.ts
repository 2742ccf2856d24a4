import { dirname, join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { EmlError } from '../embed/error.js';
import { EVENT_TYPES, typesNamed } from '../embed/trace/filter.js';
import { failureEvents } from '../embed/trace/run-events.js';
import type { Foreground } from '../node/foreground/foreground.js';
import { entryOf, InputError, kindOf } from '../node/projects/files.js';
import { projectAround, projectAt } from '../node/projects/folders.js';
import { refuseToOverwrite, sourcesAround } from '../node/projects/overwriting.js';
import { readConditions, sessionStem } from '../node/projects/session-files.js';
import { refuseSpecialFile } from '../node/projects/special-files.js';
import { underConditions } from '../sessions/conditions.js';
import { examples } from './declaration.js';
import { inForeground } from './in-foreground.js';
import { loadProgram } from './load.js';
import { wholeNumber } from './option-values.js';
import { play } from './play.js';
import { optionsFor, programNameFor, withRunFlags, type RunFlags } from './run.js';
import { TraceWriter, type TraceOptions } from './trace-writer.js';

export interface TraceFlags extends RunFlags, TraceOptions {
  readonly session?: string;
}

export function declare(program: Command): void {
  const command = withRunFlags(program.command('trace'))
    .description('run a program, and print what it does as eml-trace-v1')
    .addOption(
      new Option('--session <name>', "run under that session's input, seed, arguments and clock").conflicts([
        'input',
        'seed',
      ]),
    )
    .option('--only <types>', 'only these events, such as call,return', eventTypes)
    .option('--depth <n>', 'only the events within this many calls and imports', wholeNumber)
    .option('--places', 'give each event its module and line')
    .option('--pretty', 'write for a person: indented by call, with source lines')
    .option('--deterministic', 'give every event the epoch as its time')
    .option('-o, --out <file>', "write the trace to a file, and leave the program's output on the screen")
    .addHelpText(
      'after',
      examples(
        'eml-ts trace --session basic --pretty --depth 1',
        'eml-ts trace . --input sessions/basic.in --only call,return --places',
        'eml-ts trace sum.eml --deterministic --out sum.trace.jsonl',
      ),
    )
    .action(inForeground(traceCommand));
  // A session says which program it is.
  command.registeredArguments[0].argOptional();
}

function eventTypes(text: string, earlier: TraceFlags['only'] = []): TraceFlags['only'] {
  const named = text.split(',').flatMap((name) => {
    const types = typesNamed(name.trim());
    if (types.length > 0) return types;
    const known = EVENT_TYPES.map((type) => type.slice('eml:'.length)).join(', ');
    throw new InvalidArgumentError(`No event is called ${JSON.stringify(name)}. There are ${known}.`);
  });
  return [...earlier, ...named];
}

async function traceCommand(
  foreground: Foreground,
  given: string | undefined,
  args: readonly string[],
  flags: TraceFlags,
): Promise<number> {
  const target = given ?? projectOfSession(flags.session);
  const stem = flags.session === undefined ? undefined : stemOfSession(target, flags.session, args);
  const input = stem === undefined ? flags.input : `${stem}.in`;
  const conditions = stem === undefined ? undefined : readConditions(stem);
  if (flags.out !== undefined) checkOut(flags.out, target, input, stem);
  const trace = new TraceWriter(flags);
  try {
    const compiled = await loadProgram(target, flags).catch((error: unknown) => {
      if (error instanceof EmlError) failureEvents(error).forEach(trace.write);
      throw error;
    });
    trace.nameModulesOf(compiled.program);
    const session = conditions && underConditions(compiled.program.entry.source.path, conditions);
    const options = optionsFor(trace.beside(foreground.streams), args, { ...flags, input });
    const flush = (): void => {
      trace.flush();
      foreground.setup.flush?.();
    };
    return play(
      foreground,
      compiled,
      { ...options, ...session?.options, observer: trace.write },
      {
        programName: programNameFor(target),
        stdio: input === undefined ? foreground.stdio : undefined,
        ...session?.setup,
        flush,
      },
    );
  } finally {
    trace.drain();
  }
}

function projectOfSession(session: string | undefined): string {
  if (session === undefined) throw new InputError('name the program to trace, or a session with --session');
  const project = projectAround(dirname(session));
  if (project !== undefined) return project;
  throw new InputError(`name the project of the session ${session}, as this folder is in none`);
}

function stemOfSession(target: string, session: string, args: readonly string[]): string {
  if (args.length > 0) throw new InputError('a session has its own arguments, so --session takes no others');
  const folder = dirname(entryOf(target));
  const stems = [sessionStem(projectAt(folder) ?? folder, session), join(folder, session)];
  const stem = stems.find((each) => kindOf(`${each}.in`)) ?? stems[0];
  refuseSpecialFile(`${stem}.in`);
  if (!kindOf(`${stem}.in`)) throw new InputError(`there is no session ${session}: no file ${stem}.in`);
  return stem;
}

function checkOut(out: string, target: string, input: string | undefined, stem: string | undefined): void {
  refuseToOverwrite(out, 'source', [...sourcesAround(target), ...(out.endsWith('.eml') ? [out] : [])]);
  if (input !== undefined) refuseToOverwrite(out, 'input', [input]);
  if (stem !== undefined) refuseToOverwrite(out, 'input', [`${stem}.out`, `${stem}.json`]);
}
