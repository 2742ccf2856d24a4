/** `format` of a fraction: as a ratio, or with a presentation type, as its exactly rounded decimal. */
import { valueError } from '../../runtime/errors.js';
import { bitLength, intToDecimal, makeInt, raiseInt } from '../../runtime/numbers/int.js';
import { quote } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { divideToNearest } from '../../library/numbers/float-digits.js';
import {
  groupFraction,
  groupWhole,
  pad,
  signText,
  type Alignment,
} from '../../library/text/format/layout.js';

const START = String.raw`^(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ]?)`;
const AS_RATIO = String.raw`${START}(?<alternate>#)?(?<width>0|[1-9]\d*)?(?<group>[,_])?$`;
const AS_DECIMAL = String.raw`${START}(?<z>z)?(?<alternate>#)?(?<zeros>0(?=\d))?(?<width>\d+)?(?<group>[,_])?(?:\.(?=[\d,_])(?<precision>\d+)?(?<fractionGroup>[,_])?)?(?<type>[efgEFG%])$`;

type Spec = Partial<Record<string, string>>;

/** The value is `digits / 10 ** decimals`, and then the suffix. */
interface Rounded {
  readonly digits: string;
  readonly decimals: number;
  readonly suffix: string;
}

export function formatFraction(thread: Thread, numerator: bigint, denominator: bigint, text: string): string {
  const spec: Spec | undefined = (
    new RegExp(AS_RATIO, 'su').exec(text) ?? new RegExp(AS_DECIMAL, 'su').exec(text)
  )?.groups;
  if (!spec || (spec.zeros && spec.align))
    throw valueError(`Invalid format specifier ${quote(text, thread)} for object of type 'Fraction'`);
  const { fill = ' ', align = '>', sign = '', group = '' } = spec;
  const field = {
    fill,
    align: align as Alignment,
    sign,
    width: Number(spec.width ?? 0),
    precision: undefined,
  };
  const magnitude = numerator < 0n ? -numerator : numerator;
  if (!spec.type) {
    const parts = denominator > 1n || spec.alternate ? [magnitude, denominator] : [magnitude];
    const body = parts.map((part) => groupWhole(thread, decimal(part), group, 3, 0)).join('/');
    return pad(thread, field, signText(field, numerator < 0n), body);
  }
  const rounded = roundFor(thread, magnitude, denominator, spec);
  const lead = signText(field, numerator < 0n && !(spec.z && rounded.digits === '0'));
  const [whole, tail] = splitAtPoint(thread, rounded, spec);
  const room = spec.zeros || (fill === '0' && align === '=') ? field.width - lead.length - tail.length : 0;
  thread.reserveText(room);
  return pad(
    thread,
    field,
    lead,
    (group ? groupWhole(thread, whole, group, 3, room) : whole.padStart(room, '0')) + tail,
  );
}

function decimal(value: bigint): string {
  return intToDecimal(makeInt(value));
}

function roundFor(thread: Thread, numerator: bigint, denominator: bigint, spec: Spec): Rounded {
  const { type = '' } = spec;
  const precision = Number(spec.precision ?? 6);
  const scaled = (decimals: number): string => {
    const scale = BigInt(raiseInt(thread, 10, Math.abs(decimals)));
    return decimal(
      decimals < 0
        ? divideToNearest(numerator, denominator * scale)
        : divideToNearest(numerator * scale, denominator),
    );
  };
  if (type === '%') return { digits: scaled(precision + 2), decimals: precision, suffix: '%' };
  if (/f/i.test(type)) return { digits: scaled(precision), decimals: precision, suffix: '' };
  const isGeneral = /g/i.test(type);
  const figures = isGeneral ? Math.max(precision, 1) : precision + 1;
  // The power of ten of the first digit. It starts from below, and rises until the digits fit.
  let exponent =
    numerator === 0n ? 0 : Math.floor((bitLength(numerator) - bitLength(denominator) - 1) * Math.log10(2));
  while (scaled(figures - 1 - exponent).length > figures) exponent++;
  const digits = scaled(figures - 1 - exponent);
  if (isGeneral && exponent >= -4 && exponent < figures)
    return { digits, decimals: figures - 1 - exponent, suffix: '' };
  const power = `${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
  return { digits, decimals: figures - 1, suffix: (/[EG]/.test(type) ? 'E' : 'e') + power };
}

function splitAtPoint(thread: Thread, { digits, decimals, suffix }: Rounded, spec: Spec): [string, string] {
  const padded = digits.padStart(decimals + 1, '0');
  const point = padded.length - decimals;
  let end = padded.length;
  if (/g/i.test(spec.type ?? '') && !spec.alternate) while (end > point && padded[end - 1] === '0') end--;
  const fraction = groupFraction(thread, padded.slice(point, end), spec.fractionGroup ?? '');
  return [padded.slice(0, point), (fraction || spec.alternate ? '.' : '') + fraction + suffix];
}
