import type { Total } from '../library/numbers/total.js';
import { isSmallInt } from '../runtime/numbers/int.js';
import { iterate } from '../runtime/operations/iterate.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Dict } from '../runtime/values/dict.js';
import type { List } from '../runtime/values/list.js';
import { Range } from '../runtime/values/range.js';
import { Sequence } from '../runtime/values/sequence.js';
import type { EmlSet } from '../runtime/values/set.js';
import { typeName } from '../runtime/values/type.js';
import type { Value, ValueIterator } from '../runtime/values/value.js';

export type Collection = List | EmlSet | Dict | Total | undefined;

/**
 * A loop's place in what it runs over. It counts through a range, a list, a tuple or a short str by itself: all loops
 * share the code that asks for the next item, and V8 would inline no iterator there once it had met several kinds.
 */
export class Cursor {
  /** Whether the loop has ended for want of items, or of a true test. */
  hasRunOut = false;
  /** Where a comprehension puts its results. */
  collection: Collection = undefined;
  /** The cursor of the comprehension's next clause, while that runs. */
  inner: Cursor | undefined = undefined;
  /** Absent for what it counts through. */
  iterator: ValueIterator | undefined = undefined;
  private position = 0;
  private stop = 0;
  private step = 1;
  private sequence: Sequence | undefined = undefined;
  private text: string | undefined = undefined;

  /** Call it once. Until then there are no items. */
  start(thread: Thread, site: Site, source: Value): this {
    if (source instanceof Sequence) {
      this.sequence = source;
    } else if (typeof source === 'string') {
      this.text = source;
    } else if (
      source instanceof Range &&
      isSmallInt(source.step) &&
      isSmallInt(source.start) &&
      isSmallInt(source.stop)
    ) {
      this.position = source.start | 0;
      this.stop = source.stop | 0;
      this.step = source.step | 0;
    } else {
      thread.site = site;
      this.iterator = iterate(thread, source);
    }
    return this;
  }

  /** The type of the iterator that Python has in its place. */
  iteratorName(thread: Thread): string {
    const source = this.iterator ?? this.sequence ?? this.text;
    return source === undefined ? 'range_iterator' : typeName(iterate(thread, source).asValue());
  }

  /** The next item, or `undefined` at the end, after which it must not be asked again. */
  next(thread: Thread, site: Site): Value | undefined {
    const { position, step, sequence } = this;
    if (step > 0 ? position < this.stop : position > this.stop) {
      this.position = position + step;
      return position;
    }
    if (sequence === undefined) return this.nextOfOther(thread, site);
    const { items } = sequence;
    return position < items.length ? items[this.position++] : undefined;
  }

  private nextOfOther(thread: Thread, site: Site): Value | undefined {
    const { text, iterator } = this;
    if (text !== undefined) return this.position < text.length ? text[this.position++] : undefined;
    if (iterator === undefined) return undefined;
    thread.site = site;
    return iterator.next();
  }
}
