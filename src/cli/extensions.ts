import type { Command } from 'commander';
import { shippedExtension } from '../extensions/shipped.js';
import { CATALOG, type ShippedExtension } from '../extensions/shipped/catalog.js';
import { STDOUT, writeAll } from '../node/streams/descriptors.js';
import { action, examples } from './declaration.js';
import { SUCCESS } from './status.js';

const USAGE = 'Turn one on with --extension NAME, or with { "extensions": ["NAME"] } in eml.json.\n';

export function declare(program: Command): void {
  program
    .command('extensions')
    .description('list the extensions that ship, each with an example')
    .argument('[names...]', 'show only these')
    .option('--json', 'print them as JSON, with what each example prints')
    .addHelpText('after', examples('eml-ts extensions', 'eml-ts extensions keywords lambda'))
    .action(action(extensionsCommand));
}

function extensionsCommand(names: readonly string[], { json }: { readonly json?: boolean }): Promise<number> {
  const shown = names.length > 0 ? names.map(shippedExtension) : CATALOG;
  writeAll(
    STDOUT,
    json ? `${JSON.stringify(shown, undefined, 2)}\n` : [...shown.map(describe), USAGE].join('\n'),
  );
  return Promise.resolve(SUCCESS);
}

function describe({ name, summary, example }: ShippedExtension): string {
  return `${name}: ${summary}\n${example.replace(/^/gm, '    ')}\n`;
}
