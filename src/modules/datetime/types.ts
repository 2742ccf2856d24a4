import type { Thread } from '../../runtime/thread.js';
import { objectType, Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

/** A type with constants, such as `date.max`. */
export class DatetimeType extends Type {
  private makeConstants = (): Record<string, Value> => ({});
  private constants: ReadonlyMap<string, Value> | undefined = undefined;

  constructor(name: string, base: Type = objectType) {
    super(`datetime.${name}`, { base, moduleName: 'datetime' });
  }

  /** Gives the properties by which an instance has them too. The values are made on first use. */
  withConstants(make: () => Record<string, Value>): Record<string, () => Value | undefined> {
    this.makeConstants = make;
    return Object.fromEntries(
      ['min', 'max', 'resolution', 'utc'].map((name) => [name, () => this.constant(name)]),
    );
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    return this.constant(name);
  }

  private constant(name: string): Value | undefined {
    return (this.constants ??= new Map(Object.entries(this.makeConstants()))).get(name);
  }
}

export const dateType = new DatetimeType('date');
export const datetimeType = new DatetimeType('datetime', dateType);
export const timeType = new DatetimeType('time');
export const timedeltaType = new DatetimeType('timedelta');
export const tzinfoType = new DatetimeType('tzinfo');
export const timezoneType = new DatetimeType('timezone', tzinfoType);
