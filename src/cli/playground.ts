import { shippedExtension } from '../extensions/shipped.js';
import { STDERR, STDOUT, writeAll } from '../node/descriptors.js';
import { entryIn } from '../node/files.js';
import { serveSite } from '../node/playground/server.js';
import { playgroundSite } from '../node/playground/site.js';
import { snapshotOf, type Snapshot } from '../node/playground/snapshot.js';
import { writeSite } from '../node/playground/write-site.js';
import { visible } from '../syntax/format-diagnostic.js';
import type { ExtensionFlags } from './load.js';
import { SUCCESS } from './status.js';

export interface PlaygroundFlags extends ExtensionFlags {
  readonly port: number;
  readonly out?: string;
}

export async function playgroundCommand(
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
