import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import colors from 'picocolors';
import { EmlError } from '../embed/error.js';
import { checkProgram } from '../tools/check/check.js';
import type { ExtensionSet } from '../extensions/load.js';
import { isTerminal, STDOUT, writeAll } from '../node/streams/descriptors.js';
import { extensionsFor } from '../node/projects/extensions.js';
import { accessing, InputError, kindOf, modulesBeside } from '../node/projects/files.js';
import { isError, type Diagnostic } from '../syntax/diagnostic.js';
import { formatDiagnostic } from '../syntax/format-diagnostic.js';
import type { Source } from '../syntax/source.js';
import { action, examples, extensionOption } from './declaration.js';
import { loadEntry, type ExtensionFlags } from './load.js';
import { FAILURE, SUCCESS } from './status.js';

export interface CheckFlags extends ExtensionFlags {
  readonly json?: boolean;
}

export function declare(program: Command): void {
  program
    .command('check')
    .description('report every error, warning and trap, without running anything')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .option('--json', 'print the diagnostics as a JSON array')
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts check', 'eml-ts check eml/main.eml --json'))
    .action(action(checkCommand));
}

async function checkCommand(paths: readonly string[], { json, extension = [] }: CheckFlags): Promise<number> {
  const checker = new Checker(extension);
  for (const file of paths.flatMap(filesOf)) await checker.check(file);
  const diagnostics = checker.found.flat();
  writeAll(
    STDOUT,
    json ? `${JSON.stringify(diagnostics, null, 2)}\n` : report(diagnostics, checker.fileCount),
  );
  return diagnostics.some(isError) ? FAILURE : SUCCESS;
}

function filesOf(path: string): string[] {
  const files = kindOf(path) === 'folder' ? modulesUnder(path) : [path];
  if (files.length === 0) throw new InputError(`there is no .eml file in ${path}`);
  return files;
}

/** Links to folders are not followed, as they can form a cycle. */
function modulesUnder(folder: string): string[] {
  return accessing('read', folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return modulesUnder(path);
      return path.endsWith('.eml') && kindOf(path) === 'file' ? path : [];
    });
}

/** Checks each file once, however often it is named or imported. */
class Checker {
  readonly found: (readonly Diagnostic[])[] = [];
  private readonly seen = new Set<string>();
  private readonly extensionsByFolder = new Map<string, ExtensionSet>();

  constructor(private readonly specifiers: readonly string[]) {}

  get fileCount(): number {
    return this.seen.size;
  }

  async check(file: string): Promise<void> {
    const entry = this.readOnce(file);
    if (!entry) return;
    const folder = dirname(file);
    const extensions = this.extensionsByFolder.get(folder) ?? (await extensionsFor(this.specifiers, file));
    this.extensionsByFolder.set(folder, extensions);
    const load = modulesBeside(file, (path) => this.readOnce(path));
    this.found.push(checkProgram(entry, load, extensions));
  }

  /** A file that is not text is one more thing to report, and no reason to stop. */
  private readOnce(path: string): Source | undefined {
    if (this.seen.has(resolve(path))) return undefined;
    this.seen.add(resolve(path));
    try {
      return loadEntry(path);
    } catch (error) {
      if (!(error instanceof EmlError)) throw error;
      this.found.push(error.diagnostics);
      return undefined;
    }
  }
}

function report(diagnostics: readonly Diagnostic[], fileCount: number): string {
  const { red, yellow } = colors.createColors(colors.isColorSupported && isTerminal(STDOUT));
  const errors = diagnostics.filter(isError).length;
  const counts = `${counted(errors, 'error')} and ${counted(diagnostics.length - errors, 'warning')}`;
  return [
    ...diagnostics.map((each) => formatDiagnostic(each, { error: red, warning: yellow })),
    `${diagnostics.length === 0 ? 'No problems' : counts} in ${counted(fileCount, 'file')}\n`,
  ].join('\n');
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
