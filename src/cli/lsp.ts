import type { Command } from 'commander';
import { loadExtensions } from '../extensions/load.js';
import { importExtension } from '../node/projects/extensions.js';
import { action, examples, extensionOption } from './declaration.js';
import type { ExtensionFlags } from './load.js';
import { SUCCESS } from './status.js';

export function declare(program: Command): void {
  program
    .command('lsp')
    .description('serve an editor, by the Language Server Protocol on the standard streams')
    .option('--stdio', 'has no effect, but many editors pass it')
    .option('--clientProcessId <pid>', 'end when this process does')
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts lsp'))
    .action(action(lspCommand));
}

/** The connection keeps the process alive, and ends it with the status that the protocol gives. */
async function lspCommand({ extension = [] }: ExtensionFlags): Promise<number> {
  const extensions = await Promise.all(extension.map(importExtension));
  // A bad flag is refused here, where its message can be read.
  loadExtensions(extensions);
  const { serve } = await import('../node/editor/server.js');
  serve(extensions);
  return SUCCESS;
}
