/** What a handle can ask of the run that it came from. */
export type HandleOperation = 'get' | 'set' | 'call' | 'callAsync' | 'items' | 'copy';

export type HandleAccess = (operation: HandleOperation, name: string, args: readonly unknown[]) => unknown;

const accesses = new WeakMap<EmlHandle, HandleAccess>();

/**
 * A value of a script that stays in its run, such as an instance. Passed back, it is that value. Under `spawn`,
 * every method gives a promise.
 */
export class EmlHandle {
  constructor(readonly typeName: string) {}

  /** Reads an attribute. */
  get<Result = unknown>(name: string): Result {
    return accessOf(this)('get', name, []) as Result;
  }

  /** Sets an attribute. */
  set(name: string, value: unknown): unknown {
    return accessOf(this)('set', name, [value]);
  }

  /** Calls a method. */
  call<Result = unknown>(name: string, ...args: unknown[]): Result {
    return accessOf(this)('call', name, args) as Result;
  }

  /** As `call`, but the method may wait. */
  async callAsync<Result = unknown>(name: string, ...args: unknown[]): Promise<Result> {
    return (await accessOf(this)('callAsync', name, args)) as Result;
  }

  /** What a `for` loop over the value would give. */
  items<Item = unknown>(): Item[] {
    return accessOf(this)('items', '', []) as Item[];
  }

  /** The value as an ordinary host function would be given it. */
  copy<Result = unknown>(): Result {
    return accessOf(this)('copy', '', []) as Result;
  }
}

/** @internal */
export function handleWith(typeName: string, access: HandleAccess): EmlHandle {
  const handle = new EmlHandle(typeName);
  accesses.set(handle, access);
  return handle;
}

/** @internal */
export function accessOf(handle: EmlHandle): HandleAccess {
  return accesses.get(handle) ?? detached;
}

function detached(): never {
  throw new TypeError('this handle belongs to no run');
}
