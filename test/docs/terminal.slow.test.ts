/** Follows the tutorial, and each other page that shows a terminal, through the built command. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, folderWith } from '../support/command.js';
import { blocksOf, PAGES } from './pages.js';

/** A line that starts with `$ `, and the lines up to the next. */
const COMMAND_AND_SCREEN = /^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm;

/** What a terminal would show. */
function screenOf(line, cwd) {
  const script = `exec 2>&1; ${line.replace(/\beml-ts /g, '"$NODE" "$COMMAND" ')}`;
  const env = { ...process.env, FORCE_COLOR: undefined, NODE: process.execPath, COMMAND };
  return spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8', timeout: 100_000 }).stdout;
}

const pages = PAGES.filter((page) => blocksOf(page).some(({ language }) => language === 'console'));

test.each(pages)('a reader who saves the files of %s and types its commands sees what it shows', (page) => {
  let folder = folderWith();
  for (const { language, file, text } of blocksOf(page)) {
    if (file !== undefined) writeFileSync(join(folder, file), text);
    if (language !== 'console') continue;
    for (const [, line, screen] of text.matchAll(COMMAND_AND_SCREEN)) {
      if (line.startsWith('cd ')) folder = join(folder, line.slice(3));
      else expect(screenOf(line, folder), line).toBe(screen);
    }
  }
});
