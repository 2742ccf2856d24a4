/** Arithmetic where ints change form and floats round, and the module `math`. */
import { guarded, probe, SHOW } from '../lines.js';
import { argumentsFor, callFrom, float, int, largeInt, number, smallInt } from '../values.js';

const EXACT_MATH = `ceil:n floor:n trunc:n fabs:n sqrt:n isqrt:i gcd:?iii lcm:?iii fmod:nn remainder:nn modf:n
  frexp:n ldexp:fi copysign:nn isnan:n isinf:n isfinite:n isclose:nn fsum:q prod:q sumprod:ll factorial:k comb:kk
  perm:k?k nextafter:ff ulp:n fma:fff degrees:n radians:n hypot:?nnn dist:ll`;
const APPROXIMATE_MATH = `exp:n exp2:n expm1:n log:n?n log2:n log10:n log1p:n cbrt:n pow:nn sin:n cos:n tan:n asin:n
  acos:n atan:n atan2:nn sinh:n cosh:n tanh:n asinh:n acosh:n atanh:n erf:n erfc:n gamma:n lgamma:n`;

/** For float powers and transcendental functions, whose last digits differ between C libraries. */
const NEAR = `def near(x):
    return isinstance(x, float) ? float("%.9g" % x) : x`;

/** Factors whose products and sums fall on either side of 2^31, 2^32 and 2^53. */
const factor = (chance) =>
  chance.word('46341 65536 94906265 94906267 2147483647 2147483648 4503599627370496');

function expression(chance, depth) {
  if (depth === 0) return chance.pick([number, int, factor, () => chance.word('a b')])(chance);
  const operand = () => expression(chance, chance.between(0, depth - 1));
  const infix = () => `(${operand()} ${chance.word('+ - * / % + - * %')} ${operand()})`;
  return chance.oneOf(
    infix,
    infix,
    infix,
    () => `(${operand()} ${chance.word('< <= == != > >=')} ${operand()})`,
    () => `${chance.word('abs int float round')}(${operand()})`,
    () => `${chance.word('min max')}(${operand()}, ${operand()})`,
    () => `divmod(${operand()}, ${operand()})[${chance.between(0, 1)}]`,
    () => `round(${operand()}, ${chance.between(-18, 18)})`,
    () => `near(pow(${operand()}, ${smallInt(chance)}))`,
    () => `near((${operand()})^${chance.between(1, 3)})`,
  );
}

function accumulation(chance) {
  const step = `total ${chance.word('+= -= *= /= %=')} ${expression(chance, 1)}`;
  return guarded(`${number(chance)} => total`, 'for i in [1:4]:', `    ${step}`, '    show(total)');
}

function calculation(chance) {
  return chance.oneOf(
    () => `pow(${int(chance)}, ${int(chance)}, ${int(chance)})`,
    () => `near(pow(abs(${float(chance)}), ${float(chance)}))`,
    () => `sum([${chance.some(1, 6, () => number(chance)).join(', ')}])`,
    () => `Σ(i * ${number(chance)}, i in [1:${chance.between(0, 9)}])`,
    () => `hash(${chance.pick([int, largeInt, factor])(chance)} / ${chance.word('1 2 3 1024')})`,
    () => `hash((${largeInt(chance)}, ${smallInt(chance)}))`,
    () => `list(range(${largeInt(chance)}, ${largeInt(chance)}, ${largeInt(chance)})[:3])`,
    () => `int(str(${largeInt(chance)}), ${chance.between(0, 37)})`,
    () => `float.fromhex(${float(chance)}.hex())`,
    () => `math.${callFrom(chance, EXACT_MATH)}`,
    () => `math.${callFrom(chance, EXACT_MATH)}`,
    () => `near(math.${callFrom(chance, APPROXIMATE_MATH)})`,
    () => `divmod(${argumentsFor(chance, 'nn')})`,
  );
}

export function numbers(chance) {
  const step = () =>
    chance.oneOf(
      () => probe(expression(chance, 3)),
      () => probe(expression(chance, 1)),
      () => probe(calculation(chance)),
      () => probe(calculation(chance)),
      () => accumulation(chance),
    );
  return [
    'import math',
    SHOW,
    NEAR,
    `${largeInt(chance)} => a`,
    `${number(chance)} => b`,
    chance.some(10, 16, step),
  ];
}
