import { typeError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { makeInt } from '../../runtime/numbers/int.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { List } from '../../runtime/values/list.js';
import { EmlSet } from '../../runtime/values/set.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import { Refused, shapeOf, type Shape } from '../host-values.js';
import type { Bridge } from './bridge.js';
import { Frozen } from './frozen.js';

/** Makes one copy of the host's data for a script. Within it, sharing and cycles are kept. */
export class Importer {
  private readonly copies = new Map<object, Value>();

  constructor(
    private readonly thread: Thread,
    private readonly bridge: Bridge,
  ) {}

  /** `name` is what a function is called in the script. */
  import(value: unknown, name = ''): Value {
    this.thread.step();
    if (value === undefined || value === null) return null;
    if (typeof value === 'boolean') return value;
    if (typeof value === 'number') return Number.isSafeInteger(value) ? value + 0 : new Float(value);
    if (typeof value === 'bigint') return makeInt(value);
    if (typeof value === 'string') {
      this.thread.reserveText(value.length);
      return makeStr(value);
    }
    if (value instanceof Frozen) return value.value;
    return this.bridge.referenceTo(value, name) ?? this.copies.get(value) ?? this.importObject(value);
  }

  private importObject(object: object): Value {
    const shape = shapeOf(object);
    if (!(shape instanceof Refused)) return this.importData(object, shape);
    const replacement = this.bridge.replacementFor(object);
    if (replacement === undefined) throw typeError(shape.reason);
    return this.remember(object, this.import(replacement));
  }

  private importData(data: object, shape: Shape): Value {
    const { thread } = this;
    if (shape.kind === 'array') {
      const list = this.remember(data, new List([]));
      for (const item of shape.items) list.append(thread, this.import(item));
      return list;
    }
    if (shape.kind === 'set') {
      const set = this.remember(data, new EmlSet());
      for (const item of shape.items) set.add(thread, this.importKey(item));
      return set;
    }
    const dict = this.remember(data, new Dict());
    for (const [key, item] of shape.entries)
      dict.set(thread, this.importKey(key), this.import(item, typeof key === 'string' ? key : ''));
    return dict;
  }

  /** A key must be hashable, so an array becomes a tuple there. */
  private importKey(key: unknown): Value {
    return Array.isArray(key) ? new Tuple(key.map((part) => this.importKey(part))) : this.import(key);
  }

  /** A copy is recorded before it is filled, so that a cycle finds it. */
  private remember<Copy extends Value>(original: object, copy: Copy): Copy {
    this.copies.set(original, copy);
    return copy;
  }
}
