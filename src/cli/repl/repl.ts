import type { Command } from 'commander';
import type { ExtensionSet } from '../../extensions/load.js';
import { isTerminal, STDIN, STDOUT } from '../../node/streams/descriptors.js';
import { extensionsFor } from '../../node/projects/extensions.js';
import { canEnlargeStack, rerunOnLargeStack } from '../../node/large-stack.js';
import { ProcessHost } from '../../node/process-host.js';
import type { ExtensionFlags } from '../load.js';
import { SUCCESS } from '../status.js';
import { action, examples, extensionOption } from '../declaration.js';
import { Dialogue } from './dialogue.js';
import { converseAtTerminal } from './terminal.js';
import { ENTRY_PATH, Workspace } from './workspace.js';

export function declare(program: Command): void {
  program
    .command('repl', { isDefault: wantsPrompt() })
    .description('try EML line by line (the default at a terminal)')
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples('eml-ts repl --extension pipeline', "echo 'Σ(i^2, i in [1:10])' | eml-ts repl"),
    )
    .action(action(replCommand));
}

/** A default command would also be handed a mistyped one, so there is one only where no command is named. */
function wantsPrompt(): boolean {
  const namesNoCommand = process.argv
    .slice(2)
    .every((word, index, words) => word.startsWith('--extension') || words[index - 1] === '--extension');
  return namesNoCommand && isTerminal(STDIN) && isTerminal(STDOUT);
}

async function replCommand({ extension = [] }: ExtensionFlags): Promise<number> {
  if (canEnlargeStack()) return rerunOnLargeStack();
  const extensions = await extensionsFor(extension, ENTRY_PATH);
  const converse = isTerminal(STDIN) && isTerminal(STDOUT) ? converseAtTerminal : converseOnStreams;
  return (await converse(extensions)) ?? SUCCESS;
}

/** Without prompts, so that standard output holds only results. `input()` takes the next line of the same stream. */
function converseOnStreams(extensions: ExtensionSet): number | undefined {
  const host = new ProcessHost({ argv: [''] });
  const workspace = new Workspace(host, extensions);
  const dialogue = new Dialogue(workspace);
  while (dialogue.exitStatus === undefined) {
    const line = workspace.execution.guard(() => host.readLine());
    if (line === undefined) break;
    dialogue.accept(line.replace(/\r$/, ''));
  }
  dialogue.finish();
  host.flush();
  return dialogue.exitStatus;
}
