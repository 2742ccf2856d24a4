import { lstatSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { writeAtomically } from '../node/projects/atomic-write.js';
import { accessing, InputError, kindOf } from '../node/projects/files.js';
import { moduleFile, pythonModulesIn, readPythonFile } from '../node/projects/python-files.js';
import { STDERR, STDOUT, writeAll } from '../node/streams/descriptors.js';
import type { Source } from '../syntax/source.js';
import type { Converted } from '../tools/compress/convert.js';
import { reportingRefusal, standardOption } from './conversion.js';
import { action, examples } from './declaration.js';
import { loadEntry } from './load.js';
import { SUCCESS } from './status.js';

interface CompressFlags {
  readonly out?: string;
  readonly standard?: boolean;
  readonly force?: boolean;
}

type File = readonly [path: string, text: string];

export function declare(program: Command): void {
  program
    .command('compress')
    .description('convert Python to EML that means the same, or say why not')
    .argument('<python>', 'a file, a folder of modules, or - for standard input')
    .option('-o, --out <path>', 'the folder to write a project to, or one .eml file')
    .option('--force', 'let --out overwrite files')
    .addOption(standardOption())
    .addHelpText(
      'after',
      examples('eml-ts compress game.py', 'eml-ts compress game/ --out game-eml && eml-ts run game-eml'),
    )
    .action(action(compressCommand));
}

async function compressCommand(target: string, { out, standard, force }: CompressFlags): Promise<number> {
  const isFolder = kindOf(target) === 'folder';
  if (isFolder && out === undefined)
    throw new InputError(`${target} is a folder, so say where its modules go with --out DIR`);
  const folder = isFolder ? target : dirname(target);
  const sources = isFolder ? pythonModulesIn(target) : oneModule(target);
  const [entry] = sources.keys();
  const { convert } = await import('../tools/compress/convert.js');
  return reportingRefusal(() => {
    const converted = convert(sources, {
      standard,
      load: (name) => {
        const path = moduleFile(folder, name, '.py');
        return path === undefined ? undefined : readPythonFile(path);
      },
      exists: (name) => moduleFile(folder, name, '.eml') !== undefined,
    });
    const text = converted.modules.get(entry) ?? '';
    if (out === undefined) writeAll(STDOUT, text);
    else
      save(!isFolder && out.endsWith('.eml') ? [[out, text]] : projectFiles(converted, out), force === true);
    if (converted.extensions.length > 0) writeAll(STDERR, `extensions: ${converted.extensions.join(', ')}\n`);
    return SUCCESS;
  });
}

function oneModule(target: string): Map<string, Source> {
  if (target === '-') return new Map([['main', loadEntry(target)]]);
  return new Map([[basename(target, '.py').replaceAll('.', '_'), readPythonFile(target)]]);
}

/** Python starts a folder at `__main__.py`, and eml-ts at `main.eml`. */
function projectFiles({ modules, extensions }: Converted, folder: string): File[] {
  const files = [...modules].map(([name, text]): File => {
    const parts = name === '__main__' && !modules.has('main') ? ['main'] : name.split('.');
    return [`${join(folder, ...parts)}.eml`, text];
  });
  const names = extensions.map((name) => JSON.stringify(name)).join(', ');
  return [...files, [join(folder, 'eml.json'), `{ "extensions": [${names}] }\n`]];
}

function save(files: readonly File[], mayOverwrite: boolean): void {
  const paths = files.map(([path]) => path);
  const taken = paths.filter((path) =>
    accessing('write', path, () => lstatSync(path, { throwIfNoEntry: false })),
  );
  if (taken.length > 0 && !mayOverwrite)
    throw new InputError(`${taken.join(', ')} would be overwritten; add --force to allow it`);
  for (const path of paths) accessing('write', path, () => mkdirSync(dirname(path), { recursive: true }));
  writeAtomically(files);
}
