import { Float } from '../../runtime/numbers/float.js';
import { forEach } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { Sequence } from '../../runtime/values/sequence.js';
import { AnySet } from '../../runtime/values/set.js';
import { isStr, Text, textOf } from '../../runtime/values/text.js';
import { isObject, type EmlObject, type Value } from '../../runtime/values/value.js';
import { defineEntry } from '../host-values.js';
import type { Bridge } from './bridge.js';

/** Makes one copy of a script's data for the host. Within it, sharing and cycles are kept. */
export class Exporter {
  private readonly copies = new Map<EmlObject, unknown>();

  /** With `isLive`, a container is not copied but given as a handle. */
  constructor(
    private readonly thread: Thread,
    private readonly bridge: Bridge,
    private readonly isLive: boolean,
  ) {}

  export(value: Value): unknown {
    this.thread.step();
    if (!isObject(value)) return this.bridge.converted(value);
    if (value instanceof Float) return this.bridge.converted(value.value);
    if (value instanceof Text) return this.bridge.converted(value.text);
    if (this.isLive) return this.bridge.standInFor(value, true);
    if (!this.copies.has(value)) this.copies.set(value, this.bridge.converted(this.exportObject(value)));
    return this.copies.get(value);
  }

  private exportObject(value: EmlObject): unknown {
    if (value instanceof Sequence) {
      const array = this.remember<unknown[]>(value, []);
      for (const item of value.items) array.push(this.export(item));
      return array;
    }
    if (value instanceof AnySet) {
      const set = this.remember(value, new Set());
      forEach(this.thread, value, (item) => void set.add(this.export(item)));
      return set;
    }
    return value instanceof Dict ? this.exportDict(value) : this.bridge.standInFor(value, false);
  }

  private exportDict(dict: Dict): object {
    const entries = [...dict.entries()];
    if (!entries.every(([key]) => isStr(key))) {
      const map = this.remember(dict, new Map());
      for (const [key, item] of entries) map.set(this.export(key), this.export(item));
      return map;
    }
    const object = this.remember(dict, {});
    for (const [key, item] of entries) defineEntry(object, textOf(key as string | Text), this.export(item));
    return object;
  }

  /** A copy is recorded before it is filled, so that a cycle finds it. */
  private remember<Copy>(original: EmlObject, copy: Copy): Copy {
    this.copies.set(original, copy);
    return copy;
  }
}
