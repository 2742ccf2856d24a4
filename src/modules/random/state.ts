/** `Random.getstate` and `Random.setstate`. */
import { overflowError, typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { Float } from '../../runtime/numbers/float.js';
import { equals } from '../../runtime/operations/compare.js';
import { getItem } from '../../runtime/operations/items.js';
import { str } from '../../runtime/operations/repr.js';
import { unpacked } from '../../runtime/operations/unpack.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { None, Value } from '../../runtime/values/value.js';
import { isInteger } from '../../library/numbers/int.js';
import type { Generator } from './generator.js';
import { SIZE } from './mersenne-twister.js';

const VERSION = 3;

export function getstate(this: Thread, { twister, spareDeviate }: Generator): Tuple {
  this.charge(SIZE);
  const words = new Tuple([...new Uint32Array(twister.state), twister.position]);
  return new Tuple([VERSION, words, spareDeviate === undefined ? null : new Float(spareDeviate)]);
}

export function setstate(this: Thread, self: Generator, state: Value): None {
  const version = getItem(this, state, 0);
  if (equals(this, version, VERSION - 1)) throw unsupported('a random state of version 2');
  if (!equals(this, version, VERSION))
    throw valueError(
      `state with version ${str(this, version)} passed to Random.setstate() of version ${VERSION}`,
    );
  const [, vector, spare] = unpacked(this, state, 3);
  if (spare !== null && !(spare instanceof Float)) throw unsupported('a spare deviate that is not a float');
  self.spareDeviate = spare?.value;
  if (!(vector instanceof Tuple)) throw typeError('state vector must be a tuple');
  if (vector.length !== SIZE + 1) throw valueError('state vector is the wrong size');
  this.charge(SIZE);
  const words = vector.items.map(wordOf);
  if (words[SIZE] > SIZE) throw valueError('invalid state');
  self.twister.state.set(words.slice(0, SIZE));
  self.twister.position = words[SIZE];
  return null;
}

function wordOf(item: Value): number {
  if (!isInteger(item)) throw typeError('an integer is required');
  if (Number(item) < 0) throw overflowError("can't convert negative value to unsigned int");
  if (BigInt(item) >> 64n) throw overflowError('Python int too large to convert to C unsigned long');
  return Number(BigInt.asUintN(32, BigInt(item)));
}
