import { InvalidArgumentError, Option, type Command } from 'commander';
import { shippedExtension } from '../extensions/shipped.js';
import { STDERR, STDOUT, writeAll } from '../node/streams/descriptors.js';
import { entryIn } from '../node/projects/files.js';
import { serveSite } from '../node/playground/server.js';
import { playgroundSite } from '../node/playground/site.js';
import { snapshotOf, type Snapshot } from '../node/playground/snapshot.js';
import { writeSite } from '../node/playground/write-site.js';
import { visible } from '../syntax/format-diagnostic.js';
import { action, examples, extensionOption } from './declaration.js';
import type { ExtensionFlags } from './load.js';
import { SUCCESS } from './status.js';

export interface PlaygroundFlags extends ExtensionFlags {
  readonly port: number;
  readonly out?: string;
}

/** A browser keeps edits for each port apart, so the default does not vary. */
const DEFAULT_PORT = 8008;

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

export function declare(program: Command): void {
  program
    .command('playground')
    .description('edit, play, verify and share a project in the browser')
    .argument('[project]', "a project's folder; by default this one, if it is a project")
    .option('--port <n>', 'the port on 127.0.0.1; 0 picks a free one', port, DEFAULT_PORT)
    .addOption(
      new Option('-o, --out <folder>', 'write the page as static files, and serve nothing').conflicts('port'),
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

async function playgroundCommand(
  target: string | undefined,
  { port, out, extension = [] }: PlaygroundFlags,
): Promise<number> {
  const folder = target ?? (entryIn('.') && '.');
  // The page runs no JavaScript but its own.
  const extensions = extension.map((name) => shippedExtension(name).name);
  if (folder === undefined && extensions.length > 0) warn('--extension has no effect without a project');
  const snapshot = (onWarning: typeof warn): Snapshot | undefined =>
    folder === undefined ? undefined : snapshotOf(folder, { extensions, warn: onWarning });
  const first = snapshot(warn);
  const subject = first ? `the playground for ${visible(first.project.name)}` : 'the playground';
  if (out === undefined) {
    const address = await serveSite(
      playgroundSite(() => snapshot(() => undefined)),
      port,
    );
    writeAll(STDOUT, `Serving ${subject} at ${address} (Ctrl+C stops it)\n`);
  } else {
    writeSite(
      playgroundSite(() => first),
      out,
    );
    writeAll(STDOUT, `Wrote ${subject} to ${out}\n`);
  }
  return SUCCESS;
}

function warn(message: string): void {
  writeAll(STDERR, `eml-ts: warning: ${visible(message)}\n`);
}
