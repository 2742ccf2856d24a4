import type { Command } from 'commander';
import { Interpreter } from '../../embed/interpreter.js';
import { COMMAND_LIMITS } from '../../embed/limits.js';
import type { Foreground } from '../../node/foreground/foreground.js';
import { extensionsFor } from '../../node/projects/extensions.js';
import { isTerminal, STDIN, STDOUT } from '../../node/streams/descriptors.js';
import { examples, extensionOption } from '../declaration.js';
import { filesOption, grantOf, type FilesFlags } from '../files.js';
import { inForeground } from '../in-foreground.js';
import type { ExtensionFlags } from '../load.js';
import { SUCCESS } from '../status.js';
import { ENTRY_PATH } from './compile.js';
import { complete } from './completion.js';
import { Dialogue } from './dialogue.js';
import { Terminal } from './terminal.js';

export function declare(program: Command): void {
  program
    .command('repl')
    .description('try EML line by line (the default at a terminal)')
    .addOption(filesOption())
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples('eml-ts repl --extension pipeline', "echo 'Σ(i^2, i in [1:10])' | eml-ts repl"),
    )
    .action(inForeground(replCommand));
}

async function replCommand(foreground: Foreground, flags: ExtensionFlags & FilesFlags): Promise<number> {
  const extensions = await extensionsFor(flags.extension ?? [], ENTRY_PATH);
  const terminal = isTerminal(STDIN) && isTerminal(STDOUT) ? new Terminal(foreground) : undefined;
  const { streams } = terminal ?? foreground;
  const interpreter = new Interpreter(
    { path: ENTRY_PATH, limits: COMMAND_LIMITS, ...streams, ...grantOf(flags) },
    { ...foreground.setup, extensions, programName: '', stdio: foreground.stdio },
  );
  const dialogue = new Dialogue(interpreter, streams);
  // Away from a terminal there are no prompts, so that standard output holds only results.
  const read = terminal
    ? () => terminal.read(dialogue, (line) => complete(interpreter, line))
    : () => interpreter.execution.guard(() => foreground.readLine());

  if (terminal) streams.onOutput('eml-ts. Type :help for help, and Ctrl-D to leave.\n');
  for (let line; dialogue.exitStatus === undefined && (line = read()) !== undefined;) {
    foreground.interrupts.clear();
    dialogue.accept(line.replace(/\r$/, ''), foreground.lines.ahead());
  }
  if (!terminal) dialogue.finish();
  return dialogue.exitStatus ?? SUCCESS;
}
