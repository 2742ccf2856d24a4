import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import type { EmlObject, Value } from '../../runtime/values/value.js';
import { setItem } from '../../runtime/operations/items.js';
import { callMethod } from '../general.js';

/** The copies that `deepcopy` has made so far. It becomes Python's dict by `id` only once a program is to see it. */
export class Memo {
  private readonly copies = new Map<EmlObject, Value>();

  constructor(
    private readonly thread: Thread,
    private shown: Value,
  ) {}

  get(original: EmlObject): Value | undefined {
    if (this.shown === null) return this.copies.get(original);
    const copy = callMethod(this.thread, this.shown, 'get', this.thread.identityOf(original), ABSENT);
    return copy === ABSENT ? undefined : copy;
  }

  set(original: EmlObject, copy: Value): void {
    if (this.shown === null) this.copies.set(original, copy);
    else setItem(this.thread, this.shown, this.thread.identityOf(original), copy);
  }

  asValue(): Value {
    if (this.shown === null) {
      this.shown = new Dict();
      this.thread.charge(this.copies.size);
      this.copies.forEach((copy, original) => this.set(original, copy));
    }
    return this.shown;
  }
}

const ABSENT = new Dict();
