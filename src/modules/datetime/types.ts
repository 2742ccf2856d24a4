import type { Thread } from '../../runtime/thread.js';
import { objectType, Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

/** A type with constants, such as `date.max`. */
export class DatetimeType extends Type {
  private constants: ReadonlyMap<string, Value> = new Map();

  constructor(name: string, base: Type = objectType) {
    super(`datetime.${name}`, { base, moduleName: 'datetime' });
  }

  /** Gives the properties by which an instance has them too. */
  withConstants(constants: Record<string, Value>): Record<string, () => Value> {
    this.constants = new Map(Object.entries(constants));
    return Object.fromEntries([...this.constants].map(([name, value]) => [name, () => value]));
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    return this.constants.get(name);
  }
}

export const dateType = new DatetimeType('date');
export const datetimeType = new DatetimeType('datetime', dateType);
export const timeType = new DatetimeType('time');
export const timedeltaType = new DatetimeType('timedelta');
export const tzinfoType = new DatetimeType('tzinfo');
export const timezoneType = new DatetimeType('timezone', tzinfoType);
