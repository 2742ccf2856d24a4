import { unsupported } from '../../runtime/halt.js';
import { escapeCharacter } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { LONE_SURROGATES, writeOutput } from '../core/io.js';
import { TextStream } from './text-stream.js';

/** `sys.stdout` and `sys.stderr`. */
export class StandardOutput extends TextStream {
  readonly reader = undefined;
  readonly isWritable = true;

  constructor(
    thread: Thread,
    private readonly name: 'stdout' | 'stderr',
  ) {
    super(thread, { name: `<${name}>`, mode: 'w', encoding: 'utf-8' });
  }

  /** Standard error escapes what it cannot encode, where standard output raises. */
  write(text: string): void {
    const { thread } = this;
    if (this.name === 'stdout') {
      writeOutput(thread, text);
      thread.onOutput?.(text, '');
    } else {
      const escaped = text.replace(LONE_SURROGATES, (run) => [...run].map(escapeCharacter).join(''));
      thread.write(escaped, 'writeError');
    }
  }

  flush(): void {
    this.thread.host.flush();
  }

  close(): never {
    throw unsupported(`closing 'sys.${this.name}'`);
  }

  isTerminal(): boolean {
    return this.thread.host.stdio?.isTerminal(this.name) ?? false;
  }
}
