/** Copies one object. Whether the copy is shallow or deep lies in what is done with its parts. */
import { BoundMethod } from '../../runtime/calls/function.js';
import { call } from '../../runtime/calls/call.js';
import { Instance } from '../../runtime/classes/instance.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { changeAttribute, getAttribute } from '../../runtime/operations/attributes.js';
import { toArray } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { EmlException } from '../../runtime/values/exception.js';
import { List } from '../../runtime/values/list.js';
import { AnySet } from '../../runtime/values/set.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { objectType, typeName } from '../../runtime/values/type.js';
import type { EmlObject, Value } from '../../runtime/values/value.js';
import { Deque } from '../collections/deque.js';
import { NamedTuple } from '../collections/named-tuple.js';
import { Partial } from '../functools/partial.js';
import { callMethod, ownAttributes } from '../general.js';
import { Generator } from '../random/generator.js';
import { restoreState } from './state.js';

const UNPICKLABLE =
  /^(module|generator|coroutine|mappingproxy|dict_(keys|values|items)|itertools\.\w+|_io\.\w+)$/;

export interface Copier {
  readonly thread: Thread;
  /** What stands in the copy for a part of the original. */
  readonly part: (value: Value) => Value;
  /** Told of a copy before it is filled, as its parts may lead back to the original. */
  readonly begun: (original: EmlObject, copy: Value) => void;
}

export function rebuild(copier: Copier, original: EmlObject): Value {
  const { thread, part } = copier;
  if (original instanceof Instance || original instanceof NamedTuple)
    return rebuildInstance(copier, original);
  if (original instanceof List) return refill(copier, original, new List([]));
  if (original instanceof Dict) return rebuildDict(copier, original);
  if (original instanceof Deque) return refill(copier, original, new Deque(original.maxLength));
  const parts = (iterable: Value): Value[] => toArray(thread, iterable).map((item) => part(item));
  if (original instanceof AnySet) return call(thread, original.type, [new List(parts(original))]);
  if (original instanceof Tuple) {
    const items = parts(original);
    return items.every((item, index) => item === original.at(index)) ? original : new Tuple(items);
  }
  if (original instanceof BoundMethod) return new BoundMethod(original.method, part(original.self));
  if (original.type === objectType) return call(thread, objectType, []);
  const copy = blankLike(copier, original);
  copier.begun(original, copy);
  for (const [name, value] of ownAttributes(thread, original))
    changeAttribute(thread, copy, name, part(value));
  return copy;
}

/** For an object that may have attributes: the copy without them. */
function blankLike({ thread, part }: Copier, original: EmlObject): Value {
  if (original instanceof EmlException)
    return call(
      thread,
      original.type,
      original.args.map((arg) => part(arg)),
    );
  if (original instanceof Partial)
    return new Partial(part(original.callee), part(original.args) as Tuple, part(original.keywords) as Dict);
  if (original instanceof Generator) {
    const copy = new Generator([0]);
    callMethod(thread, copy, 'setstate', callMethod(thread, original, 'getstate'));
    return copy;
  }
  const name = typeName(original);
  if (UNPICKLABLE.test(name)) throw typeError(`cannot pickle '${name}' object`);
  throw unsupported(`copying a '${name}'`);
}

function refill({ thread, part, begun }: Copier, original: List | Deque, copy: List | Deque): Value {
  begun(original, copy);
  for (const item of toArray(thread, original)) {
    if (copy instanceof List) copy.items.push(part(item));
    else copy.add(thread, 'right', part(item));
  }
  return copy;
}

function rebuildDict({ thread, part, begun }: Copier, original: Dict): Value {
  const factory =
    original.type.shortName === 'defaultdict'
      ? [part(getAttribute(thread, original, 'default_factory'))]
      : [];
  const copy = call(thread, original.type, factory) as Dict;
  begun(original, copy);
  for (const [key, value] of original.entries()) {
    const copied = part(value);
    copy.set(thread, part(key), copied);
  }
  return copy;
}

/** As Python's protocol for pickling has it: a blank from `__new__`, and then the state. */
function rebuildInstance(copier: Copier, original: Instance | NamedTuple): Value {
  const { thread, part } = copier;
  const { userClass } = original;
  const has = (name: string): boolean => userClass.resolved.get(name) !== undefined;
  const custom = ['__reduce_ex__', '__reduce__', '__getnewargs_ex__'].find(has);
  if (custom) throw unsupported(`copying an object that has '${custom}'`);
  let copy: Value;
  if (original instanceof EmlException) {
    copy = blankLike(copier, original);
  } else {
    const args = has('__getnewargs__') ? toArray(thread, callMethod(thread, original, '__getnewargs__')) : [];
    copy = has('__new__')
      ? callMethod(thread, userClass, '__new__', userClass, ...args.map((arg) => part(arg)))
      : userClass.newInstance();
  }
  copier.begun(original, copy);
  restoreState(copier, original, copy);
  return copy;
}
