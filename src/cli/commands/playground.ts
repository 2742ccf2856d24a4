import { InvalidArgumentError, Option, type Command } from 'commander';
import { playgroundCommand } from '../playground.js';
import { action, examples, extensionOption, type Declaration } from './declaration.js';

/** A browser keeps edits for each port apart, so the default does not vary. */
const DEFAULT_PORT = 8008;

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

function declarePlayground(program: Command): void {
  program
    .command('playground')
    .description('edit, play, verify and share a project in the browser')
    .argument('[project]', "a project's folder; by default this one, if it is a project")
    .option('--port <n>', 'the port on 127.0.0.1; 0 picks a free one', port, DEFAULT_PORT)
    .addOption(
      new Option('--out <folder>', 'write the page as static files, and serve nothing').conflicts('port'),
    )
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples(
        'eml-ts playground',
        'eml-ts playground my-game --port 0',
        'eml-ts playground my-game --out site',
      ),
    )
    .action(action(playgroundCommand));
}

export const playgroundCommands: readonly Declaration[] = [declarePlayground];
