/**
 * Values on their way between threads. A structured clone alone would refuse functions, flatten instances of
 * classes without a word, and overflow the host's stack on deep data. A packet is flat, and says what each thing was.
 */
import { convertedForHost, replacementForScript, type Convert } from '../../embed/crossing/convert.js';
import { Frozen } from '../../embed/crossing/frozen.js';
import { accessOf, EmlHandle, handleWith } from '../../embed/crossing/handle.js';
import { HostObject, type Member } from '../../embed/crossing/host-object.js';
import {
  defineEntry,
  disownWithin,
  partsOf,
  Refused,
  shapeOf,
  type HostFunction,
} from '../../embed/host-values.js';

type Primitive = string | number | bigint | boolean | null | undefined;
/** An object is given by its position in the packet. */
type Slot = Primitive | readonly [position: number];

/** What stays on the thread that owns it, while the other has a stand-in. */
interface Loan {
  readonly id: number;
  readonly name: string;
}

type Reference =
  | (Loan & { readonly kind: 'function' })
  | (Loan & { readonly kind: 'handle'; readonly accessId: number })
  | (Loan & { readonly kind: 'host object'; readonly targetId: number; readonly members: Packet });

type Part =
  /** In a map or an object, keys and values alternate. */
  | { readonly kind: 'array' | 'set' | 'map' | 'object'; readonly slots: readonly Slot[] }
  | { readonly kind: 'refused'; readonly reason: string }
  | { readonly kind: 'returned'; readonly id: number }
  | { readonly kind: 'frozen'; readonly data: Packet }
  | Reference;

export interface Packet {
  readonly root: Slot;
  readonly parts: readonly Part[];
}

/** One thread's end. Functions, handles and host objects keep their identity however often they cross. */
export class Wire {
  private readonly lent: object[] = [];
  private readonly lentIds = new Map<object, number>();
  private readonly standIns = new Map<number, object>();
  private readonly standInIds = new Map<object, number>();
  /** How each object that has crossed as a host object was shown. */
  private readonly shown = new WeakMap<object, HostObject>();

  /** `invoke` calls a function of the other thread. `convert` is for the host's end. `freeze` is for the
   * worker's, and is passed in so that the command's main thread need not load the interpreter. */
  constructor(
    private readonly invoke: (id: number, args: unknown[]) => unknown,
    private readonly convert?: Convert,
    private readonly freeze = (data: unknown): object => data as object,
  ) {}

  pack(value: unknown): Packet {
    const positions = new Map<object | symbol, number>();
    const replacements = new Map<object | symbol, Slot>();
    const slotOf = (item: unknown): Slot => {
      if (isPrimitive(item)) return item;
      if (replacements.has(item)) return replacements.get(item);
      const replacement = positions.has(item) ? undefined : this.replacementFor(item);
      if (replacement !== undefined) return replacements.set(item, slotOf(replacement)).get(item);
      if (item instanceof HostObject) this.shown.set(item.target, item);
      if (!positions.has(item)) positions.set(item, positions.size);
      return [positions.get(item) as number];
    };
    const root = slotOf(value);
    // A map's iterator also visits what is added on the way.
    return { root, parts: Array.from(positions.keys(), (item) => this.partOf(item, slotOf)) };
  }

  unpack({ root, parts }: Packet): unknown {
    const objects = parts.map((part) => this.emptyFor(part));
    const valueOf = (slot: Slot): unknown => (isPrimitive(slot) ? slot : objects[slot[0]]);
    parts.forEach((part, position) => {
      if ('slots' in part) fill(objects[position], part.slots.map(valueOf));
    });
    return valueOf(root);
  }

  /** As `unpack`, with `convert.toHost` applied to each value, a container after its items. */
  unpackConverted(packet: Packet, isList = false): unknown {
    const { convert } = this;
    if (!convert?.toHost) return this.unpack(packet);
    const made = new Map<number, unknown>();
    const valueOf = (slot: Slot): unknown => {
      if (isPrimitive(slot)) return slot === undefined ? slot : convertedForHost(convert, slot);
      const [position] = slot;
      if (made.has(position)) return made.get(position);
      const part = packet.parts[position];
      const object = this.emptyFor(part);
      made.set(position, object);
      const isKey = (index: number): boolean => part.kind === 'object' && index % 2 === 0;
      if ('slots' in part)
        fill(
          object,
          part.slots.map((each, index) => (isKey(index) ? each : valueOf(each))),
        );
      if (!isList || position > 0) made.set(position, convertedForHost(convert, object));
      return made.get(position);
    };
    return valueOf(packet.root);
  }

