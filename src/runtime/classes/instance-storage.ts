import { Dict } from '../values/dict.js';
import { MAX_SHAPE_SIZE, type Shape } from './shape.js';
import { isStr, makeStr, textOf } from '../values/text.js';
import type { Thread } from '../thread.js';
import { threeValues } from '../values/value-arrays.js';
import { EmlObject, type Value } from '../values/value.js';

const FIELD_SLOTS = 4;

/**
 * The attributes of an instance. They sit in slots laid out by a shape, until the program deletes one, adds
 * very many or asks for `__dict__`. From then on they are in that dict, and the instance has no shape.
 */
export abstract class InstanceStorage extends EmlObject {
  /** The first slots are fields, which spares most instances an array and each read two loads. */
  private first: Value = null;
  private second: Value = null;
  private third: Value = null;
  private fourth: Value = null;
  private further: Value[] | undefined = undefined;
  private dict: Dict | undefined = undefined;

  constructor(public shape: Shape | undefined) {
    super();
  }

  /** The shape must have the slot. */
  readSlot(slot: number): Value {
    if (slot < 2) return slot === 0 ? this.first : this.second;
    if (slot < FIELD_SLOTS) return slot === 2 ? this.third : this.fourth;
    return (this.further as Value[])[slot - FIELD_SLOTS];
  }

  /** The shape must have the slot, or be about to gain it. */
  writeSlot(slot: number, value: Value): void {
    if (slot === 0) this.first = value;
    else if (slot === 1) this.second = value;
    else if (slot === 2) this.third = value;
    else if (slot === 3) this.fourth = value;
    else (this.further ??= threeValues(null, null, null))[slot - FIELD_SLOTS] = value;
  }

  stored(thread: Thread, name: string): Value | undefined {
    if (!this.shape) return this.dict?.get(thread, makeStr(name));
    const slot = this.shape.slots.get(name);
    return slot === undefined ? undefined : this.readSlot(slot);
  }

  /** Sets or deletes without asking the class. Declines to delete what is not there. */
  store(thread: Thread, name: string, value: Value | undefined): true | undefined {
    if (value === undefined)
      return this.asDict(thread).delete(thread, makeStr(name)) !== undefined || undefined;
    const slot = this.shape?.slots.get(name);
    if (slot !== undefined) {
      this.writeSlot(slot, value);
    } else if (this.shape && this.shape.slots.size < MAX_SHAPE_SIZE) {
      this.writeSlot(this.shape.slots.size, value);
      this.shape = this.shape.adding(name);
    } else {
      this.asDict(thread).set(thread, makeStr(name), value);
    }
    return true;
  }

  /** `__dict__`: changes to it are changes to the instance. */
  asDict(thread: Thread): Dict {
    if (this.dict) return this.dict;
    const dict = new Dict();
    this.shape?.slots.forEach((slot, name) => dict.set(thread, makeStr(name), this.readSlot(slot)));
    this.shape = this.further = undefined;
    this.first = this.second = this.third = this.fourth = null;
    return (this.dict = dict);
  }

  override ownAttributeNames(): string[] {
    if (this.shape) return [...this.shape.slots.keys()];
    return Array.from(this.dict?.entries() ?? [], ([key]) => key)
      .filter(isStr)
      .map(textOf);
  }
}
