/** `itemgetter`, `attrgetter` and `methodcaller`. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { callWithKeywords } from '../../runtime/calls/call.js';
import { inC } from '../../runtime/calls/declared.js';
import { NO_KEYWORDS, type Keywords } from '../../runtime/calls/parameters.js';
import { typeError } from '../../runtime/errors.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { getItem } from '../../runtime/operations/items.js';
import { guardCycle } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';
import { showArguments } from '../general.js';

type Fetch = (thread: Thread, subject: Value) => Value;

const [itemGetterType, attributeGetterType, methodCallerType] = [
  'itemgetter',
  'attrgetter',
  'methodcaller',
].map((name) => new Type(`operator.${name}`, { moduleName: 'operator' }));

class Getter extends EmlObject {
  /** `args` and `keywords` are what it was made from. */
  constructor(
    readonly type: Type,
    private readonly fetch: Fetch,
    private readonly args: readonly Value[],
    private readonly keywords = NO_KEYWORDS,
  ) {
    super();
  }

  override call(thread: Thread, args: Value[]): Value {
    if (args.length !== 1) throw typeError(`${this.type.shortName} expected 1 argument, got ${args.length}`);
    return this.fetch(thread, args[0]);
  }

  override callWithKeywords(): never {
    throw typeError(`${this.type.shortName}() takes no keyword arguments`);
  }

  override repr(thread: Thread): string {
    const shown = guardCycle(thread, this, '...', () => showArguments(thread, this.args, this.keywords));
    return `${this.type.name}(${shown})`;
  }
}

/** One part is given as it is, and several as a tuple. */
function together(parts: Fetch[]): Fetch {
  if (parts.length === 1) return parts[0];
  return (thread, subject) => {
    thread.charge(parts.length);
    return new Tuple(parts.map((part) => part(thread, subject)));
  };
}

function itemGetter(...keys: Value[]): Getter {
  const parts = keys.map(
    (key): Fetch =>
      (thread, subject) =>
        getItem(thread, subject, key),
  );
  return new Getter(itemGetterType, together(parts), keys);
}

function attributeGetter(this: Thread, ...paths: Value[]): Getter {
  const parts = paths.map((path): Fetch => {
    if (!isStr(path)) throw typeError('attribute name must be a string');
    this.reserve(path.length);
    const names = textOf(path).split('.');
    return (thread, subject) => {
      thread.charge(names.length);
      return names.reduce((owner, name) => getAttribute(thread, owner, name), subject);
    };
  });
  return new Getter(attributeGetterType, together(parts), paths);
}

function methodCaller(args: Value[], keywords: Keywords): Getter {
  if (args.length === 0) throw typeError('methodcaller needs at least one argument, the method name');
  const [name] = args;
  if (!isStr(name)) throw typeError('method name must be a string');
  const fetch: Fetch = (thread, subject) =>
    callWithKeywords(thread, getAttribute(thread, subject, textOf(name)), args.slice(1), keywords);
  return new Getter(methodCallerType, fetch, args, keywords);
}

export const getterTables = [
  typeTable(itemGetterType, {
    construct: [itemGetter, 1, Infinity, () => 'itemgetter expected 1 argument, got 0'],
  }),
  typeTable(attributeGetterType, {
    construct: [attributeGetter, 1, Infinity, () => 'attrgetter expected 1 argument, got 0'],
  }),
  typeTable(methodCallerType, { construct: inC(methodCaller, '*args, **keywords') }),
];
