import { Coroutine } from '../evaluate/coroutines.js';
import type { Builtin } from '../runtime/calls/builtin.js';
import {
  CallRequest,
  perform,
  waitFor,
  type Procedure,
  type WaitingProcedure,
} from '../runtime/calls/procedure.js';
import { WaitingBuiltin } from '../runtime/calls/waiting-builtin.js';
import { isCallable } from '../runtime/calls/callable.js';
import { Dict } from '../runtime/values/dict.js';
import { errorOf, typeError } from '../runtime/errors.js';
import { exceptionTypes, type ExceptionName } from '../runtime/values/exception-types.js';
import { Float } from '../runtime/numbers/float.js';
import { makeInt } from '../runtime/numbers/int.js';
import { forEach } from '../runtime/operations/iterate.js';
import { List } from '../runtime/values/list.js';
import { Sequence } from '../runtime/values/sequence.js';
import { EmlSet, FrozenSet } from '../runtime/values/set.js';
import { isStr, makeStr, Text, textOf } from '../runtime/values/text.js';
import { Tuple } from '../runtime/values/tuple.js';
import { isObject, type EmlObject, type Value } from '../runtime/values/value.js';
import { EmlError } from './error.js';
import type { Execution } from './execution.js';
import { defineEntry, describeThrow, EmlHandle, Refused, shapeOf, type HostFunction } from './host-values.js';
import { cannotWait, disown, isPromise } from './promises.js';

/**
 * Converts values between one run and its host. Data is copied, so neither side can reach the other's objects;
 * within one copy, sharing and cycles are kept. Call it only under `Execution.guard`.
 */
export class Bridge {
  /** Functions and handles, which keep their identity for the whole run. */
  private readonly scriptSide = new WeakMap<object, EmlObject>();
  private readonly hostSide = new WeakMap<EmlObject, object>();
  private hostCalls = 0;

  constructor(private readonly execution: Execution) {}

  /** A builtin can call a host function with no frame of the script's on the stack. */
  get isInHostFunction(): boolean {
    return this.hostCalls > 0;
  }

  /** `name` is what a function is called in the script. */
  toScript(value: unknown, name = '', copies = new Map<object, Value>()): Value {
    const { thread } = this.execution;
    thread.step();
    if (value === undefined || value === null) return null;
    if (typeof value === 'boolean') return value;
    if (typeof value === 'number') return Number.isSafeInteger(value) ? value + 0 : new Float(value);
    if (typeof value === 'bigint') return makeInt(value);
    if (typeof value === 'string') {
      thread.reserveText(value.length);
      return makeStr(value);
    }
    const known = this.scriptSide.get(value) ?? copies.get(value);
    if (known !== undefined) return known;
    if (typeof value === 'function') return this.importFunction(value as HostFunction, name || value.name);
    return this.importData(value, copies);
  }

  private importData(data: object, copies: Map<object, Value>): Value {
    const { thread } = this.execution;
    const shape = shapeOf(data);
    if (shape instanceof Refused) throw typeError(shape.reason);
    if (shape.kind === 'array') {
      const list = remember(copies, data, new List([]));
      for (const item of shape.items) list.append(thread, this.toScript(item, '', copies));
      return list;
    }
    if (shape.kind === 'set') {
      const set = remember(copies, data, new EmlSet());
      for (const item of shape.items) set.add(thread, this.importKey(item, copies));
      return set;
    }
    const dict = remember(copies, data, new Dict());
    for (const [key, item] of shape.entries) {
      dict.set(
        thread,
        this.importKey(key, copies),
        this.toScript(item, typeof key === 'string' ? key : '', copies),
      );
    }
    return dict;
  }

  /** A key must be hashable, so an array becomes a tuple there. */
  private importKey(key: unknown, copies: Map<object, Value>): Value {
    return Array.isArray(key)
      ? new Tuple(key.map((part) => this.importKey(part, copies)))
      : this.toScript(key, '', copies);
  }

  private importFunction(hostFunction: HostFunction, name: string): Builtin {
    const { thread } = this.execution;
    const run = (...args: Value[]): Value => {
      const result = this.callHost(hostFunction, args);
      if (isPromise(result)) {
        disown(result);
        if (thread.onPoll) throw cannotWait(name);
      }
      return this.importResult(result);
    };
    const builtin = new WaitingBuiltin(name, name, [run, 0, Infinity], (...args) =>
      this.waitingFor(hostFunction, args),
    );
    this.link(builtin, hostFunction);
    return builtin;
  }

