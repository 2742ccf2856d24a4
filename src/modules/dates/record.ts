import type { Property } from '../../runtime/calls/builtin.js';
import { attributeError } from '../../runtime/errors.js';
import { joinItems, repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple, tupleType } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

/** A type of tuple whose items have names. `name` starts with its module's. */
export class RecordType extends Type {
  /** The fields after the first `length` have a name alone, and no index. */
  constructor(
    name: string,
    readonly fields: readonly string[],
    readonly length = fields.length,
  ) {
    super(name, { base: tupleType, moduleName: name.split('.')[0] });
  }

  properties(): Record<string, Property<RecordTuple>> {
    return Object.fromEntries(
      this.fields.map((name, index) => [name, readOnly((self: RecordTuple) => self.values[index] ?? null)]),
    );
  }
}

export class RecordTuple extends Tuple {
  constructor(
    private readonly kind: RecordType,
    readonly values: readonly Value[],
  ) {
    super(values.slice(0, kind.length));
  }

  override get type(): Type {
    return this.kind;
  }

  override repr(thread: Thread): string {
    const { name, fields } = this.kind;
    return `${name}(${joinItems(thread, this.items.entries(), ([index, item]) => `${fields[index]}=${repr(thread, item)}`)})`;
  }
}

/** A field of a C structure, which refuses a change in other words than a computed attribute does. */
export function readOnly<Self>(get: (self: Self) => Value): Property<Self> {
  return {
    get,
    set() {
      throw attributeError('readonly attribute');
    },
  };
}
