/** An instance with more attributes than this keeps them in a dict, as each shape copies its parent's names. */
export const MAX_SHAPE_SIZE = 64;

/**
 * Which attributes an instance has, and in what order. Instances of one class that gained the same attributes
 * in the same order share a shape, so a site that has seen the shape knows the slot without a lookup.
 */
export class Shape {
  private readonly successors = new Map<string, Shape>();

  constructor(readonly slots: ReadonlyMap<string, number> = new Map()) {}

  /** Whether this shape has led to one with that attribute. */
  leadsTo(name: string): boolean {
    return this.successors.has(name) || [...this.successors.values()].some((next) => next.leadsTo(name));
  }

  /** The shape after gaining an attribute, which takes the next slot. */
  adding(name: string): Shape {
    let successor = this.successors.get(name);
    if (!successor) {
      successor = new Shape(new Map(this.slots).set(name, this.slots.size));
      this.successors.set(name, successor);
    }
    return successor;
  }
}
