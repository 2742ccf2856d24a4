import type { HostFunction } from '../host-values.js';

/** A key of the object, for an editor to suggest. One that its type lacks is allowed too. */
type MemberName<Target> = (keyof Target & string) | (string & NonNullable<unknown>);

export interface HostObjectOptions<Target = object> {
  /** What a script may read or call. */
  readonly members: readonly MemberName<Target>[];
  /** What it may also assign to. */
  readonly writable?: readonly MemberName<Target>[];
  /** What `type()` and messages call it; the name of its class by default. */
  readonly name?: string;
}

/** @internal Functions, so that they can be lent to a worker. */
export interface Member {
  readonly read: () => unknown;
  readonly write: ((value: unknown) => void) | undefined;
}

/** What `hostObject` gives. */
export class HostObject {
  /** @internal */
  readonly target: object;
  /** @internal */
  readonly members: ReadonlyMap<string, Member>;
  readonly typeName: string;

  /** @internal */
  constructor(target: object, typeName: string, members: ReadonlyMap<string, Member>) {
    this.target = target;
    this.typeName = typeName;
    this.members = members;
  }
}

/** Shows a script some members of a live object, and nothing else of it. It comes back as the object itself. */
export function hostObject<Target extends object>(
  target: Target,
  options: HostObjectOptions<Target>,
): HostObject {
  if (Object(target) !== target) throw new TypeError('hostObject takes an object');
  const members = checkedNames('members', options?.members);
  const writable = checkedNames('writable', options.writable ?? []);
  const entries = [...members, ...writable].map(
    (name) => [name, memberOf(target as Record<string, unknown>, name, writable.includes(name))] as const,
  );
  return new HostObject(target, options.name ?? (target.constructor?.name || 'Object'), new Map(entries));
}

function checkedNames(option: string, names: unknown): string[] {
  if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return names;
  throw new TypeError(`hostObject: ${option} must be an array of names`);
}

function memberOf(target: Record<string, unknown>, name: string, isWritable: boolean): Member {
  const bound = new WeakMap<object, HostFunction>();
  const bind = (method: HostFunction): HostFunction => {
    const call = bound.get(method) ?? Object.defineProperty(method.bind(target), 'name', { value: name });
    bound.set(method, call);
    return call;
  };
  return {
    read() {
      const value = target[name];
      return typeof value === 'function' ? bind(value as HostFunction) : value;
    },
    write: isWritable ? (value) => void (target[name] = value) : undefined,
  };
}