  private *waitingFor(hostFunction: HostFunction, args: readonly Value[]): WaitingProcedure {
    const result = this.callHost(hostFunction, args);
    if (!isPromise(result)) return this.importResult(result);
    const [outcome] = yield* waitFor(Promise.allSettled([result]), true);
    if (outcome.status === 'rejected') throw this.importThrow(outcome.reason);
    return this.importResult(outcome.value);
  }

  private callHost(hostFunction: HostFunction, args: readonly Value[]): unknown {
    const copies = new Map<EmlObject, unknown>();
    const hostArgs = args.map((arg) => this.toHost(arg, copies));
    this.hostCalls++;
    try {
      return hostFunction(...hostArgs);
    } catch (error) {
      throw this.importThrow(error);
    } finally {
      this.hostCalls--;
    }
  }

  private importResult(result: unknown): Value {
    // The call may have taken any time at all.
    this.execution.thread.poll();
    return this.toScript(result);
  }

  /** The script gets the message alone, under the error's name if Python has an `Exception` of that name. */
  private importThrow(error: unknown): unknown {
    if (error instanceof EmlError && this.execution.origins.has(error))
      return this.execution.origins.get(error);
    this.execution.thread.poll();
    const { name, message } = describeThrow(error);
    const named = Object.hasOwn(exceptionTypes, name) ? exceptionTypes[name as ExceptionName] : undefined;
    return errorOf(
      named?.isSubtypeOf(exceptionTypes.Exception) ? named : exceptionTypes.RuntimeError,
      message,
    );
  }

  toHost(value: Value, copies = new Map<EmlObject, unknown>()): unknown {
    const { thread } = this.execution;
    thread.step();
    if (!isObject(value)) return value;
    if (value instanceof Float) return value.value;
    if (value instanceof Text) return value.text;
    const known = this.hostSide.get(value) ?? copies.get(value);
    if (known !== undefined) return known;
    if (value instanceof Sequence) {
      const array = remember<EmlObject, unknown[]>(copies, value, []);
      for (const item of value.items) array.push(this.toHost(item, copies));
      return array;
    }
    if (value instanceof EmlSet || value instanceof FrozenSet) {
      const set = remember(copies, value as EmlObject, new Set());
      forEach(thread, value, (item) => void set.add(this.toHost(item, copies)));
      return set;
    }
    if (value instanceof Dict) return this.exportDict(value, copies);
    return this.link(value, isCallable(value) ? this.exportFunction(value) : new EmlHandle(value.type.name));
  }

  private exportDict(dict: Dict, copies: Map<EmlObject, unknown>): object {
    const entries = [...dict.entries()];
    if (!entries.every(([key]) => isStr(key))) {
      const map = remember(copies, dict as EmlObject, new Map());
      for (const [key, item] of entries) map.set(this.toHost(key, copies), this.toHost(item, copies));
      return map;
    }
    const object = remember(copies, dict as EmlObject, {});
    for (const [key, item] of entries)
      defineEntry(object, textOf(key as string | Text), this.toHost(item, copies));
    return object;
  }

  private exportFunction(callee: EmlObject): HostFunction {
    return (...args) => this.execution.guard(() => this.call(callee, args));
  }

  call(callee: Value, args: readonly unknown[]): unknown {
    return perform(this.execution.thread, this.calling(callee, args));
  }

  /** An `async def` is run to its result, as the host could do nothing with its coroutine. */
  *calling(callee: Value, args: readonly unknown[]): Procedure<unknown> {
    const copies = new Map<object, Value>();
    const result = yield new CallRequest(
      callee,
      args.map((arg) => this.toScript(arg, '', copies)),
    );
    return this.toHost(result instanceof Coroutine ? yield* result.finish(this.execution.thread) : result);
  }

  private link(scriptValue: EmlObject, hostValue: object): object {
    this.scriptSide.set(hostValue, scriptValue);
    this.hostSide.set(scriptValue, hostValue);
    return hostValue;
  }
}

/** A copy is recorded before it is filled, so that a cycle finds it. */
function remember<Original, Copy>(copies: Map<Original, unknown>, original: Original, copy: Copy): Copy {
  copies.set(original, copy);
  return copy;
}
