/**
 * Values on their way between threads. A structured clone alone would refuse functions, flatten instances of
 * classes without a word, and overflow the host's stack on deep data. A packet is flat, and says what each thing was.
 */
import { defineEntry, EmlHandle, Refused, shapeOf, type HostFunction } from '../../embed/host-values.js';

type Primitive = string | number | bigint | boolean | null | undefined;
/** An object is given by its position in the packet. */
type Slot = Primitive | readonly [position: number];

/** What stays on the thread that owns it, while the other has a stand-in. */
interface Reference {
  readonly kind: 'function' | 'handle';
  readonly id: number;
  readonly name: string;
}

type Part =
  /** In a map or an object, keys and values alternate. */
  | { readonly kind: 'array' | 'set' | 'map' | 'object'; readonly slots: readonly Slot[] }
  | { readonly kind: 'refused'; readonly reason: string }
  | { readonly kind: 'returned'; readonly id: number }
  | Reference;

export interface Packet {
  readonly root: Slot;
  readonly parts: readonly Part[];
}

/** One thread's end. Functions and handles keep their identity however often they cross. */
export class Wire {
  private readonly lent: object[] = [];
  private readonly lentIds = new Map<object, number>();
  private readonly standIns = new Map<number, object>();
  private readonly standInIds = new Map<object, number>();

  /** `invoke` calls a function of the other thread. */
  constructor(private readonly invoke: (id: number, args: unknown[]) => unknown) {}

  pack(value: unknown): Packet {
    const positions = new Map<object | symbol, number>();
    const slotOf = (item: unknown): Slot => {
      if (isPrimitive(item)) return item;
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

  /** Gives the id by which the other thread may refer to an object. */
  lend(object: object): number {
    if (!this.lentIds.has(object)) this.lentIds.set(object, this.lent.push(object) - 1);
    return this.lentIds.get(object) as number;
  }

  lentAs(id: number): unknown {
    return this.lent[id];
  }

  private partOf(value: object | symbol, slotOf: (item: unknown) => Slot): Part {
    const id = this.standInIds.get(value as object);
    if (id !== undefined) return { kind: 'returned', id };
    if (typeof value === 'function') return { kind: 'function', id: this.lend(value), name: value.name };
    // A handle of another run goes too, since it is the bridge that can tell.
    if (value instanceof EmlHandle) return { kind: 'handle', id: this.lend(value), name: value.typeName };
    const shape = shapeOf(value);
    if (shape instanceof Refused) return { kind: 'refused', reason: shape.reason };
    const items = 'items' in shape ? shape.items : [...shape.entries].flat();
    return { kind: shape.kind, slots: Array.from(items, slotOf) };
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
      default:
        return this.standIns.get(part.id) ?? this.newStandIn(part);
    }
  }

  private newStandIn({ kind, id, name }: Reference): object {
    const forward: HostFunction = (...args) => this.invoke(id, args);
    const standIn =
      kind === 'handle' ? new EmlHandle(name) : Object.defineProperty(forward, 'name', { value: name });
    this.standIns.set(id, standIn);
    this.standInIds.set(standIn, id);
    return standIn;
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
