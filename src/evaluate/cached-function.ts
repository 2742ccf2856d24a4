import { Builtin } from '../runtime/calls/builtin.js';
import { ProgramFunction } from '../runtime/calls/function.js';
import type { Keywords } from '../runtime/calls/parameters.js';
import { CallRequest, type Procedure } from '../runtime/calls/procedure.js';
import { isInt } from '../runtime/numbers/int.js';
import { defaultRepr } from '../runtime/operations/repr.js';
import { hash } from '../runtime/tables/hash.js';
import type { Thread } from '../runtime/thread.js';
import { Dict } from '../runtime/values/dict.js';
import { isStr } from '../runtime/values/text.js';
import { Tuple } from '../runtime/values/tuple.js';
import { Type } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';

const wrapperType = new Type('functools._lru_cache_wrapper', { moduleName: 'functools' });

/** `@cold`, which is `functools.cache`. */
export class CachedFunction extends ProgramFunction {
  private readonly results = new Dict();

  constructor(
    private readonly wrapped: ProgramFunction,
    private readonly onHit: ((args: readonly Value[], result: Value) => void) | undefined,
  ) {
    super(wrapped.info);
  }

  override get type(): Type {
    return wrapperType;
  }

  override repr(thread: Thread): string {
    return defaultRepr(thread, this);
  }

  override call(thread: Thread, args: Value[]): Value {
    const key = keyOf(thread, args);
    const known = this.results.get(thread, key);
    if (known !== undefined) {
      this.onHit?.(args, known);
      return known;
    }
    const result = this.wrapped.call(thread, args);
    this.results.set(thread, key, result);
    return result;
  }

  override waitingCall(thread: Thread, args: Value[], keywords: Keywords): Procedure | undefined {
    return keywords.size === 0 ? this.calling(thread, args) : undefined;
  }

  private *calling(thread: Thread, args: Value[]): Procedure {
    const key = keyOf(thread, args);
    const known = this.results.get(thread, key);
    if (known !== undefined) {
      this.onHit?.(args, known);
      return known;
    }
    const result = yield new CallRequest(this.wrapped, args);
    this.results.set(thread, key, result);
    return result;
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    if (name === '__wrapped__') return this.wrapped;
    if (name === 'cache_clear')
      return new Builtin(name, `_lru_cache_wrapper.${name}`, [() => this.clear(), 0]);
    return super.ownAttribute(thread, name);
  }

  private clear(): null {
    this.results.clear();
    return null;
  }
}

/** A lone int or str is its own key, so `f(1)` and `f(1.0)` are cached apart, but `f(1.0)` and `f(True)` are not. */
function keyOf(thread: Thread, args: Value[]): Value {
  if (args.length === 1 && (isInt(args[0]) || isStr(args[0]))) return args[0];
  const key = new Tuple(args.slice());
  // Hashed here, so that the error for an unhashable argument does not speak of a dict.
  hash(thread, key);
  return key;
}
