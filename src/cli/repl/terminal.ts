/** The REPL at a terminal, with line editing. */
import { createInterface } from 'node:readline';
import type { ExtensionSet } from '../../extensions/load.js';
import { ProcessHost } from '../../node/process-host.js';
import { complete } from './completion.js';
import { Dialogue } from './dialogue.js';
import { HISTORY_SIZE, readHistory, remember } from './history.js';
import { Workspace } from './workspace.js';

/** Knows whether the cursor is at the start of a line, as drawing the prompt erases the line that it is on. */
class TerminalHost extends ProcessHost {
  private isMidLine = false;

  override write(text: string): void {
    super.write(text);
    if (text !== '') this.isMidLine = !text.endsWith('\n');
  }

  override writeError(text: string): void {
    super.writeError(text);
    if (text !== '') this.isMidLine = !text.endsWith('\n');
  }

  override readLine(): string | undefined {
    const line = super.readLine();
    if (line !== undefined) this.isMidLine = false;
    return line;
  }

  endLine(): void {
    if (this.isMidLine) this.write('\n');
  }
}

/** Gives the exit status, if one was asked for. */
export function converseAtTerminal(extensions: ExtensionSet): Promise<number | undefined> {
  const { stdin, stdout } = process;
  const host = new TerminalHost({ argv: [''] });
  const workspace = new Workspace(host, extensions);
  const dialogue = new Dialogue(workspace);
  const editor = createInterface({
    input: stdin,
    output: stdout,
    prompt: dialogue.prompt,
    completer: (line: string) => complete(workspace, line),
    history: readHistory(),
    historySize: HISTORY_SIZE,
  });

  function prompt(): void {
    host.endLine();
    editor.setPrompt(dialogue.prompt);
    editor.prompt();
  }

  editor.on('line', (line) => {
    if (dialogue.exitStatus !== undefined) return;
    remember(line);
    // While a program runs the terminal is its own: it echoes for `input()`, and turns Ctrl-C into a signal.
    stdin.setRawMode(false);
    dialogue.accept(line);
    stdin.setRawMode(true);
    if (dialogue.exitStatus === undefined) prompt();
    else editor.close();
  });
  editor.on('SIGINT', () => {
    editor.write('', { ctrl: true, name: 'e' });
    host.write('^C\n');
    editor.write('', { ctrl: true, name: 'u' });
    dialogue.discard();
    prompt();
  });
  // A Ctrl-C that comes just before or after the program runs must not end the session.
  process.on('SIGINT', () => {});

  host.write('eml-ts. Type :help for help, and Ctrl-D to leave.\n');
  prompt();
  return new Promise((resolve) => {
    editor.on('close', () => {
      if (dialogue.exitStatus === undefined) host.write('\n');
      resolve(dialogue.exitStatus);
    });
  });
}
