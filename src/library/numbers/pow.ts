/** The builtin `pow`. */
import { typeError, valueError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { Instance } from '../../runtime/classes/instance.js';
import {
  chargeProduct,
  bitLength,
  isHuge,
  moduloInts,
  multiplyInts,
  negateInt,
} from '../../runtime/numbers/int.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName, typeOf } from '../../runtime/values/type.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { isInteger, plainInt } from './int.js';

export function pow(this: Thread, base: Value, exponent: Value, modulus: Value = null): Value {
  if (modulus === null) return binary(this, '**', base, exponent);
  if (isInteger(base) && isInteger(exponent) && isInteger(modulus)) {
    return modularPower(this, plainInt(base), plainInt(exponent), plainInt(modulus));
  }
  const forward = askOperand(this, base, '__pow__', exponent, modulus);
  if (forward !== undefined) return forward;
  const reflected =
    typeOf(base) === typeOf(exponent) ? undefined : askOperand(this, exponent, '__rpow__', base, modulus);
  if (reflected !== undefined) return reflected;
  refuseFloat(modulus);
  const types = [base, exponent, modulus].map((operand) => `'${typeName(operand)}'`);
  throw typeError(`unsupported operand type(s) for ** or pow(): ${types.join(', ')}`);
}

function askOperand(
  thread: Thread,
  self: Value,
  name: string,
  other: Value,
  modulus: Value,
): Value | undefined {
  refuseFloat(self);
  const result = self instanceof Instance ? self.callSpecial(thread, name, other, modulus) : undefined;
  return result === notImplemented ? undefined : result;
}

function refuseFloat(operand: Value): void {
  if (operand instanceof Float)
    throw typeError('pow() 3rd argument not allowed unless all arguments are integers');
}

/** Squares and multiplies. Each remainder has the sign of the modulus, as the result must. */
function modularPower(thread: Thread, base: Int, exponent: Int, modulus: Int): Int {
  if (modulus === 0) throw valueError('pow() 3rd argument cannot be 0');
  chargeProduct(thread, base, modulus);
  if (isHuge(exponent)) thread.reserveText(bitLength(exponent));
  const factor = moduloInts(exponent < 0 ? modularInverse(thread, base, modulus) : base, modulus);
  let result = moduloInts(1, modulus);
  for (const bit of (exponent < 0 ? negateInt(exponent) : exponent).toString(2)) {
    thread.step();
    result = moduloInts(multiplyInts(thread, result, result), modulus);
    if (bit === '1') result = moduloInts(multiplyInts(thread, result, factor), modulus);
  }
  return result;
}

/** Euclid's algorithm, extended: each remainder is `value` times its coefficient, by the modulus. */
function modularInverse(thread: Thread, value: Int, modulus: Int): bigint {
  const size = modulus < 0 ? negateInt(modulus) : modulus;
  const work = isHuge(size) ? bitLength(size) : 0;
  let [remainder, nextRemainder] = [BigInt(size), BigInt(moduloInts(value, size))];
  let [coefficient, nextCoefficient] = [0n, 1n];
  while (nextRemainder !== 0n) {
    thread.step();
    thread.charge(work);
    const quotient = remainder / nextRemainder;
    [remainder, nextRemainder] = [nextRemainder, remainder - quotient * nextRemainder];
    [coefficient, nextCoefficient] = [nextCoefficient, coefficient - quotient * nextCoefficient];
  }
  if (remainder !== 1n) throw valueError('base is not invertible for the given modulus');
  return coefficient;
}
