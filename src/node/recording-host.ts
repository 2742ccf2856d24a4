import { SessionHost } from '../sessions/session-host.js';
import { isTerminal, STDIN } from './streams/descriptors.js';
import { HeapWatch } from './worker/heap.js';
import { ProcessHost } from './process-host.js';

/** A session that is played live: its screen goes to the standard streams too, and its lines come from them. */
export class RecordingHost extends SessionHost {
  private readonly streams = new ProcessHost({ argv: [] });
  private inputHasEnded = false;

  /** The lines of `prelude` are read first. */
  constructor(entryPath: string, prelude: readonly string[]) {
    super(entryPath, prelude, 0, new HeapWatch().hasRoomFor);
  }

  override write(text: string): void {
    super.write(text);
    this.streams.write(text);
  }

  override writeError(text: string): void {
    this.streams.writeError(text);
  }

  override flush(): void {
    this.streams.flush();
  }

  override readLine(): string | undefined {
    const scripted = super.readLine();
    // A terminal could go on after Ctrl-D, but a replay could not.
    if (scripted !== undefined || this.inputHasEnded) return scripted;
    const line = this.streams.readLine();
    this.inputHasEnded = line === undefined;
    if (line === undefined) return undefined;
    // The program must get the line just as a replay will read it from the file.
    const text = (this.typed.length === 0 ? line.replace(/^\uFEFF+/, '') : line).replace(/\r+$/, '');
    this.noteTyped(text);
    if (isTerminal(STDIN)) super.write(`${text}\n`);
    else this.write(`${text}\n`);
    return text;
  }
}
