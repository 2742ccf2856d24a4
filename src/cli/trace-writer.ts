import { mkdirSync, openSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { TracebackFrame } from '../embed/error.js';
import type { Streams } from '../embed/streams.js';
import type { TraceEvent, TraceListener } from '../embed/trace/events.js';
import { isWanted, type TraceFilter } from '../embed/trace/filter.js';
import { jsonFormatter } from '../embed/trace/json-lines.js';
import { traceFormatter } from '../embed/trace/pretty.js';
import { accessing } from '../node/projects/files.js';
import { BufferedWriter } from '../node/streams/buffered-writer.js';
import { STDOUT } from '../node/streams/descriptors.js';
import type { Executable } from '../resolve/executable.js';

export interface TraceOptions extends TraceFilter {
  readonly pretty?: boolean;
  readonly deterministic?: boolean;
  readonly places?: boolean;
  readonly out?: string;
}

/** The file is opened by the first event, so a command that cannot start leaves it as it was. */
export class TraceWriter {
  private writer: BufferedWriter | undefined;
  private readonly format: (event: TraceEvent) => string;
  private readonly moduleNames = new Map<string, string>();

  constructor(private readonly options: TraceOptions) {
    const { pretty, deterministic, places } = options;
    const now = deterministic ? (): number => 0 : Date.now;
    this.format = pretty ? traceFormatter() : jsonFormatter(now, places ? this.fieldsOfPlace : undefined);
  }

  /** Learns what the program's modules are imported as. */
  nameModulesOf({ modules }: Executable): void {
    for (const [name, { source }] of modules)
      this.moduleNames.set(source.path, name.replace(/\.__init__$/, ''));
  }

  private readonly fieldsOfPlace = ({ path, line }: TracebackFrame): object => ({
    module: this.moduleNames.get(path) ?? basename(path, '.eml'),
    line,
    path,
  });

  readonly write: TraceListener = (event) => {
    const { out } = this.options;
    this.writer ??= new BufferedWriter(out === undefined ? STDOUT : create(out));
    if (isWanted(event, this.options)) this.writer.write(this.format(event));
  };

  /** Keeps the program's output out of the trace's way, and the trace up to date when the program waits or complains. */
  beside(streams: Streams): Streams {
    return {
      input: (prompt) => {
        this.flush();
        return streams.input(prompt);
      },
      onOutput: this.options.out === undefined ? () => undefined : streams.onOutput,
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
