import type { Command } from 'commander';
import { transpileCommand } from '../transpile.js';
import { action, examples, extensionOption } from './declaration.js';

export function declareTranspile(program: Command): void {
  program
    .command('transpile')
    .description('write the Python projection')
    .argument('<program>', 'a file, a project folder, or - for standard input')
    .option('--out <path>', 'the file to write, or for a project the folder')
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples('eml-ts transpile eml/rng.eml', 'eml-ts transpile . --out build && python build/main.py'),
    )
    .action(action(transpileCommand));
}
