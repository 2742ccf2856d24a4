/**
 * CPython's 64-bit hashes, on which the order of a set depends. A hash is returned as its lower 32 bits,
 * with the upper 32 left in `thread.hashHigh`, because a bigint for each dict lookup would be slow.
 */
import { typeError } from '../errors.js';
import type { EmlException } from '../values/exception.js';
import { exceptionTypes } from '../values/exception-types.js';
import { decompose, Float } from '../numbers/float.js';
import { chargeInt, makeInt, TWO_TO_32 } from '../numbers/int.js';
import { str } from '../operations/repr.js';
import { Text } from '../values/text.js';
import type { Thread } from '../thread.js';
import { typeName, typeOf } from '../values/type.js';
import { isObject, type EmlObject, type Int, type Value } from '../values/value.js';

const MODULUS_BITS = 61;
const MODULUS = (1n << 61n) - 1n;
const NONE_HASH = 0xfca86420;
const INFINITY_HASH = 314_159;
/** Scratch space, in which a bigint and its two halves are the same bytes. */
const WORD = BigInt64Array.of(1n);
const HALVES = new Int32Array(WORD.buffer);
const LOW = HALVES.indexOf(1);
const HIGH = 1 - LOW;
/** An integer whose upper half is this large is not a safe one. */
const UNSAFE_HIGH = 2 ** 22;

export function hash(thread: Thread, value: Value): number {
  return isObject(value) ? hashObject(thread, value) : hashPrimitive(thread, value);
}

export function hashPrimitive(thread: Thread, value: Exclude<Value, EmlObject>): number {
  if (typeof value === 'number') return hashSafeInteger(thread, value);
  if (typeof value === 'string') return finishTextHash(thread, hashText(value, thread.host.hashSeed));
  if (typeof value !== 'bigint') return hashSafeInteger(thread, value === null ? NONE_HASH : Number(value));
  chargeInt(thread, value);
  return splitHash(thread, value % MODULUS);
}

function hashObject(thread: Thread, value: EmlObject): number {
  if (value.hash !== undefined) return value.hash(thread) ?? hashIdentity(thread, value);
  if (value instanceof Float) return hashFloat(thread, value);
  if (value instanceof Text) {
    if (value.cachedHash === undefined) thread.charge(value.length);
    return finishTextHash(thread, (value.cachedHash ??= hashText(value.text, thread.host.hashSeed)));
  }
  return hashIdentity(thread, value);
}

/** `hash(value)` */
export function hashAsInt(thread: Thread, value: Value): Int {
  const whole = joinHash(hash(thread, value), thread.hashHigh);
  return Math.abs(thread.hashHigh) < UNSAFE_HIGH ? makeInt(whole) : whole;
}

/** The signed 64 bits of two halves. */
export function joinHash(low: number, high: number): bigint {
  return BigInt.asIntN(64, (BigInt(high | 0) << 32n) | (BigInt(low | 0) & 0xffff_ffffn));
}

/** As `hash`, with the error that names what the value was meant to be. */
export function hashKey(thread: Thread, key: Value, role: 'dict key' | 'set element'): number {
  if (typeof key === 'number') return hashSafeInteger(thread, key);
  return isObject(key) ? hashObjectKey(thread, key, role) : hashPrimitive(thread, key);
}

function hashObjectKey(thread: Thread, key: EmlObject, role: string): number {
  const { depth, handling } = thread;
  try {
    return hashObject(thread, key);
  } catch (thrown) {
    const caught = thread.recoverOnly(exceptionTypes.TypeError, thrown, depth, handling);
    const name = typeOf(key).fullName.replace(/^__main__\./, '');
    throw typeError(`cannot use '${name}' as a ${role} (${str(thread, caught)})`);
  }
}

export function unhashable(value: Value): EmlException {
  return typeError(`unhashable type: '${typeName(value)}'`);
}

/** Returns a hash that was computed as a bigint. Only its lower 64 bits count, and -1 becomes -2. */
export function splitHash(thread: Thread, value: bigint): number {
  const low = splitBits(thread, value);
  return low === -1 && thread.hashHigh === -1 ? -2 : low;
}

/** The lower 64 bits of a bigint, as a hash is returned. */
export function splitBits(thread: Thread, value: bigint): number {
  WORD[0] = value;
  thread.hashHigh = HALVES[HIGH];
  return HALVES[LOW];
}

function hashSafeInteger(thread: Thread, value: number): number {
  const low = value | 0;
  thread.hashHigh = low === value ? low >> 31 : Math.floor(value / TWO_TO_32) | 0;
  return value === -1 ? -2 : low;
}

/** The value modulo 2^61 - 1, so that equal ints and floats agree. */
function hashFloat(thread: Thread, float: Float): number {
  const { value } = float;
  if (Number.isSafeInteger(value)) return hashSafeInteger(thread, value);
  if (Number.isNaN(value)) return hashIdentity(thread, float);
  if (!Number.isFinite(value)) return hashSafeInteger(thread, Math.sign(value) * INFINITY_HASH);
  const { mantissa, exponent } = decompose(value);
  const rotation = ((exponent % MODULUS_BITS) + MODULUS_BITS) % MODULUS_BITS;
  const magnitude = (mantissa << BigInt(rotation)) % MODULUS;
  return splitHash(thread, value < 0 ? -magnitude : magnitude);
}

/** Addresses vary between CPython's runs, so this varies with the seed. */
export function hashIdentity(thread: Thread, object: EmlObject): number {
  thread.hashHigh = 0;
  return scramble((thread.identityOf(object) / 16) ^ scramble(thread.host.hashSeed));
}

/** FNV-1a from a seeded start. CPython randomises string hashes, so there is nothing to match but `hash("")`. */
function hashText(text: string, seed: number): number {
  if (text.length === 0) return 0;
  let state = 0x811c9dc5 ^ Math.imul(seed, 0x9e3779b1);
  for (let offset = 0; offset < text.length; offset++) {
    state = Math.imul(state ^ text.charCodeAt(offset), 0x01000193);
  }
  return scramble(state);
}

function finishTextHash(thread: Thread, low: number): number {
  thread.hashHigh = low >> 31;
  return low === -1 ? -2 : low;
}

/** Lets every bit of the input affect the lowest ones. */
export function scramble(bits: number): number {
  const mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}
