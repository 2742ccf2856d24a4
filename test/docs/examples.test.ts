/** The documentation's examples in JavaScript and in EML. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { compile, run } from '../../src/index.js';
import { inNode } from '../embed/support.js';
import { folderWith } from '../support/command.js';
import { blocksOf, PAGES } from './pages.js';

/** A line of the form `expression; // value`. */
const CLAIM = /^(.+); \/\/ (.+)$/gm;

/** Each block in that language, under a name for its test, with the blocks on either side. */
function examplesIn(language) {
  return PAGES.flatMap((page) =>
    blocksOf(page).flatMap((block, index, blocks) => {
      const example = { ...block, before: blocks[index - 1], after: blocks[index + 1] };
      return block.language === language ? [[`block ${index + 1} of ${page}`, example]] : [];
    }),
  );
}

const isExtension = (block) => block?.language === 'js' && block.text.includes('export default');

async function extensionIn({ text }) {
  const folder = folderWith({ 'extension.mjs': text });
  return (await import(pathToFileURL(join(folder, 'extension.mjs')).href)).default;
}

describe('JavaScript', () => {
  const scripts = examplesIn('js').filter(([, block]) => !isExtension(block));

  test.each(scripts)('%s gives what its comments say', async (_, { text }) => {
    const checked = text.replace(CLAIM, 'deepStrictEqual($1, $2); console.log("held");');
    const printed = await inNode(`import { deepStrictEqual } from 'node:assert';\n${checked}`);
    expect(printed).toBe('held\n'.repeat(text.match(CLAIM).length));
  });
});

describe('EML', () => {
  const programs = examplesIn('eml').filter(([, { file }]) => file === undefined);

  test.each(programs)('%s prints the next block, with any extension above it', async (_, block) => {
    const extensions = isExtension(block.before) ? [await extensionIn(block.before)] : [];
    expect(compile(block.text, { extensions }).warnings).toEqual([]);
    expect(run(block.text, { extensions }).output).toBe(block.after.text);
  });
});

test.each(examplesIn('js').filter(([, block]) => isExtension(block)))(
  'the extension in %s is short, and has a program that uses it',
  (_, { text, after }) => {
    expect(text.split('\n').length).toBeLessThan(30);
    expect(after.language).toBe('eml');
  },
);
