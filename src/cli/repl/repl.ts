import type { ExtensionSet } from '../../extensions/load.js';
import { isTerminal, STDIN, STDOUT } from '../../node/descriptors.js';
import { extensionsFor } from '../../node/extensions.js';
import { canEnlargeStack, rerunOnLargeStack } from '../../node/large-stack.js';
import { ProcessHost } from '../../node/process-host.js';
import type { ExtensionFlags } from '../load.js';
import { SUCCESS } from '../status.js';
import { Dialogue } from './dialogue.js';
import { converseAtTerminal } from './terminal.js';
import { ENTRY_PATH, Workspace } from './workspace.js';

export async function replCommand({ extension = [] }: ExtensionFlags): Promise<number> {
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
