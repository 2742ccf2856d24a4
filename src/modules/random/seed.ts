/** From a seed to the key of a Mersenne Twister. */
import { ByteString } from '../../runtime/values/byte-string.js';
import { typeError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { unsupported } from '../../runtime/halt.js';
import { hashAsInt } from '../../runtime/tables/hash.js';
import { isStr, makeStr, textOf } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { byteValues, fromBigEndian } from '../../library/numbers/int-bytes.js';
import { isInteger, plainInt } from '../../library/numbers/int.js';
import { sha512 } from './sha512.js';

const UNPREDICTABLE_WORDS = 8;
const DIGITS_PER_WORD = 8;
/** A text's bytes pass through several plain arrays. */
const BYTES_PER_SEED_CHARACTER = 100;

/** `version` says how a text becomes a number. */
export function keyOf(thread: Thread, seed: Value, version: Value): number[] {
  if (seed === null) return keyFromEntropy(thread);
  const number = numberOf(thread, seed, version);
  const digits = (number < 0 ? -number : number).toString(16);
  thread.charge(digits.length);
  const key: number[] = [];
  for (let end = digits.length; end > 0; end -= DIGITS_PER_WORD) {
    key.push(parseInt(digits.slice(Math.max(0, end - DIGITS_PER_WORD), end), 16));
  }
  return key;
}

function keyFromEntropy(thread: Thread): number[] {
  const text = thread.host.entropy?.();
  if (text !== undefined) return keyOf(thread, makeStr(text), 2);
  return Array.from({ length: UNPREDICTABLE_WORDS }, () => (Math.random() * 2 ** 32) >>> 0);
}

function numberOf(thread: Thread, seed: Value, version: Value): Int {
  if (isInteger(seed)) return plainInt(seed);
  if (seed instanceof Float) return BigInt.asUintN(64, BigInt(hashAsInt(thread, seed)));
  if (!isStr(seed) && !(seed instanceof ByteString)) {
    throw typeError('The only supported seed types are:\nNone, int, float, str, bytes, and bytearray.');
  }
  if (version !== 2) throw unsupported('seeding from text with a version other than 2');
  thread.reserve(isStr(seed) ? seed.length : seed.data.length, BYTES_PER_SEED_CHARACTER);
  const bytes = seed instanceof ByteString ? byteValues(seed) : encode(textOf(seed));
  return fromBigEndian(thread, [...bytes, ...sha512(thread, bytes)]);
}

function encode(text: string): Uint8Array {
  if (/\p{Surrogate}/u.test(text)) throw unsupported('seeding from a lone surrogate');
  return new TextEncoder().encode(text);
}
