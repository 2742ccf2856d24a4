/** The module `fractions`. */
import { typeTable, type Property } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { attributeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { negateInt } from '../../runtime/numbers/int.js';
import { holds } from '../../runtime/operations/compare.js';
import { binary, unary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { isInteger, plainInt } from '../../library/numbers/int.js';
import { round as roundNumber } from '../../library/numbers/round.js';
import type { LibraryModule } from '../library-module.js';
import { construct, fromNumber, fromOnly } from './construct.js';
import { Fraction, fractionType, ints } from './fraction.js';

function floor(this: Thread, self: Fraction): Int {
  return ints(this, self.numerator, '//', self.denominator);
}

function ceil(this: Thread, self: Fraction): Int {
  return negateInt(ints(this, negateInt(self.numerator), '//', self.denominator));
}

function trunc(this: Thread, self: Fraction): Int {
  return (self.numerator < 0 ? ceil : floor).call(this, self);
}

/** A tie goes to the even neighbour. */
function round(this: Thread, self: Fraction, places: Value = null): Value {
  if (places === null) {
    const below = floor.call(this, self);
    const excess = ints(this, ints(this, self.numerator, '%', self.denominator), '*', 2);
    const goesUp = excess === self.denominator ? ints(this, below, '%', 2) === 1 : excess > self.denominator;
    return ints(this, below, '+', Number(goesUp));
  }
  const scale = binary(this, '**', 10, unary(this, 'abs', places));
  if (holds(this, '>', places, 0))
    return construct.call(this, roundNumber.call(this, binary(this, '*', self, scale)), scale);
  return construct.call(
    this,
    binary(this, '*', roundNumber.call(this, binary(this, '/', self, scale)), scale),
  );
}

/** The answer is the last convergent of the continued fraction that fits, or the last semiconvergent. */
function limitDenominator(this: Thread, self: Fraction, limit: Value = 1_000_000): Fraction {
  if (holds(this, '<', limit, 1)) throw valueError('max_denominator should be at least 1');
  if (holds(this, '<=', self.denominator, limit)) return self;
  if (!isInteger(limit)) throw unsupported("a 'max_denominator' that is not an int");
  const most = plainInt(limit);
  let [older, newer] = [new Fraction(0, 1), new Fraction(1, 0)];
  const advanced = (term: Int): Fraction => {
    const part = (name: 'numerator' | 'denominator'): Int =>
      ints(this, older[name], '+', ints(this, term, '*', newer[name]));
    return new Fraction(part('numerator'), part('denominator'));
  };
  for (let { numerator, denominator } = self; ;) {
    this.step();
    const next = advanced(ints(this, numerator, '//', denominator));
    if (next.denominator > most) break;
    [older, newer] = [newer, next];
    [numerator, denominator] = [denominator, ints(this, numerator, '%', denominator)];
  }
  const between = advanced(ints(this, ints(this, most, '-', older.denominator), '//', newer.denominator));
  const distanceTo = (other: Fraction): Value => unary(this, 'abs', binary(this, '-', self, other));
  return holds(this, '<=', distanceTo(newer), distanceTo(between)) ? newer : between;
}

function readOnly(name: string, get: Property<Fraction>['get']): Record<string, Property<Fraction>> {
  const set = (): never => {
    throw attributeError(`property '${name}' of 'Fraction' object has no setter`);
  };
  return { [name]: { get, set } };
}

function fromAnyNumber(this: Thread, number: Value): Fraction {
  return fromNumber(this, number);
}

const itself = (self: Fraction): Fraction => self;

const fractionTable = typeTable<Fraction>(fractionType, {
  construct: inPython(construct, 'cls, numerator=, denominator=', { name: 'Fraction.__new__' }),
  statics: {
    from_decimal: inPython(fromOnly('Decimal'), 'cls, dec'),
    from_float: inPython(fromOnly('float'), 'cls, f'),
    from_number: inPython(fromAnyNumber, 'cls, number'),
  },
  methods: {
    __ceil__: inPython(ceil, 'self'),
    __copy__: inPython(itself, 'self'),
    __deepcopy__: inPython(itself, 'self, memo'),
    __floor__: inPython(floor, 'self'),
    __int__: inPython(trunc, 'self'),
    __round__: inPython(round, 'self, ndigits='),
    __trunc__: inPython(trunc, 'self'),
    as_integer_ratio: inPython((self: Fraction) => Tuple.pair(self.numerator, self.denominator), 'self'),
    conjugate: inPython(itself, 'self', { name: 'Real.conjugate' }),
    is_integer: inPython((self: Fraction) => self.denominator === 1, 'self'),
    limit_denominator: inPython(limitDenominator, 'self, max_denominator='),
  },
  properties: {
    ...readOnly('denominator', (self) => self.denominator),
    ...readOnly('imag', () => 0),
    ...readOnly('numerator', (self) => self.numerator),
    ...readOnly('real', itself),
  },
});

export const fractionsModule: LibraryModule = {
  setUp: () => ({ Fraction: fractionType }),
  tables: [fractionTable],
};
