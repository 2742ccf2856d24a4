import { isCallable } from '../../runtime/calls/callable.js';
import { Type } from '../../runtime/values/type.js';
import type { EmlObject, Value } from '../../runtime/values/value.js';
import type { Execution } from '../execution.js';
import { disownWithin, type HostFunction } from '../host-values.js';
import { convertedForHost, replacementForScript, type Convert } from './convert.js';
import { Exporter } from './exporter.js';
import { HostCalls } from './host-calls.js';
import { HostInstance } from './host-instance.js';
import { HostObject } from './host-object.js';
import { Importer } from './importer.js';
import { functionFor, handleFor } from './stand-ins.js';

/**
 * Converts values between one run and its host. Data is copied, so neither side can reach the other's objects.
 * Functions, handles and host objects keep their identity for the whole run. Call it only under `Execution.guard`.
 */
export class Bridge {
  readonly calls: HostCalls;
  private readonly scriptSide = new WeakMap<object, EmlObject>();
  private readonly hostSide = new WeakMap<EmlObject, object>();
  /** Stand-ins that give out further stand-ins, where those of `hostSide` give copies. */
  private readonly liveSide = new WeakMap<EmlObject, object>();
  private readonly hostTypes = new Map<string, Type>();

  constructor(
    private readonly execution: Execution,
    private readonly convert: Convert | undefined,
  ) {
    this.calls = new HostCalls(execution);
  }

  /** `name` is what a function is called in the script. */
  toScript(value: unknown, name = ''): Value {
    return this.allToScript([value], [name])[0];
  }

  /** Converts them together, so that what they share in the host they share in the script. */
  allToScript(values: readonly unknown[], names: readonly string[] = []): Value[] {
    const importer = new Importer(this.execution.thread, this);
    try {
      return values.map((value, index) => importer.import(value, names[index]));
    } catch (error) {
      disownWithin(values);
      throw error;
    }
  }

  toHost(value: Value, isLive = false): unknown {
    return this.allToHost([value], isLive)[0];
  }

  /** An argument that was left out stays `undefined`, so that the function's own default applies. */
  allToHost(values: readonly (Value | undefined)[], isLive: boolean): unknown[] {
    const exporter = new Exporter(this.execution.thread, this, isLive);
    return values.map((value) => (value === undefined ? value : exporter.export(value)));
  }

  /** The script's value for what is not copied, or `undefined` for data. */
  referenceTo(object: object, name: string): EmlObject | undefined {
    const known = this.scriptSide.get(object);
    if (known) return known;
    if (object instanceof HostObject) return this.instanceFor(object);
    if (typeof object !== 'function') return undefined;
    const callee = { run: object as HostFunction, name: name || object.name, isLive: false };
    return this.link(this.calls.builtinFor(callee), object);
  }

  /** The host's value for what is not copied. */
  standInFor(value: EmlObject, isLive: boolean): object {
    const side = isLive && !(value instanceof HostInstance) ? this.liveSide : this.hostSide;
    const standIn =
      side.get(value) ?? (isCallable(value) ? functionFor : handleFor)(this.execution, value, isLive);
    side.set(value, standIn);
    this.scriptSide.set(standIn, value);
    return standIn;
  }

  replacementFor(object: object): unknown {
    return this.convert && this.calls.enter(() => replacementForScript(this.convert, object));
  }

  converted(value: unknown): unknown {
    return this.convert ? this.calls.enter(() => convertedForHost(this.convert, value)) : value;
  }

  /** The object itself is linked too, so that a method which returns `this` shows no more of it. */
  private instanceFor(shown: HostObject): EmlObject {
    const type = this.hostTypes.get(shown.typeName) ?? new Type(shown.typeName);
    this.hostTypes.set(shown.typeName, type);
    const instance = new HostInstance(shown, type, this.calls);
    this.scriptSide.set(shown, instance);
    return this.link(instance, shown.target);
  }

  private link(scriptValue: EmlObject, hostValue: object): EmlObject {
    this.scriptSide.set(hostValue, scriptValue);
    this.hostSide.set(scriptValue, hostValue);
    return scriptValue;
  }
}
