import type { Command } from 'commander';
import { astCommand, type AstFlags } from './ast.js';
import { action, extensionOption } from './declaration.js';

export function declare(program: Command): void {
  program
    .command('parse')
    .description("ast --json, in EML's own spelling")
    .argument('<program>', 'a file, a project folder, or - for standard input')
    .option('--json', 'changes nothing')
    .addOption(extensionOption())
    .action(action((target: string, flags: AstFlags) => astCommand(target, { ...flags, json: true })));
}
