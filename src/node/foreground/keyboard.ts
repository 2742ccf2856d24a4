/** The main thread's side of standard input. It reads only while the worker waits, and Ctrl-C ends the wait. */
import { createRequire } from 'node:module';
import type { Readable } from 'node:stream';
import { isTerminal, STDIN } from '../streams/descriptors.js';
import type { Completer, LineEditor } from './line-editor.js';

/** Bytes, one to a character. It is empty at the end of the input, and `undefined` after Ctrl-C. */
export type Typed = string | undefined;

export class Keyboard {
  private stream: Readable | undefined;
  private editor: LineEditor | undefined;
  private cancelRead: (() => void) | undefined;

  async read(): Promise<Typed> {
    const unfinished = this.editor?.takeUnfinished();
    if (unfinished) return typed(unfinished);
    const stream = this.open();
    if (stream.errored) throw stream.errored;
    if (stream.readableEnded) return '';
    return new Promise<Typed>((resolve, reject) => {
      const finish = (result: Typed): void => {
        stream.off('data', onData).off('end', onEnd).off('error', reject).pause();
        this.cancelRead = undefined;
        resolve(result);
      };
      const onData = (chunk: Buffer): void => finish(typed(chunk));
      const onEnd = (): void => finish('');
      this.cancelRead = () => finish(undefined);
      stream.on('data', onData).on('end', onEnd).on('error', reject).resume();
    });
  }

  /** As `read`, from a terminal, with a prompt, line editing and history. */
  async edit(prompt: string, complete: Completer): Promise<Typed> {
    this.editor ??= new (await import('./line-editor.js')).LineEditor();
    const text = await this.editor.read(this.open(), prompt, complete);
    return text && typed(text);
  }

  cancel(): void {
    this.cancelRead?.();
  }

  /** Ctrl-D ends a stream for good, but a terminal can be read on. */
  private open(): Readable {
    if (this.stream?.readableEnded && isTerminal(STDIN)) {
      const tty = createRequire(import.meta.url)('node:tty') as typeof import('node:tty');
      this.stream = new tty.ReadStream(STDIN);
    }
    return (this.stream ??= process.stdin.on('error', () => undefined));
  }
}

function typed(data: Buffer | string): Typed {
  return (typeof data === 'string' ? Buffer.from(data) : data).toString('latin1');
}
