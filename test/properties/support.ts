import fc from 'fast-check';
import { CallbackHost } from '../../src/embed/callback-host.js';
import { DEFAULT_LIMITS } from '../../src/embed/limits.js';
import { library } from '../../src/modules/index.js';
import { getAttribute } from '../../src/runtime/operations/attributes.js';
import { call } from '../../src/runtime/calls/call.js';
import { Float } from '../../src/runtime/numbers/float.js';
import { makeInt } from '../../src/runtime/numbers/int.js';
import { Thread } from '../../src/runtime/thread.js';

const limits = { ...DEFAULT_LIMITS, steps: Infinity, timeMs: Infinity };
export const thread = new Thread(new CallbackHost('main.eml', {}), library, limits);

export const builtin = (name, ...args) => call(thread, library.builtins.get(name), args);
export const method = (self, name, ...args) => call(thread, getAttribute(thread, self, name), args);

/** The seed is fixed, so that a run which passes always does. */
export function check(...arbitrariesAndAssertion) {
  const assertion = arbitrariesAndAssertion.pop();
  const property = fc.property(...arbitrariesAndAssertion, (...values) => void assertion(...values));
  fc.assert(property, { numRuns: 2000, seed: 1 });
}

const nearEdge = fc
  .tuple(
    fc.constantFrom(0n, 26n, 31n, 32n, 52n, 53n, 61n, 63n, 64n),
    fc.bigInt(-3n, 3n),
    fc.constantFrom(1n, -1n),
  )
  .map(([bits, offset, sign]) => sign * ((1n << bits) + offset));

/** As bigints, which are the model. */
export const integers = fc.oneof(
  nearEdge,
  fc.bigInt(-9n, 9n),
  fc.bigInt(-(2n ** 54n), 2n ** 54n),
  fc.bigInt(),
);
export const ints = integers.map(makeInt);

export const doubles = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  integers.map(Number),
  fc.integer().map((thousandths) => thousandths / 1000),
);
export const floats = doubles.map((double) => new Float(double));

/** JS strings on either side of the length at which a str changes form, with astral characters and without. */
export const texts = fc
  .tuple(
    fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'ß', '\uffff', '😀'), maxLength: 4 }),
    fc.constantFrom(0, 0, 124, 127, 253, 256),
    fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 3 }),
  )
  .map(([head, padding, tail]) => head + 'x'.repeat(padding) + tail);
