/** What `functools.cache` and `lru_cache` make of a function, and so what `@cold` does. */
import { Builtin } from '../../runtime/calls/builtin.js';
import { call, callWithKeywords } from '../../runtime/calls/call.js';
import { asMethodOf } from '../../runtime/calls/function.js';
import { NO_KEYWORDS, type Keywords } from '../../runtime/calls/parameters.js';
import { CallRequest, type Procedure } from '../../runtime/calls/procedure.js';
import { isInt } from '../../runtime/numbers/int.js';
import { hash } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict, dictOf } from '../../runtime/values/dict.js';
import { EmlGenerator } from '../../runtime/values/generator.js';
import { isStr, makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import { AttributeHolder, type Value } from '../../runtime/values/value.js';
import { namedTupleClass } from '../collections/named-tuple-class.js';
import { updateWrapper } from './wrapping.js';

export const cacheType = new Type('functools._lru_cache_wrapper', { moduleName: 'functools' });

/** It stands in a key between the arguments and the keywords, where no argument could. */
const KEYWORD_MARK = new Type('keyword mark');
const infoClasses = new WeakMap<Thread, Type>();

export interface CacheOptions {
  /** By default there is none. */
  readonly capacity?: number | undefined;
  /** Whether equal arguments of different types are cached apart. */
  readonly isTyped?: boolean;
  readonly onHit?: ((args: readonly Value[], result: Value) => void) | undefined;
}

/** From the least recently used to the most. */
class Results extends Dict {
  use(thread: Thread, key: Value): Value | undefined {
    const position = this.positionOf(thread, key);
    if (position < 0) return undefined;
    const result = this.valueAt(position);
    if (position < this.endPosition - 1) this.reinsert(thread, position);
    return result;
  }

  dropOldest(): void {
    this.removeAt(this.firstPosition);
  }
}

export class CachedFunction extends AttributeHolder {
  private readonly results = new Results();
  private readonly capacity: number;
  private hits = 0;
  private misses = 0;

  constructor(
    thread: Thread,
    readonly wrapped: Value,
    private readonly options: CacheOptions = {},
  ) {
    super();
    this.capacity = options.capacity ?? Infinity;
    updateWrapper.call(thread, this, wrapped);
  }

  get type(): Type {
    return cacheType;
  }

  /** A lone int or str is its own key, so `f(1)` and `f(1.0)` are cached apart, but `f(1.0)` and `f(True)` are not. */
  private keyFor(thread: Thread, args: readonly Value[], keywords = NO_KEYWORDS): Value {
    if (this.capacity === 0) return null;
    const isPlain = keywords.size === 0 && !this.options.isTyped;
    if (isPlain && args.length === 1 && (isInt(args[0]) || isStr(args[0]))) return args[0];
    const key =
      isPlain && args.length === 2 ? Tuple.pair(args[0], args[1]) : new Tuple(this.partsOf(args, keywords));
    // Hashed here, so that the error for an unhashable argument does not speak of a dict.
    hash(thread, key);
    return key;
  }

  private partsOf(args: readonly Value[], keywords: Keywords): Value[] {
    const parts = args.slice();
    if (keywords.size > 0) parts.push(KEYWORD_MARK);
    keywords.forEach((value, name) => parts.push(makeStr(name), value));
    return this.options.isTyped ? parts.concat([...args, ...keywords.values()].map(typeOf)) : parts;
  }

  /** Counts a hit or a miss. */
  private lookUp(thread: Thread, key: Value, args: readonly Value[]): Value | undefined {
    const known = this.capacity === Infinity ? this.results.get(thread, key) : this.results.use(thread, key);
    if (known === undefined) {
      this.misses++;
    } else {
      this.hits++;
      this.options.onHit?.(args, known);
    }
    return known;
  }

  /** Returns the result. A bounded cache keeps what a call further in has stored under the key meanwhile. */
  private store(thread: Thread, key: Value, result: Value): Value {
    const { results, capacity } = this;
    if (capacity !== Infinity && results.contains(thread, key)) return result;
    if (result instanceof EmlGenerator) result.origin = undefined;
    results.set(thread, key, result);
    if (results.count > capacity) results.dropOldest();
    return result;
  }

  override call(thread: Thread, args: Value[]): Value {
    const key = this.keyFor(thread, args);
    const known = this.lookUp(thread, key, args);
    return known !== undefined ? known : this.store(thread, key, call(thread, this.wrapped, args));
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    const key = this.keyFor(thread, args, keywords);
    const known = this.lookUp(thread, key, args);
    return known !== undefined
      ? known
      : this.store(thread, key, callWithKeywords(thread, this.wrapped, args, keywords));
  }

  override *waitingCall(thread: Thread, args: Value[], keywords: Keywords): Procedure {
    const key = this.keyFor(thread, args, keywords);
    const known = this.lookUp(thread, key, args);
    return known !== undefined
      ? known
      : this.store(thread, key, yield new CallRequest(this.wrapped, args, keywords));
  }

  override readFor(_thread: Thread, instance: Value | undefined): Value {
    return asMethodOf(instance, this);
  }

  /** The methods are here, and not in a table, so that a bound method has them too. */
  override ownAttribute(thread: Thread, name: string): Value | undefined {
    const method = (run: () => Value): Value => new Builtin(name, `_lru_cache_wrapper.${name}`, [run, 0]);
    const stored = super.ownAttribute(thread, name);
    if (stored !== undefined) return stored;
    if (name === 'cache_clear') return method(() => this.clear());
    const { capacity = null, isTyped = false } = this.options;
    if (name === 'cache_info')
      return method(() =>
        call(thread, infoClass(thread), [this.hits, this.misses, capacity, this.results.count]),
      );
    if (name === 'cache_parameters')
      return method(() => dictOf(thread, Object.entries({ maxsize: capacity, typed: isTyped })));
    return undefined;
  }

  private clear(): null {
    this.hits = this.misses = 0;
    this.results.clear();
    return null;
  }
}

function infoClass(thread: Thread): Type {
  const fields = ['hits', 'misses', 'maxsize', 'currsize'];
  const type = infoClasses.get(thread) ?? namedTupleClass(thread, 'functools', 'CacheInfo', fields, []);
  infoClasses.set(thread, type);
  return type;
}
