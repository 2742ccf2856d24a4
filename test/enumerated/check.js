import { expect, test } from 'vitest';
import { compile } from '../../src/index.js';
import { WAYS } from '../support/ways.js';
import { programOf } from './cases.js';
import { digestOf, readDigests } from './digests.js';

const ADVICE = 'to see the case, build and run test/enumerated/against-cpython.js --explain WORDS';
const LIMITS = { steps: 20_000_000, timeMs: Infinity };

/** Declares a test for each group: however it is run, it prints what CPython printed. */
export function checkGroups(groups) {
  const digests = readDigests();
  test.each(groups.map((group) => [group.name, group]))('%s', async (name, { cases, isPython }) => {
    const { source, ...options } = programOf(cases(), isPython);
    const script = compile(source, options);
    for (const way of WAYS) {
      const { output } = await way.run(script, { limits: LIMITS });
      expect(digestOf(output), `${way.name}; ${ADVICE}`).toBe(digests[name]);
    }
  });
}
