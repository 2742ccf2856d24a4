/** CPython's output is megabytes long, so what is kept of it is a digest for each group. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { withoutAddresses } from '../differential/compare.js';

export const DIGESTS_FILE = new URL('digests.json', import.meta.url);

export const readDigests = () => JSON.parse(readFileSync(DIGESTS_FILE, 'utf8'));

export const digestOf = (output) =>
  createHash('sha256').update(withoutAddresses(output)).digest('base64url').slice(0, 10);
