import { clearLine, createInterface, cursorTo } from 'node:readline';
import type { Readable } from 'node:stream';
import { HISTORY_SIZE, readHistory, remember } from './history.js';

/** The candidates, and the end of the line that each of them starts with. */
export type Completion = [candidates: string[], stem: string];
/** Takes the text before the cursor. */
export type Completer = (line: string) => Completion | Promise<Completion>;

/** What follows a line this closely was pasted with it. */
const PASTE_MS = 15;

/** Has the terminal only while it reads. In between, the terminal echoes for `input()`, and Ctrl-C is a signal. */
export class LineEditor {
  private history = readHistory();
  /** The last line of a paste, if it had no line end. */
  private unfinished = '';
  private hasEnded = false;

  /** Gives a typed line, or all the lines of a paste. Gives `''` after Ctrl-D, and `undefined` after Ctrl-C. */
  read(input: Readable, prompt: string, complete: Completer): Promise<string | undefined> {
    if (this.hasEnded) return Promise.resolve('');
    const editor = createInterface({
      input,
      output: process.stdout,
      prompt,
      history: this.history,
      historySize: HISTORY_SIZE,
      completer: (line: string, done: (error: null, completion: Completion) => void) =>
        void Promise.resolve(complete(line)).then((completion) => done(null, completion)),
    });
    return new Promise((resolve) => {
      let text = '';
      let quiet: NodeJS.Timeout | undefined;
      const finish = (result: string | undefined): void => {
        clearTimeout(quiet);
        quiet = undefined;
        editor.removeAllListeners('line').off('close', onEnd).close();
        resolve(result);
      };
      const onEnd = (): void => {
        this.hasEnded = true;
        finish(text);
      };
      const onQuiet = (): void => {
        this.unfinished = editor.line;
        cursorTo(process.stdout, 0);
        clearLine(process.stdout, 0);
        finish(text);
      };
      editor.on('close', onEnd).on('history', (history) => (this.history = history));
      editor.on('line', (line) => {
        remember(line);
        text += `${line}\n`;
        clearTimeout(quiet);
        // On a busy machine, input that is waiting comes before an immediate does.
        const timer = (quiet = setTimeout(() => setImmediate(() => timer === quiet && onQuiet()), PASTE_MS));
      });
      editor.on('SIGINT', () => {
        editor.write('', { ctrl: true, name: 'e' });
        process.stdout.write('^C\n');
        finish(undefined);
      });
      editor.prompt();
      editor.write(this.unfinished);
      this.unfinished = '';
    });
  }

  /** For `input()`, which goes on with the line. It is shown again. */
  takeUnfinished(): string {
    const text = this.unfinished;
    this.unfinished = '';
    process.stdout.write(text);
    return text;
  }
}
