// How long an edit to a large module waits for its diagnostics, measured at the editor's end of `eml-ts lsp`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LanguageClient } from '../test/support/language-client.js';
import { median, printRow, ROOT } from './measure.js';

const LINES = 2000;
const EDITS_PER_ROUND = 10;

/** Each edit leaves a last line with one diagnostic, which is checked. */
const EDITS = {
  'a misspelt member': { text: (count) => `rng.Rgn(${count})`, code: 'W_UNKNOWN_MEMBER' },
  'a half-typed line': { text: (count) => `rng.Rng(${count}, `, code: 'E_PARSE' },
};

/** Copies of P008's game, each with names of its own. */
function largeModule() {
  const game = readFileSync(join(ROOT, 'eml', 'game.eml'), 'utf8');
  const lines = ['import rng'];
  for (let copy = 0; lines.length < LINES; copy++)
    lines.push(...game.replace(/\b(levels|trim|number|play)\b/g, `$1_${copy}`).split('\n'));
  return lines;
}

export async function editing(rounds) {
  const lines = largeModule();
  const client = new LanguageClient(join(ROOT, 'eml'));
  try {
    await client.initialize();
    await client.open('large.eml', `${lines.join('\n')}\n`);
    const range = {
      start: { line: lines.length, character: 0 },
      end: { line: lines.length + 1, character: 0 },
    };
    printRow(`edit in ${lines.length} lines`, 'median ms', 'worst ms');
    for (const [name, { text, code }] of Object.entries(EDITS)) {
      const times = [];
      for (let count = 0; count < rounds * EDITS_PER_ROUND; count++) {
        const start = performance.now();
        const diagnostics = await client.change('large.eml', { range, text: text(count) });
        times.push(performance.now() - start);
        if (diagnostics.map((each) => each.code).join() !== code)
          throw new Error(`${name} gave ${JSON.stringify(diagnostics)}`);
      }
      printRow(name, median(times), Math.max(...times));
    }
  } finally {
    await client.shutDown();
  }
}
