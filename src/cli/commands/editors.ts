import type { Command } from 'commander';
import { fmtCommand } from '../fmt.js';
import { action, examples, extensionOption, type Declaration } from './declaration.js';

function declareFmt(program: Command): void {
  program
    .command('fmt')
    .description('give files the standard layout, and name those that change')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .option('--check', 'change nothing, and fail if a file would change')
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts fmt', 'eml-ts fmt --check eml', "echo '1+2=>x' | eml-ts fmt -"))
    .action(action(fmtCommand));
}

export const editorCommands: readonly Declaration[] = [declareFmt];
