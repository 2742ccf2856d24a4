import { resolve } from 'node:path';
import type { Command } from 'commander';
import { loadExtensions } from '../extensions/load.js';
import { importExtension, isExtensionFile } from '../node/projects/extensions.js';
import { action, examples, extensionOption } from './declaration.js';
import type { ExtensionFlags } from './load.js';
import { SUCCESS } from './status.js';

export function declare(program: Command): void {
  program
    .command('dap')
    .description('debug a program for an editor, by the Debug Adapter Protocol on the standard streams')
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts dap'))
    .action(action(dapCommand));
}

/** The adapter keeps the process alive until the editor disconnects. */
async function dapCommand({ extension = [] }: ExtensionFlags): Promise<number> {
  // A bad flag is refused here, where its message can be read.
  loadExtensions(await Promise.all(extension.map(importExtension)));
  const { Adapter } = await import('../node/editor/debug/adapter.js');
  // A launch may change the current folder.
  const specifiers = extension.map((each) => (isExtensionFile(each) ? resolve(each) : each));
  new Adapter(specifiers).start(process.stdin, process.stdout);
  return SUCCESS;
}
