import { fstatSync } from 'node:fs';
import type { Setup } from '../../embed/interpreter.js';
import type { Streams } from '../../embed/streams.js';
import type { Stdio } from '../../runtime/host.js';
import { BufferedWriter } from '../streams/buffered-writer.js';
import {
  accessStreamsThrough,
  Interrupted,
  isTerminal,
  readChunk,
  STDERR,
  STDIN,
  STDOUT,
  writeAll,
} from '../streams/descriptors.js';
import { compileApart } from '../worker/engine-tuning.js';
import { HeapWatch } from '../worker/heap.js';
import type { Parent } from '../worker/parent.js';
import { Interrupts } from './interrupts.js';
import type { Typed } from './keyboard.js';
import type { Completer } from './line-editor.js';
import { LineReader } from './line-reader.js';

/** The main thread's `Keyboard`, whose functions block here. */
export interface RemoteKeyboard {
  readonly read: () => Typed;
  readonly edit: (prompt: string, complete: Completer) => Typed;
}

/** The process's standard streams and Ctrl-C, as the command's worker has them. Drain it when a run ends. */
export class Foreground {
  readonly interrupts: Interrupts;
  readonly lines = new LineReader();
  /** For an interpreter's options. Typed lines are not echoed. */
  readonly streams: Streams;
  /** For its setup. */
  readonly setup: Setup;
  /** For the setup of a run that has the streams as they are, with no echo. */
  readonly stdio: Stdio = {
    isTerminal: (stream) => isTerminal({ stdin: STDIN, stdout: STDOUT, stderr: STDERR }[stream]),
    lastLineWasCut: () => this.lines.lastWasCut,
  };
  private readonly output = new BufferedWriter(STDOUT);

  constructor(
    parent: Parent,
    private readonly keyboard: RemoteKeyboard,
  ) {
    this.interrupts = new Interrupts(parent.interrupts);
    this.streams = {
      input: () => this.input(),
      onOutput: (text) => this.output.write(text),
      onErrorOutput: (text) => this.writeError(text),
    };
    this.setup = {
      flush: () => this.output.flush(),
      clock: this.interrupts.clock,
      takeInterrupt: this.interrupts.take,
      hasRoomFor: new HeapWatch().hasRoomFor,
      compileApart,
    };
    accessStreamsThrough({
      writeToTerminal: (descriptor, text) =>
        parent.write(descriptor === STDOUT ? 'output' : 'errorOutput', text),
      readChunk: this.readChunk,
    });
  }

  /** The two streams stay in order where they go to the same place. */
  writeError(text: string): void {
    this.drain();
    writeAll(STDERR, text);
  }

  drain(): void {
    this.output.drain();
  }

  /** The next line, or `undefined` at the end. Throws `Interrupted`. */
  readLine(): string | undefined {
    return this.lines.next(this.readChunk);
  }

  /** As `readLine`, with line editing, at a terminal. The rest of a paste waits in `lines`. */
  editLine(prompt: string, complete: Completer): string | undefined {
    return this.lines.next(() => bytesOf(this.keyboard.edit(prompt, complete)));
  }

  /** The thread raises `KeyboardInterrupt` when it is given no line and an interrupt is pending. */
  private input(): string | undefined {
    try {
      const line = this.readLine();
      if (line !== undefined) this.interrupts.forget();
      return line;
    } catch (error) {
      if (error instanceof Interrupted) return undefined;
      throw error;
    }
  }

  /** A worker that blocks in a read cannot be stopped, so it reads for itself only a file. */
  private readonly readChunk = (): Buffer => {
    this.output.flush();
    return fstatSync(STDIN).isFile() ? readChunk(STDIN) : bytesOf(this.keyboard.read());
  };
}

function bytesOf(typed: Typed): Buffer {
  if (typed === undefined) throw new Interrupted();
  return Buffer.from(typed, 'latin1');
}
