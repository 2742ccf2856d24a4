import { expect, test } from 'vitest';
// The bundle, as the test runner's own modules make every call between two files slow.
import { compile } from '../../dist/index.js';
import { WAYS } from '../support/ways.js';
import { programOf } from './cases.js';
import { digestOf, readDigests } from './digests.js';

const ADVICE = 'to see the case, build and run test/enumerated/against-cpython.js --explain WORDS';
const LIMITS = { steps: 20_000_000, timeMs: Infinity };

/** A hot run starts with the plain nodes too, so this way adds least. Only the pairs take it, in the slow script. */
export const ASYNC_COLD = WAYS.find(({ name }) => name === 'async, cold');

/** Declares a test for each group: in each way, it prints what CPython printed. */
export function checkGroups(groups, ways = WAYS.filter((way) => way !== ASYNC_COLD)) {
  const digests = readDigests();
  test.each(groups.map((group) => [group.name, group]))('%s', async (name, { cases, isPython }) => {
    const { source, ...options } = programOf(cases(), isPython);
    const script = compile(source, options);
    for (const way of ways) {
      const { output } = await way.run(script, { limits: LIMITS });
      expect(digestOf(output), `${way.name}; ${ADVICE}`).toBe(digests[name]);
    }
  });
}
