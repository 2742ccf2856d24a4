import { typeError, valueError } from '../../runtime/errors.js';
import { quote } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName, type Type } from '../../runtime/values/type.js';
import { EmlObject, type ComparisonOperator, type Value } from '../../runtime/values/value.js';
import { clockText, MICROS_PER_DAY, Timedelta } from './timedelta.js';
import { timezoneType } from './types.js';

/** The only kind of `tzinfo` here, as a program cannot derive a class from that. */
export class Timezone extends EmlObject {
  static readonly utc = new Timezone(new Timedelta(0, 0), undefined);
  /** The offset, in microseconds. */
  readonly micros: number;

  private constructor(
    readonly offset: Timedelta,
    private readonly givenName: string | undefined,
  ) {
    super();
    this.micros = Number(offset.total);
    if (Math.abs(this.micros) >= MICROS_PER_DAY)
      throw valueError(
        `offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24), not ${offset.repr()}`,
      );
  }

  static of(offset: Timedelta, name?: string): Timezone {
    return name === undefined && !offset.truth() ? Timezone.utc : new Timezone(offset, name);
  }

  get type(): Type {
    return timezoneType;
  }

  /** As `+05:30`, with seconds only if there are any. */
  offsetText(separator = ':'): string {
    const text = clockText(Math.abs(this.micros), separator);
    return (this.micros < 0 ? '-' : '+') + (text.includes('.') ? text : text.replace(/:?00$/, ''));
  }

  override repr(): string {
    if (this === Timezone.utc) return 'datetime.timezone.utc';
    return `datetime.timezone(${this.offset.repr()}${this.givenName === undefined ? '' : `, ${quote(this.givenName)}`})`;
  }

  override str(): string {
    return this.givenName ?? `UTC${this.micros === 0 ? '' : this.offsetText()}`;
  }

  override hash(thread: Thread): number {
    return this.offset.hash(thread);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Timezone) || (operator !== '==' && operator !== '!=')) return undefined;
    return this.offset.compare(thread, operator, other.offset);
  }
}

export function zoneArgument(value: Value = null): Timezone | null {
  if (value === null || value instanceof Timezone) return value;
  throw typeError(`tzinfo argument must be None or of a tzinfo subclass, not type '${typeName(value)}'`);
}
