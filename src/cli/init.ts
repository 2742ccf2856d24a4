import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { accessing, entryIn, InputError, kindOf } from '../node/projects/files.js';
import { STDOUT, writeAll } from '../node/streams/descriptors.js';
import { visible } from '../syntax/format-diagnostic.js';
import { action, examples } from './declaration.js';
import { SUCCESS } from './status.js';

const ATTRIBUTES = '.gitattributes';
const STARTER: Readonly<Record<string, string>> = {
  'main.eml': [
    'input("What is your name? ") => name',
    '"Hello, " + name + "!" ^0',
    '',
    'len(name) => letters',
    'Σ(i, i in [1:letters]) => total',
    '"The numbers from 1 to " + str(letters) + " add up to " + str(total) + "." ^0',
    '',
  ].join('\n'),
  'sessions/hello.in': 'Ada\n',
  'sessions/hello.out': 'What is your name? Ada\nHello, Ada!\nThe numbers from 1 to 3 add up to 6.\n',
  [ATTRIBUTES]: '# Sessions are compared byte for byte.\n*.in -text -whitespace\n*.out -text -whitespace\n',
};

export function declare(program: Command): void {
  program
    .command('init')
    .description('make a small project, with one session')
    .argument('<folder>', 'made if it does not exist; nothing in it is overwritten')
    .addHelpText('after', examples('eml-ts init hello && eml-ts verify hello'))
    .action(action((folder: string) => Promise.resolve(initCommand(folder))));
}

/** Writes nothing unless the whole project fits in. */
function initCommand(folder: string): number {
  const inTheWay = obstacleIn(folder);
  if (inTheWay !== undefined) throw new InputError(`${inTheWay} exists, and init overwrites nothing`);
  for (const [name, text] of Object.entries(STARTER)) {
    const path = join(folder, name);
    if (exists(path)) say(`kept ${path}, which should have the lines "*.in -text" and "*.out -text"`);
    else create(path, text);
  }
  say(`next: eml-ts run ${folder}, or eml-ts verify ${folder}`);
  return SUCCESS;
}

/** A repository's own `.gitattributes` is none. */
function obstacleIn(folder: string): string | undefined {
  const files = Object.keys(STARTER).flatMap((name) => (name === ATTRIBUTES ? [] : join(folder, name)));
  const folders = [folder, join(folder, 'sessions')];
  return folders.find((path) => kindOf(path) === 'file') ?? entryIn(folder) ?? files.find(exists);
}

/** A link to nothing counts. */
function exists(path: string): boolean {
  return accessing('write', path, () => lstatSync(path, { throwIfNoEntry: false })) !== undefined;
}

function create(path: string, text: string): void {
  accessing('write', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
  });
  say(`created ${path}`);
}

function say(line: string): void {
  writeAll(STDOUT, `${visible(line)}\n`);
}
