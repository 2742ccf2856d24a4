import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { compileError } from '../embed/error.js';
import { STDOUT, writeAll } from '../node/descriptors.js';
import { accessing, entryOf, InputError, kindOf, readSource } from '../node/files.js';
import { project } from '../projection/project.js';
import { analyze } from '../resolve/analyze.js';
import type { Source } from '../syntax/source.js';
import { loadEntry, printWarnings } from './load.js';
import { SUCCESS } from './status.js';

export interface TranspileFlags {
  readonly out?: string;
}

export function transpileCommand(target: string, { out }: TranspileFlags): number {
  if (kindOf(target) === 'folder') {
    if (out === undefined)
      throw new InputError(`${target} is a folder, so say where its modules go with --out DIR`);
    transpileProject(dirname(entryOf(target)), out);
  } else if (out === undefined) {
    writeAll(STDOUT, projectionOf(loadEntry(target)));
  } else {
    if (resolve(out) === resolve(target)) throw new InputError(`--out would overwrite the source, ${target}`);
    const isFolder = kindOf(out) === 'folder' || /[/\\]$/.test(out);
    save(isFolder ? pythonPath(out, target === '-' ? 'main' : target) : out, projectionOf(loadEntry(target)));
  }
  return SUCCESS;
}

/** Nothing is written unless every module compiles. */
function transpileProject(folder: string, out: string): void {
  const paths = accessing('read', folder, () => readdirSync(folder))
    .filter((name) => name.endsWith('.eml') && !name.startsWith('.'))
    .map((name) => join(folder, name))
    .filter((path) => kindOf(path) === 'file');
  const projections = paths.map((path) => projectionOf(readSource(path)));
  paths.forEach((path, index) => save(pythonPath(out, path), projections[index]));
}

function projectionOf(source: Source): string {
  const { module, diagnostics } = analyze(source);
  if (!module) throw compileError(diagnostics);
  printWarnings(diagnostics);
  return project(module);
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
