/** What a JavaScript value counts as when it goes to a script. */
import { EmlHandle } from './crossing/handle.js';
import { disown, isPromise } from './promises.js';

export type HostFunction = (...args: unknown[]) => unknown;

/** Any value. Spelling out the function gives types to the parameters of one that is written in place. */
export type HostValue = HostFunction | NonNullable<unknown> | null | undefined;

/** A script's function, as its host has it. */
export interface ScriptFunction<Result = unknown> {
  (...args: unknown[]): Result;
  /** The same call, but the function may wait. */
  callAsync(...args: unknown[]): Promise<Result>;
}

/** Stands for a value that cannot be passed. */
export class Refused {
  constructor(readonly reason: string) {}
}

type Entries = Iterable<readonly [unknown, unknown]>;

export type Shape =
  | { readonly kind: 'array'; readonly items: Iterable<unknown> }
  | { readonly kind: 'set'; readonly items: Iterable<unknown> }
  | { readonly kind: 'map' | 'object'; readonly entries: Entries };

/** Data may come from another realm, whose classes and `Object.prototype` are not ours. */
export function shapeOf(value: object | symbol): Shape | Refused {
  if (typeof value === 'symbol') return new Refused('a JavaScript symbol cannot be passed to EML');
  if (value instanceof Refused) return value;
  if (value instanceof EmlHandle) return new Refused('a handle cannot be passed to another run');
  if (Array.isArray(value)) return { kind: 'array', items: value };
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === null || Object.getPrototypeOf(prototype) === null)
    return { kind: 'object', entries: Object.entries(value) };
  const tag = (value as { [Symbol.toStringTag]?: unknown })[Symbol.toStringTag];
  if (tag === 'Set') return { kind: 'set', items: value as Iterable<unknown> };
  if (tag === 'Map') return { kind: 'map', entries: value as Entries };
  if (tag === 'Promise')
    return new Refused(
      'a promise cannot be passed to EML; use runAsync, or use spawn for async host functions',
    );
  return new Refused(`a JavaScript ${value.constructor?.name || 'instance'} cannot be passed to EML`);
}

/** In a map or an object, keys and values alternate. */
export function partsOf(shape: Shape): Iterable<unknown> {
  return 'items' in shape ? shape.items : [...shape.entries].flat();
}

/** For data that was refused, so that nothing will wait for the promises in it. */
export function disownWithin(data: object): void {
  const found = new Set<unknown>([data]);
  for (const value of found) {
    if (typeof value !== 'object' || value === null) continue;
    const shape = shapeOf(value);
    if (!(shape instanceof Refused)) {
      for (const item of partsOf(shape)) found.add(item);
    } else if (isPromise(value)) disown(value);
  }
}

/** Assignment would let the key "__proto__" set the prototype. */
export function defineEntry(object: object, key: string, value: unknown): void {
  Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** All that a script may learn of what the host threw, which can be any value. */
export function describeThrow(thrown: unknown): { name: string; message: string } {
  if (typeof thrown !== 'object' || thrown === null) return { name: '', message: String(thrown) };
  const { name, message } = thrown as Partial<Record<'name' | 'message', unknown>>;
  return {
    name: typeof name === 'string' ? name : '',
    message: typeof message === 'string' ? message : 'a host function failed',
  };
}
