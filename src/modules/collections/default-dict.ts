import { typeTable } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { isCallable } from '../../runtime/calls/callable.js';
import { inC } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { Dict, dictType } from '../../runtime/values/dict.js';
import { typeError } from '../../runtime/errors.js';
import { guardCycle, repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { makeStr } from '../../runtime/values/text.js';
import { Type } from '../../runtime/values/type.js';
import { isObject, type BinaryOperator, type Value } from '../../runtime/values/value.js';
import { fill, fromKeys } from '../../library/containers/dict.js';

export const defaultDictType = new Type('collections.defaultdict', {
  base: dictType,
  moduleName: 'collections',
});

class DefaultDict extends Dict {
  constructor(public factory: Value) {
    super();
  }

  override get type(): Type {
    return defaultDictType;
  }

  override missing(thread: Thread, key: Value): Value {
    if (this.factory === null) return super.missing(thread, key);
    const value = call(thread, this.factory, []);
    this.set(thread, key, value);
    return value;
  }

  override repr(thread: Thread): string {
    const entries = super.repr(thread);
    const { factory } = this;
    const show = (): string => repr(thread, factory);
    return `defaultdict(${isObject(factory) ? guardCycle(thread, factory, '...', show) : show()}, ${entries})`;
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (operator !== '|' || !(other instanceof Dict)) return undefined;
    return makeDefaultDict
      .call(thread, this.factory, reflected ? other : this)
      .merge(thread, reflected ? this : other);
  }
}

function makeDefaultDict(this: Thread, factory: Value = null, ...sources: Value[]): DefaultDict {
  if (factory !== null && !isCallable(factory)) throw typeError('first argument must be callable or None');
  if (sources.length > 1) throw typeError(`dict expected at most 1 argument, got ${sources.length}`);
  return fill(this, new DefaultDict(factory), sources[0]);
}

function construct(this: Thread, args: Value[], keywords: Keywords): DefaultDict {
  const dict = makeDefaultDict.apply(this, args as [Value]);
  keywords.forEach((value, name) => dict.set(this, makeStr(name), value));
  return dict;
}

function copy(this: Thread, dict: DefaultDict): DefaultDict {
  return makeDefaultDict.call(this, dict.factory, dict);
}

function missing(this: Thread, dict: DefaultDict, key: Value): Value {
  return dict.missing(this, key);
}

function setFactory(dict: DefaultDict, factory: Value): void {
  dict.factory = factory;
}

export const defaultDictTable = typeTable<DefaultDict>(defaultDictType, {
  construct: inC(construct, '*args, **keywords', { positional: makeDefaultDict }),
  statics: { fromkeys: fromKeys(() => new DefaultDict(null)) },
  methods: { __copy__: [copy, 0], __missing__: [missing, 1], copy: [copy, 0] },
  properties: { default_factory: { get: ({ factory }) => factory, set: setFactory } },
});
