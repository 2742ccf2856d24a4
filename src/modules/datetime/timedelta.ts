import { counted } from '../../runtime/calls/arity.js';
import { overflowError, zeroDivisionError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { divideInts, floorDivideInts, isInt, makeInt, moduloInts } from '../../runtime/numbers/int.js';
import { compareNumbers } from '../../runtime/operations/compare.js';
import { hashItems } from '../../runtime/tables/tuple-hash.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Type } from '../../runtime/values/type.js';
import {
  EmlObject,
  type BinaryOperator,
  type ComparisonOperator,
  type Int,
  type UnaryOperator,
  type Value,
} from '../../runtime/values/value.js';
import { MAX_C_INT } from '../../library/text/arguments.js';
import {
  divide,
  hoursMinutesSeconds,
  MICROS_PER_SECOND,
  padded,
  SECONDS_PER_DAY,
} from '../dates/calendar.js';
import { callMethod } from '../general.js';
import { timedeltaType } from './types.js';

export const MICROS_PER_DAY = SECONDS_PER_DAY * MICROS_PER_SECOND;
export const MAX_DAYS = 999_999_999;

/** As `01:02:03.000004`, with the fraction only if there is one. */
export function clockText(micros: number, separator = ':'): string {
  const [seconds, fraction] = divide(micros, MICROS_PER_SECOND);
  const whole = hoursMinutesSeconds(seconds)
    .map((part) => padded(part))
    .join(separator);
  return fraction === 0 ? whole : `${whole}.${padded(fraction, 6)}`;
}

export class Timedelta extends EmlObject {
  readonly days: number;
  /** From 0 to less than a day's. */
  readonly micros: number;

  /** Whole days are carried out of `micros`, which may be any safe integer. */
  constructor(days: number, micros: number) {
    super();
    const [carried, rest] = divide(micros, MICROS_PER_DAY);
    this.days = days + carried;
    this.micros = rest;
    if (this.days > MAX_C_INT || this.days < ~MAX_C_INT)
      throw overflowError('Python int too large to convert to C int');
    if (Math.abs(this.days) > MAX_DAYS)
      throw overflowError(`days=${this.days}; must have magnitude <= ${MAX_DAYS}`);
  }

  static ofMicros(total: Int): Timedelta {
    const int = typeof total === 'bigint' ? makeInt(total) : total;
    return new Timedelta(
      Number(floorDivideInts(int, MICROS_PER_DAY)),
      Number(moduloInts(int, MICROS_PER_DAY)),
    );
  }

  get type(): Type {
    return timedeltaType;
  }

  /** In microseconds. */
  get total(): Int {
    const rough = this.days * MICROS_PER_DAY + this.micros;
    return Math.abs(rough) < 2 ** 52
      ? rough
      : makeInt(BigInt(this.days) * BigInt(MICROS_PER_DAY) + BigInt(this.micros));
  }

  get parts(): [days: number, seconds: number, microseconds: number] {
    return [this.days, ...divide(this.micros, MICROS_PER_SECOND)];
  }

  totalSeconds(): Float {
    return new Float(divideInts(this.total, MICROS_PER_SECOND));
  }

  override repr(): string {
    const { parts } = this;
    const shown = ['days', 'seconds', 'microseconds'].flatMap((name, index) =>
      parts[index] ? `${name}=${parts[index]}` : [],
    );
    return `datetime.timedelta(${shown.join(', ') || 0})`;
  }

  override str(): string {
    const days = this.days === 0 ? '' : `${this.days < 0 ? '-' : ''}${counted(Math.abs(this.days), 'day')}, `;
    return days + clockText(this.micros).replace(/^0/, '');
  }

  override truth(): boolean {
    return this.days !== 0 || this.micros !== 0;
  }

  override hash(thread: Thread): number {
    return hashItems(thread, this.parts);
  }

  override compare(_thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    return other instanceof Timedelta
      ? compareNumbers(operator, this.days - other.days || this.micros - other.micros, 0)
      : undefined;
  }

  override unary(_thread: Thread, operator: UnaryOperator | 'abs'): Value | undefined {
    if (operator === '~') return undefined;
    return operator === '-' || (operator === 'abs' && this.days < 0)
      ? new Timedelta(-this.days, -this.micros)
      : this;
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (other instanceof Timedelta)
      return reflected ? other.combine(operator, this) : this.combine(operator, other);
    const factor = typeof other === 'boolean' ? Number(other) : other;
    if ((!isInt(factor) && !(factor instanceof Float)) || (reflected && operator !== '*')) return undefined;
    if (operator === '//' && isInt(factor)) return Timedelta.ofMicros(floorDivideInts(this.total, factor));
    if (operator !== '*' && operator !== '/') return undefined;
    const ratio = (callMethod(thread, factor, 'as_integer_ratio') as Tuple).items.map((term) =>
      BigInt(term as Int),
    );
    const [times, over] = operator === '*' ? ratio : ratio.reverse();
    return Timedelta.ofMicros(nearestQuotient(BigInt(this.total) * times, over));
  }

  private combine(operator: BinaryOperator, other: Timedelta): Value | undefined {
    switch (operator) {
      case '+':
        return new Timedelta(this.days + other.days, this.micros + other.micros);
      case '-':
        return new Timedelta(this.days - other.days, this.micros - other.micros);
      case '/':
        return new Float(divideInts(this.total, other.total));
      case '//':
        return floorDivideInts(this.total, other.total);
      case '%':
        return Timedelta.ofMicros(moduloInts(this.total, other.total));
      case 'divmod':
        return Tuple.pair(this.combine('//', other) as Value, this.combine('%', other) as Value);
      default:
        return undefined;
    }
  }
}

/** A tie goes to the even one. */
export function nearestQuotient(dividend: bigint, divisor: bigint): bigint {
  if (divisor === 0n) throw zeroDivisionError();
  if (divisor < 0n) return nearestQuotient(-dividend, -divisor);
  if (dividend < 0n) return -nearestQuotient(-dividend, divisor);
  const quotient = dividend / divisor;
  return 2n * (dividend % divisor) + (quotient & 1n) > divisor ? quotient + 1n : quotient;
}
