import type { Command } from 'commander';
import { formatTree, parseModule } from '../tools/tree.js';
import { STDOUT, writeAll } from '../node/streams/descriptors.js';
import { extensionsFor } from '../node/projects/extensions.js';
import type { Program } from '../syntax/ast.js';
import type { Source, Span } from '../syntax/source.js';
import { action, examples, extensionOption } from './declaration.js';
import { loadEntry, type ExtensionFlags } from './load.js';
import { SUCCESS } from './status.js';

export interface AstFlags extends ExtensionFlags {
  readonly json?: boolean;
}

export function declare(program: Command): void {
  program
    .command('ast')
    .description('show the syntax tree')
    .argument('<program>', 'a file, a project folder, or - for standard input')
    .option('--json', 'print it as JSON, with spans')
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts ast eml/rng.eml', "echo 'x^+1' | eml-ts ast - --json"))
    .action(action(astCommand));
}

export async function astCommand(target: string, { json, extension = [] }: AstFlags): Promise<number> {
  const source = loadEntry(target);
  const tree = parseModule(source, await extensionsFor(extension, source.path));
  writeAll(STDOUT, json ? jsonOf(tree, source) : formatTree(tree, source.text));
  return SUCCESS;
}

/** Each span gets its lines and columns, which a reader could not work out without the source. */
function jsonOf(tree: Program, source: Source): string {
  const locate = ({ start, end }: Span): object => {
    const { line: endLine, column: endColumn } = source.positionAt(end);
    return { start, end, ...source.positionAt(start), endLine, endColumn };
  };
  return `${JSON.stringify(tree, (key, value: unknown) => (key === 'span' ? locate(value as Span) : value), 2)}\n`;
}