  /** Gives the id by which the other thread may refer to an object. */
  lend(object: object): number {
    if (!this.lentIds.has(object)) this.lentIds.set(object, this.lent.push(object) - 1);
    return this.lentIds.get(object) as number;
  }

  lentAs(id: number): unknown {
    return this.lent[id];
  }

  private replacementFor(value: object | symbol): unknown {
    const shown = this.shown.get(value as object);
    if (shown || !this.convert || typeof value !== 'object') return shown;
    const hasConversion = [EmlHandle, HostObject, Frozen].some((Kind) => value instanceof Kind);
    return hasConversion || !(shapeOf(value) instanceof Refused)
      ? undefined
      : replacementForScript(this.convert, value);
  }

  private partOf(value: object | symbol, slotOf: (item: unknown) => Slot): Part {
    const id = this.standInIds.get(value as object);
    if (id !== undefined) return { kind: 'returned', id };
    if (typeof value === 'function') return { kind: 'function', id: this.lend(value), name: value.name };
    // A handle of another run goes too, since it is the bridge that can tell.
    if (value instanceof EmlHandle)
      return {
        kind: 'handle',
        id: this.lend(value),
        name: value.typeName,
        accessId: this.lend(accessOf(value)),
      };
    if (value instanceof HostObject) {
      const ids = { id: this.lend(value), targetId: this.lend(value.target) };
      return { kind: 'host object', ...ids, name: value.typeName, members: this.pack(value.members) };
    }
    if (value instanceof Frozen) return { kind: 'frozen', data: this.pack(value.copy()) };
    const shape = shapeOf(value);
    if (!(shape instanceof Refused)) return { kind: shape.kind, slots: Array.from(partsOf(shape), slotOf) };
    disownWithin([value]);
    return { kind: 'refused', reason: shape.reason };
  }

  private emptyFor(part: Part): object {
    switch (part.kind) {
      case 'array':
        return [];
      case 'set':
        return new Set();
      case 'map':
        return new Map();
      case 'object':
        return {};
      case 'refused':
        return new Refused(part.reason);
      case 'returned':
        return this.lent[part.id];
      case 'frozen':
        return this.freeze(this.unpack(part.data));
      default:
        return this.standIns.get(part.id) ?? this.newStandIn(part);
    }
  }

  private newStandIn(reference: Reference): object {
    const standIn = this.standInFor(reference);
    this.standIns.set(reference.id, standIn);
    this.standInIds.set(standIn, reference.id);
    return standIn;
  }

  private standInFor(reference: Reference): object {
    const { id, name } = reference;
    if (reference.kind === 'handle') {
      // Every call can wait here, and the worker has no event loop for `callAsync`.
      return handleWith(name, (operation, ...rest) =>
        this.invoke(reference.accessId, [operation === 'callAsync' ? 'call' : operation, ...rest]),
      );
    }
    if (reference.kind === 'host object') {
      const target = {};
      this.standInIds.set(target, reference.targetId);
      const members = this.unpack(reference.members) as Map<string, Member>;
      return new HostObject(target, name, members);
    }
    const forward: HostFunction = (...args) => this.invoke(id, args);
    return Object.defineProperties(forward, { name: { value: name }, callAsync: { value: forward } });
  }
}

function isPrimitive(value: unknown): value is Primitive {
  return value === null || !['object', 'function', 'symbol'].includes(typeof value);
}

function fill(container: object, items: readonly unknown[]): void {
  if (Array.isArray(container)) for (const item of items) container.push(item);
  else if (container instanceof Set) for (const item of items) container.add(item);
  else {
    for (let index = 0; index < items.length; index += 2) {
      if (container instanceof Map) container.set(items[index], items[index + 1]);
      else defineEntry(container, items[index] as string, items[index + 1]);
    }
  }
}
