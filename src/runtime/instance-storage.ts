import { Dict } from './dict.js';
import { MAX_SHAPE_SIZE, type Shape } from './shape.js';
import { isStr, makeStr, textOf } from './text.js';
import type { Thread } from './thread.js';
import { EmlObject, type Value } from './value.js';

/**
 * The attributes of an instance. They sit in slots laid out by a shape, until the program deletes one, adds
 * very many or asks for `__dict__`. From then on they are in that dict, and the instance has no shape.
 */
export abstract class InstanceStorage extends EmlObject {
  /** Room for a few from the start, as V8 grows an empty array to 17 at once. */
  slots: Value[] = [null, null, null, null];
  private dict: Dict | undefined = undefined;

  constructor(public shape: Shape | undefined) {
    super();
  }

  stored(thread: Thread, name: string): Value | undefined {
    if (!this.shape) return this.dict?.get(thread, makeStr(name));
    const slot = this.shape.slots.get(name);
    return slot === undefined ? undefined : this.slots[slot];
  }

  /** Sets or deletes without asking `__setattr__` or `__delattr__`. Declines to delete what is not there. */
  store(thread: Thread, name: string, value: Value | undefined): true | undefined {
    if (value === undefined)
      return this.asDict(thread).delete(thread, makeStr(name)) !== undefined || undefined;
    const slot = this.shape?.slots.get(name);
    if (slot !== undefined) {
      this.slots[slot] = value;
    } else if (this.shape && this.shape.slots.size < MAX_SHAPE_SIZE) {
      this.slots[this.shape.slots.size] = value;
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
    this.shape?.slots.forEach((slot, name) => dict.set(thread, makeStr(name), this.slots[slot]));
    this.shape = undefined;
    this.slots = [];
    return (this.dict = dict);
  }

  override ownAttributeNames(): string[] {
    return this.shape ? [...this.shape.slots.keys()] : (this.dict?.keys.filter(isStr).map(textOf) ?? []);
  }
}
