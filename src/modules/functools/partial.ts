/** `partial`, and the `Placeholder` that keeps a place among its arguments. */
import { typeTable, type Property } from '../../runtime/calls/builtin.js';
import { callWithKeywords } from '../../runtime/calls/call.js';
import { isCallable } from '../../runtime/calls/callable.js';
import { inC } from '../../runtime/calls/declared.js';
import { asMethodOf } from '../../runtime/calls/function.js';
import { NO_KEYWORDS, type Keywords } from '../../runtime/calls/parameters.js';
import { CallRequest, type Procedure } from '../../runtime/calls/procedure.js';
import { attributeError, typeError } from '../../runtime/errors.js';
import { guardCycle } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { type Dict, dictOf } from '../../runtime/values/dict.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import { joinArrays } from '../../runtime/values/value-arrays.js';
import { AttributeHolder, EmlObject, type Value } from '../../runtime/values/value.js';
import { showArguments } from '../general.js';

const partialType = new Type('functools.partial', { moduleName: 'functools' });
const placeholderType = new Type('functools._PlaceholderType', { moduleName: 'functools' });

class Placeholder extends EmlObject {
  get type(): Type {
    return placeholderType;
  }

  override repr(): string {
    return 'Placeholder';
  }
}

export const placeholder = new Placeholder();

export class Partial extends AttributeHolder {
  private readonly gaps: number;

  /** The program can change `keywords`. */
  constructor(
    readonly callee: Value,
    readonly args: Tuple,
    readonly keywords: Dict,
  ) {
    super();
    this.gaps = args.items.filter((arg) => arg === placeholder).length;
  }

  get type(): Type {
    return partialType;
  }

  /** Its own arguments with the gaps filled from these, and then the rest of these. */
  argsWith(thread: Thread, args: readonly Value[]): Value[] {
    thread.reserve(this.args.length + args.length);
    if (this.gaps === 0) return joinArrays(this.args.items, args);
    let used = 0;
    return this.args.items
      .map((arg) => (arg === placeholder && used < args.length ? args[used++] : arg))
      .concat(args.slice(used));
  }

  keywordsWith(thread: Thread, keywords: Keywords): Keywords {
    if (this.keywords.count === 0) return keywords;
    thread.charge(this.keywords.count);
    const own = Array.from(this.keywords.entries(), ([name, value]): [string, Value] => {
      if (!isStr(name)) throw typeError('keywords must be strings');
      return [textOf(name), value];
    });
    return new Map([...own, ...keywords]);
  }

  override call(thread: Thread, args: Value[]): Value {
    return this.callWithKeywords(thread, args, NO_KEYWORDS);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    const request = this.completed(thread, args, keywords);
    return callWithKeywords(thread, request.callee, request.args, request.keywords);
  }

  override *waitingCall(thread: Thread, args: Value[], keywords: Keywords): Procedure {
    return yield this.completed(thread, args, keywords);
  }

  private completed(thread: Thread, args: Value[], keywords: Keywords): CallRequest {
    if (args.length < this.gaps)
      throw typeError(
        `missing positional arguments in 'partial' call; expected at least ${this.gaps}, got ${args.length}`,
      );
    return new CallRequest(this.callee, this.argsWith(thread, args), this.keywordsWith(thread, keywords));
  }

  override readFor(_thread: Thread, instance: Value | undefined): Value {
    return asMethodOf(instance, this);
  }

  override repr(thread: Thread): string {
    const show = (): string =>
      showArguments(thread, [this.callee, ...this.args.items], this.keywordsWith(thread, NO_KEYWORDS));
    return guardCycle(thread, this, '...', () => `functools.partial(${show()})`);
  }
}

export function partial(this: Thread, [callee, ...args]: Value[], keywords: Keywords): Partial {
  if (callee === undefined) throw typeError("type 'partial' takes at least one argument");
  if (!isCallable(callee)) throw typeError('the first argument must be callable');
  if (args.at(-1) === placeholder) throw typeError('trailing Placeholders are not allowed');
  if ([...keywords.values()].includes(placeholder))
    throw typeError('Placeholder cannot be passed as a keyword argument');
  if (!(callee instanceof Partial) || callee.attributes)
    return new Partial(callee, new Tuple(args), dictOf(this, keywords));
  return new Partial(
    callee.callee,
    new Tuple(callee.argsWith(this, args)),
    dictOf(this, callee.keywordsWith(this, keywords)),
  );
}

function readOnly(get: Property<Partial>['get']): Property<Partial> {
  const set = (): never => {
    throw attributeError('readonly attribute');
  };
  return { get, set };
}

export const partialTable = typeTable<Partial>(partialType, {
  construct: inC(partial, '*args, **keywords'),
  properties: {
    args: readOnly((self) => self.args),
    func: readOnly((self) => self.callee),
    keywords: readOnly((self) => self.keywords),
  },
});
