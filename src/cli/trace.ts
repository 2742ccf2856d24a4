import { mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { EmlError } from '../embed/error.js';
import type { Streams } from '../embed/streams.js';
import type { TraceEvent, TraceListener } from '../embed/trace/events.js';
import { jsonFormatter } from '../embed/trace/json-lines.js';
import { traceFormatter } from '../embed/trace/pretty.js';
import { failureEvent } from '../embed/trace/run-events.js';
import type { Foreground } from '../node/foreground/foreground.js';
import { accessing } from '../node/projects/files.js';
import { refuseToOverwrite, sourcesAround } from '../node/projects/overwriting.js';
import { BufferedWriter } from '../node/streams/buffered-writer.js';
import { STDOUT } from '../node/streams/descriptors.js';
import { examples } from './declaration.js';
import { inForeground } from './in-foreground.js';
import { loadProgram } from './load.js';
import { play } from './play.js';
import { optionsFor, programNameFor, withRunFlags, type RunFlags } from './run.js';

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
    .action(inForeground(traceCommand));
}

async function traceCommand(
  foreground: Foreground,
  target: string,
  args: readonly string[],
  flags: TraceFlags,
): Promise<number> {
  const { out, input } = flags;
  if (out !== undefined)
    refuseToOverwrite(out, 'source', [...sourcesAround(target), ...(out.endsWith('.eml') ? [out] : [])]);
  if (out !== undefined && input !== undefined) refuseToOverwrite(out, 'input', [input]);
  const trace = new TraceWriter(flags);
  try {
    const compiled = await loadProgram(target, flags).catch((error: unknown) => {
      if (error instanceof EmlError) trace.write(failureEvent(error));
      throw error;
    });
    const options = { ...optionsFor(trace.beside(foreground.streams), args, flags), observer: trace.write };
    const flush = (): void => {
      trace.flush();
      foreground.setup.flush?.();
    };
    return play(foreground, compiled, options, { programName: programNameFor(target), flush });
  } finally {
    trace.drain();
  }
}

/** The file is opened by the first event, so a command that cannot start leaves it as it was. */
class TraceWriter {
  private writer: BufferedWriter | undefined;
  private readonly out: string | undefined;
  private readonly format: (event: TraceEvent) => string;

  constructor({ out, pretty, deterministic }: TraceFlags) {
    this.out = out;
    this.format = pretty ? traceFormatter() : jsonFormatter(deterministic ? () => 0 : Date.now);
  }

  readonly write: TraceListener = (event) => {
    this.writer ??= new BufferedWriter(this.out === undefined ? STDOUT : create(this.out));
    this.writer.write(this.format(event));
  };

  /** Keeps the program's output out of the trace's way, and the trace up to date when the program waits or complains. */
  beside(streams: Streams): Streams {
    return {
      input: (prompt) => {
        this.flush();
        return streams.input(prompt);
      },
      onOutput: this.out === undefined ? () => undefined : streams.onOutput,
      onErrorOutput: (text) => {
        this.drain();
        streams.onErrorOutput(text);
      },
    };
  }

  flush(): void {
    this.writer?.flush();
  }

  drain(): void {
    this.writer?.drain();
  }
}

function create(path: string): number {
  return accessing('write', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, 'w');
  });
}
