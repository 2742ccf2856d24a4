import type { Streams } from '../../embed/streams.js';
import type { Foreground } from '../../node/foreground/foreground.js';
import type { Completer } from '../../node/foreground/line-editor.js';
import { Interrupted } from '../../node/streams/descriptors.js';
import type { Dialogue } from './dialogue.js';

/** The REPL's terminal. It knows whether the cursor starts a line, as drawing the prompt erases the line that it is on. */
export class Terminal {
  readonly streams: Streams;
  private isMidLine = false;

  constructor(private readonly foreground: Foreground) {
    const { input, onOutput, onErrorOutput } = foreground.streams;
    const noting = (write: (text: string) => void) => (text: string) => {
      write(text);
      if (text !== '') this.isMidLine = !text.endsWith('\n');
    };
    this.streams = {
      onOutput: noting(onOutput),
      onErrorOutput: noting(onErrorOutput),
      input: (prompt) => {
        const wasPasted = !foreground.lines.ahead().next().done;
        const line = input(prompt);
        if (wasPasted) onOutput(`${line}\n`);
        if (line !== undefined) this.isMidLine = false;
        return line;
      },
    };
  }

  /** The next line, or `undefined` after Ctrl-D. Ctrl-C drops an entry that has been begun, and the rest of a paste. */
  read(dialogue: Dialogue, complete: Completer): string | undefined {
    const { foreground } = this;
    if (this.isMidLine) this.streams.onOutput('\n');
    if (foreground.interrupts.hasHappened) foreground.lines.discard();
    try {
      const line = foreground.editLine(dialogue.prompt, complete);
      if (line === undefined) this.streams.onOutput('\n');
      return line;
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      dialogue.discard();
      return this.read(dialogue, complete);
    }
  }
}
