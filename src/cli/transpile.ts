import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { Option, type Command } from 'commander';
import { compileError } from '../embed/error.js';
import type { ExtensionSet } from '../extensions/load.js';
import { STDOUT, writeAll } from '../node/streams/descriptors.js';
import { extensionsFor } from '../node/projects/extensions.js';
import { accessing, entryOf, InputError, kindOf, readSource } from '../node/projects/files.js';
import { importableFiles } from '../node/projects/importable.js';
import { refuseToOverwrite, sourcesAround } from '../node/projects/overwriting.js';
import { pythonOf } from '../extensions/python-supplements.js';
import { missingPython } from '../projection/missing-python.js';
import { project } from '../projection/project.js';
import { analyze } from '../resolve/analyze.js';
import type { Source } from '../syntax/source.js';
import { action, examples, extensionOption } from './declaration.js';
import { loadEntry, printWarnings, type ExtensionFlags } from './load.js';
import { SUCCESS } from './status.js';

export interface TranspileFlags extends ExtensionFlags {
  readonly out?: string;
}

export function declare(program: Command): void {
  program
    .command('transpile')
    .description('write the Python projection')
    .argument('<program>', 'a file, a project folder, or - for standard input')
    .option('-o, --out <path>', 'the file to write, or for a project the folder')
    .addOption(new Option('--target <language>', 'the language to write').choices(['python']))
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples('eml-ts transpile eml/rng.eml', 'eml-ts transpile . --out build && python build/main.py'),
    )
    .action(action(transpileCommand));
}

async function transpileCommand(target: string, { out, extension = [] }: TranspileFlags): Promise<number> {
  const entryPath = entryOf(target);
  const extensions = await extensionsFor(extension, entryPath);
  if (kindOf(target) === 'folder') {
    if (out === undefined)
      throw new InputError(`${target} is a folder, so say where its modules go with --out DIR`);
    transpileProject(dirname(entryPath), out, extensions);
  } else if (out === undefined) {
    writeAll(STDOUT, projectionOf(loadEntry(target), extensions));
  } else {
    const isFolder = kindOf(out) === 'folder' || /[/\\]$/.test(out);
    const path = isFolder ? pythonPath(out, target === '-' ? 'main' : target) : out;
    refuseToOverwrite(path, 'source', sourcesAround(target));
    save(path, projectionOf(loadEntry(target), extensions));
  }
  return SUCCESS;
}

/** Nothing is written unless every module compiles. */
function transpileProject(folder: string, out: string, extensions: ExtensionSet): void {
  const paths = importableFiles(folder, extensions.grammar.rules.dialect);
  const destinations = paths.map((path) => pythonPath(join(out, relative(folder, dirname(path))), path));
  for (const destination of destinations) refuseToOverwrite(destination, 'source', paths);
  const projections = paths.map((path) => projectionOf(readSource(path), extensions));
  destinations.forEach((destination, index) => save(destination, projections[index]));
}

function projectionOf(source: Source, extensions: ExtensionSet): string {
  const { module, diagnostics } = analyze(source, extensions);
  if (!module) throw compileError(diagnostics);
  const python = pythonOf(extensions);
  printWarnings([...diagnostics, ...missingPython(module, python)]);
  return project(module, { python });
}

function pythonPath(folder: string, sourcePath: string): string {
  return join(folder, `${basename(sourcePath, '.eml')}.py`);
}

function save(path: string, text: string): void {
  accessing('write', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  });
}
