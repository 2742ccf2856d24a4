import { mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { EmlError } from '../embed/error.js';
import type { TraceEvent, TraceListener } from '../embed/trace/events.js';
import { jsonFormatter } from '../embed/trace/json-lines.js';
import { traceFormatter } from '../embed/trace/pretty.js';
import { failureEvent, TracedExecution } from '../embed/trace/traced-execution.js';
import { BufferedWriter, STDOUT } from '../node/streams/descriptors.js';
import { accessing, InputError, kindOf } from '../node/projects/files.js';
import { canEnlargeStack, rerunOnLargeStack } from '../node/large-stack.js';
import { ProcessHost, type ProcessHostOptions } from '../node/process-host.js';
import { action, examples } from './declaration.js';
import { loadProgram, type LoadedProgram } from './load.js';
import { play } from './play.js';
import { hostOptionsFor, limitsFor, withRunFlags, type RunFlags } from './run.js';

export interface TraceFlags extends RunFlags {
  readonly pretty?: boolean;
  readonly deterministic?: boolean;
  readonly out?: string;
}

export function declare(program: Command): void {
  withRunFlags(program.command('trace'))
    .description('run a program, and print what it does as eml-trace-v1')
    .option('--pretty', 'write for a person: indented by call, with source lines')
    .option('--deterministic', 'give every event the epoch as its time')
    .option('--out <file>', "write the trace to a file, and leave the program's output on the screen")
    .addHelpText(
      'after',
      examples(
        'eml-ts trace . --input sessions/basic.in --pretty',
        'eml-ts trace sum.eml --deterministic --out sum.trace.jsonl',
      ),
    )
    .action(action(traceCommand));
}

async function traceCommand(target: string, args: readonly string[], flags: TraceFlags): Promise<number> {
  if (canEnlargeStack()) return rerunOnLargeStack();
  checkOut(target, flags);
  const { program, extensions } = await loadOrReport(target, flags);
  const { path } = program.entry.source;
  const hostOptions = hostOptionsFor(target === '-' ? target : path, args, flags);
  const trace = new TraceWriter(flags);
  const host = new TracedHost(hostOptions, trace);
  const execution = new TracedExecution(path, { host, limits: limitsFor(flags), extensions }, trace.write);
  const status = play(execution, program);
  execution.reportInterruption();
  trace.flush();
  return status;
}

function checkOut(target: string, { out, input }: TraceFlags): void {
  if (out === undefined || kindOf(out) !== 'file') return;
  const { dev, ino } = statSync(out, { bigint: true });
  const isOut = (path: string): boolean => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats?.isFile() === true && stats.dev === dev && stats.ino === ino;
  };
  if (out.endsWith('.eml') || isOut(target)) throw new InputError(`--out would overwrite the source, ${out}`);
  if (input !== undefined && isOut(input)) throw new InputError(`--out would overwrite the input, ${out}`);
}

/** A program that does not compile has a trace too, of one event. */
async function loadOrReport(target: string, flags: TraceFlags): Promise<LoadedProgram> {
  try {
    return await loadProgram(target, flags);
  } catch (error) {
    if (!(error instanceof EmlError)) throw error;
    const trace = new TraceWriter(flags);
    trace.write(failureEvent(error));
    trace.flush();
    throw error;
  }
}

class TraceWriter {
  readonly takesStandardOutput: boolean;
  private readonly writer: BufferedWriter;
  private readonly format: (event: TraceEvent) => string;

  constructor({ out, pretty, deterministic }: TraceFlags) {
    this.takesStandardOutput = out === undefined;
    this.writer = new BufferedWriter(out === undefined ? STDOUT : create(out));
    this.format = pretty ? traceFormatter() : jsonFormatter(deterministic ? () => 0 : Date.now);
  }

  readonly write: TraceListener = (event) => this.writer.write(this.format(event));

  flush(): void {
    this.writer.flush();
  }
}

function create(path: string): number {
  return accessing('write', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, 'w');
  });
}

/** Keeps the program's output out of the trace's way, and the trace up to date whenever the program waits. */
class TracedHost extends ProcessHost {
  constructor(
    options: ProcessHostOptions,
    private readonly trace: TraceWriter,
  ) {
    super(options);
  }

  override write(text: string): void {
    if (!this.trace.takesStandardOutput) super.write(text);
  }

  override flush(): void {
    this.trace.flush();
    super.flush();
  }
}
