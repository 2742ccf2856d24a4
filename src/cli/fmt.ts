import type { Command } from 'commander';
import { EmlError } from '../embed/error.js';
import { formatError } from '../embed/format-error.js';
import type { ExtensionSet } from '../extensions/load.js';
import { writeAtomically } from '../node/projects/atomic-write.js';
import { readToEnd, STDERR, STDIN, STDOUT, writeAll } from '../node/streams/descriptors.js';
import { extensionsFor } from '../node/projects/extensions.js';
import { accessing, InputError, readBytes, sourceFrom } from '../node/projects/files.js';
import { entryAround, filesOf } from '../node/projects/module-files.js';
import { refuseSpecialFile } from '../node/projects/special-files.js';
import { decodeText } from '../syntax/decode.js';
import { visible } from '../syntax/format-diagnostic.js';
import type { Grammar } from '../syntax/grammar.js';
import { formatModule } from '../tools/format/format.js';
import { action, examples, extensionOption } from './declaration.js';
import type { ExtensionFlags } from './load.js';
import { CANNOT_START, FAILURE, SUCCESS } from './status.js';

export interface FmtFlags extends ExtensionFlags {
  readonly check?: boolean;
}

const STDIN_NAME = '<stdin>';

export function declare(program: Command): void {
  program
    .command('fmt')
    .description('give files the standard layout, and name those that change')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .option('--check', 'change nothing, and fail if a file would change')
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts fmt', 'eml-ts fmt --check eml', "echo '1+2=>x' | eml-ts fmt -"))
    .action(action(fmtCommand));
}

/** A file that cannot be formatted is reported, and the others are formatted all the same. */
async function fmtCommand(paths: readonly string[], { check, extension = [] }: FmtFlags): Promise<number> {
  const extensionsByEntry = new Map<string, ExtensionSet>();
  let status = SUCCESS;
  for (const file of new Set(paths.flatMap(filesOf))) {
    const entry = entryAround(file);
    const extensions = extensionsByEntry.get(entry) ?? (await extensionsFor(extension, entry));
    extensionsByEntry.set(entry, extensions);
    try {
      status = Math.max(status, formatFile(file, extensions.grammar, check === true));
    } catch (error) {
      if (error instanceof EmlError) writeAll(STDERR, formatError(error));
      else if (error instanceof InputError) writeAll(STDERR, `eml-ts: ${visible(error.message)}\n`);
      else throw error;
      status = CANNOT_START;
    }
  }
  return status;
}

function formatFile(file: string, grammar: Grammar, onlyChecks: boolean): number {
  const name = file === '-' ? STDIN_NAME : file;
  const written = textOf(name, bytesOf(file));
  const formatted = formatModule(name, written, grammar);
  if (file === '-' && !onlyChecks) {
    writeAll(STDOUT, formatted);
  } else if (formatted !== written) {
    if (!onlyChecks) writeAtomically([[file, formatted]]);
    writeAll(STDOUT, `${visible(name)}\n`);
    if (onlyChecks) return FAILURE;
  }
  return SUCCESS;
}

function bytesOf(file: string): Uint8Array {
  if (file === '-') return accessing('read', 'standard input', () => readToEnd(STDIN));
  refuseSpecialFile(file);
  return readBytes(file);
}

/** With its line ends and any BOM of UTF-8, which a `Source` drops. Throws if the bytes are not text. */
function textOf(name: string, bytes: Uint8Array): string {
  sourceFrom(name, bytes);
  const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return (hasBom ? '\uFEFF' : '') + decodeText(bytes).text;
}
