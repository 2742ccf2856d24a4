/**
 * The builtins that a wait in a generator can pass through. The items are drawn here and handed to the builtin, one
 * by one where a program could tell that from all at once.
 */
import { Total } from '../../library/numbers/total.js';
import { BoundBuiltin, Builtin } from '../../runtime/calls/builtin.js';
import { call, callWithKeywords } from '../../runtime/calls/call.js';
import type { CallRequest } from '../../runtime/calls/procedure.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import type { Thread } from '../../runtime/thread.js';
import { stopIterationOf } from '../../runtime/values/generator.js';
import { List } from '../../runtime/values/list.js';
import { EmlSet } from '../../runtime/values/set.js';
import { Type } from '../../runtime/values/type.js';
import { noValues } from '../../runtime/values/value-arrays.js';
import { ValueIterator, type Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { FunctionGenerator, nextResumably } from './function-generator.js';
import { PAUSED, type Pausing, type Scheduler } from './scheduler.js';

/** `take` gives true once it needs no more. `finish` may call the builtin again, with this argument in the generator's place. */
interface Consumer {
  take(item: Value): boolean;
  finish(callWith: (argument: Value) => Value): Value;
}

type MakeConsumer = (thread: Thread, builtin: Value) => Consumer;

const gathering: MakeConsumer = (thread) => {
  const list = new List(noValues());
  return { take: (item) => (list.append(thread, item), false), finish: (callWith) => callWith(list) };
};

const summing: MakeConsumer = (thread) => {
  const total = new Total(0);
  return { take: (item) => (total.add(thread, item), false), finish: () => total.value() };
};

const makingSet: MakeConsumer = (thread) => {
  const set = new EmlSet();
  return { take: (item) => (set.add(thread, item), false), finish: () => set };
};

const choosingOne: MakeConsumer = (thread, builtin) => {
  let best: Value[] = [];
  return {
    take: (item) => ((best = [best.length === 0 ? item : call(thread, builtin, [best[0], item])]), false),
    finish: (callWith) => callWith(new List(best)),
  };
};

function searchingFor(truth: boolean): MakeConsumer {
  return (thread) => {
    let isFound = false;
    return { take: (item) => (isFound = isTruthy(thread, item) === truth), finish: () => isFound === truth };
  };
}

const CONSUMERS: ReadonlyMap<string, MakeConsumer> = new Map([
  ['all', searchingFor(false)],
  ['any', searchingFor(true)],
  ['join', gathering],
  ['list', gathering],
  ['max', choosingOne],
  ['min', choosingOne],
  ['set', makingSet],
  ['sorted', gathering],
  ['sum', summing],
  ['tuple', gathering],
]);

/** Whether the call looks like one of these. Any other is spared the test of its argument. */
export function mayConsume({ callee, args }: ast.Call): boolean {
  const name = callee.kind === 'Name' || callee.kind === 'Attribute' ? callee.name : '';
  return name === 'next' || (args.length === 1 && CONSUMERS.has(name));
}

/** Gives `undefined` for a call that is not one of these on a generator, or on `sys.stdin`. */
export function consumeResumably(
  scheduler: Scheduler,
  { callee, args, keywords }: CallRequest,
): Pausing<Value> | undefined {
  const { thread } = scheduler;
  const [generator] = args;
  if (!mayWait(generator)) return undefined;
  const name = nameOfBuiltin(thread, callee);
  if (name === 'next' && args.length <= 2 && keywords.size === 0)
    return scheduler.after(nextResumably(scheduler, generator), (item) => {
      if (item === undefined && args.length === 1) throw stopIterationOf(generator);
      return item === undefined ? args[1] : item;
    });
  const fits = args.length === 1 && (keywords.size === 0 || name === 'sorted');
  const consumer = fits ? CONSUMERS.get(name)?.(thread, callee) : undefined;
  if (!consumer) return undefined;
  const drawFrom = (first: Pausing<Value | undefined>): Pausing<Value> => {
    for (let item = first; item !== undefined; item = nextResumably(scheduler, generator)) {
      if (item === PAUSED) return scheduler.pause(drawFrom);
      if (consumer.take(item)) break;
    }
    return consumer.finish((argument) => callWithKeywords(thread, callee, [argument], keywords));
  };
  return drawFrom(nextResumably(scheduler, generator));
}

function mayWait(value: Value): value is ValueIterator {
  return (
    value instanceof FunctionGenerator || (value instanceof ValueIterator && value.waitingNext !== undefined)
  );
}

function nameOfBuiltin(thread: Thread, callee: Value): string {
  if (callee instanceof BoundBuiltin) return callee.method.qualifiedName === 'str.join' ? 'join' : '';
  const name = callee instanceof Builtin || callee instanceof Type ? callee.name : '';
  return thread.library.builtins.get(name) === callee ? name : '';
}
