import { dirname } from 'node:path';
import type { Command } from 'commander';
import { createTwoFilesPatch } from 'diff';
import { extensionsFor } from '../node/projects/extensions.js';
import { entryAround, filesOf } from '../node/projects/module-files.js';
import { moduleFile } from '../node/projects/python-files.js';
import { STDOUT, writeAll } from '../node/streams/descriptors.js';
import { visible } from '../syntax/format-diagnostic.js';
import { Source } from '../syntax/source.js';
import { reportingRefusal, standardOption } from './conversion.js';
import { action, examples, extensionOption } from './declaration.js';
import { loadEntry, type ExtensionFlags } from './load.js';
import { FAILURE, SUCCESS } from './status.js';

interface RoundtripFlags extends ExtensionFlags {
  readonly standard?: boolean;
}

export function declare(program: Command): void {
  program
    .command('roundtrip')
    .description('check that converting between EML and Python reaches a fixed point')
    .argument('<paths...>', '.eml or .py files, folders of .eml files, or - for EML on standard input')
    .addOption(standardOption())
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts roundtrip eml/game.eml', 'eml-ts roundtrip game.py'))
    .action(action(roundtripCommand));
}

async function roundtripCommand(paths: readonly string[], flags: RoundtripFlags): Promise<number> {
  let status = SUCCESS;
  for (const file of paths.flatMap(filesOf)) status = Math.max(status, await roundtripFile(file, flags));
  return status;
}

async function roundtripFile(file: string, { standard, extension = [] }: RoundtripFlags): Promise<number> {
  const { projectionOf, roundtrip, throughEml } = await import('../tools/compress/roundtrip.js');
  const source = loadEntry(file);
  const isPython = file.endsWith('.py');
  const entry = isPython ? file : entryAround(file);
  const exists = (name: string): boolean =>
    (['.eml', '.py'] as const).some((ending) => moduleFile(dirname(entry), name, ending));
  const options = { standard, exists };
  const extensions = isPython ? undefined : await extensionsFor(extension, entry);
  return reportingRefusal(() => {
    const projection = extensions ? projectionOf(source, extensions) : throughEml(source, options);
    const { before, after, rounds } = roundtrip(
      new Source(`${source.path} (as Python)`, projection),
      options,
    );
    const name = visible(source.path);
    if (before === after)
      writeAll(STDOUT, `ok ${name}: a fixed point after ${rounds} ${rounds === 1 ? 'round' : 'rounds'}\n`);
    else
      writeAll(
        STDOUT,
        `FAILED ${name}: no fixed point after ${rounds} rounds\n${createTwoFilesPatch('before', 'after', before, after)}`,
      );
    return before === after ? SUCCESS : FAILURE;
  });
}
