import { ShowingThread } from '../../embed/trace/show.js';
import { EnumClass } from '../../modules/enum/enum-class.js';
import { asException } from '../../runtime/errors.js';
import { Halt } from '../../runtime/halt.js';
import type { Limits } from '../../runtime/host.js';
import { objectRepr, quote, repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { EmlException } from '../../runtime/values/exception.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import { typeOf } from '../../runtime/values/type.js';
import type { EmlObject, Value } from '../../runtime/values/value.js';
import { isContainer, itemsOf, type Container } from './contents.js';

/** In characters: of a value beside its name, and of one that was asked for by itself. */
export const SHORT = 1000;
export const LONG = 100_000;
/** A container that is too long to show whole starts with this many items, each of at most this length. */
const FIRST_ITEMS = 10;
const ITEM_LENGTH = 60;
const BRACKETS: Readonly<Record<string, string>> = { list: '[]', tuple: '()', dict: '{}', set: '{}' };

/** Shows a value as its `repr` where that is short and needs none of the program's code. The work is bounded too. */
export class Previewer extends ShowingThread {
  override limits: Limits;

  constructor(thread: Thread) {
    super(thread);
    this.limits = limitsFor(SHORT);
  }

  preview(value: Value, length = SHORT): string {
    if (isStr(value) && value.length > length) return `${quote(textOf(value.slice(0, length)))}…`;
    const whole = this.within(length, () => repr(this, value));
    if (whole !== undefined)
      return whole.length > length && !isStr(value) ? `${whole.slice(0, length)}…` : whole;
    if (isContainer(value)) return this.outline(value, length > ITEM_LENGTH ? FIRST_ITEMS : 0);
    return `<${typeOf(value).shortName} object>`;
  }

  /** Gives `undefined` if the action fails, as it does where it would call the program or pass the length. */
  within<Result>(length: number, action: () => Result): Result | undefined {
    this.limits = limitsFor(length);
    this.restart();
    try {
      return action();
    } catch (thrown) {
      if (thrown instanceof Halt || asException(thrown)) return undefined;
      throw thrown;
    }
  }

  /** These instances mostly have the library's `repr`, which says more than their class does. */
  override reprOf(object: EmlObject): string {
    const isTelling = object instanceof EmlException || object.type instanceof EnumClass;
    return isTelling ? objectRepr(this, object) : super.reprOf(object);
  }

  private outline(container: Container, count: number): string {
    const items = this.within(Infinity, () => itemsOf(this, container, 0, count)) ?? [];
    const parts = items.map(({ key, value }) =>
      (key === undefined ? [value] : [key, value]).map((part) => this.preview(part, ITEM_LENGTH)).join(': '),
    );
    if (container.size() > parts.length) parts.push('…');
    const name = container.type.shortName;
    if (Object.hasOwn(BRACKETS, name)) return BRACKETS[name][0] + parts.join(', ') + BRACKETS[name][1];
    return container instanceof Dict ? `${name}({${parts.join(', ')}})` : `${name}([${parts.join(', ')}])`;
  }
}

/** With no room for a frame, none of the program's functions can start. */
function limitsFor(length: number): Limits {
  return { steps: 4 * length, timeMs: Infinity, depth: 0, outputChars: 0, valueSize: 4 * length };
}
