import { readFile } from 'node:fs/promises';
import { EmlError, formatError } from 'eml-ts';
import { Cart, checkout } from './shop.js';

const rules = await readFile(new URL('rules.eml', import.meta.url), 'utf8');
try {
  console.log(await checkout(rules, new Cart('Ada', process.argv.slice(2))));
} catch (error) {
  if (!(error instanceof EmlError)) throw error;
  console.error(formatError(error).trimEnd());
  process.exitCode = 1;
}
