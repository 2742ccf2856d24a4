/**
 * The executable tree: one closure for each node of the syntax tree, built for one run. A node handles its
 * plainest case itself, and otherwise sets `thread.site` and calls the general operation in `runtime/`.
 */
import { Cell, type Value } from '../runtime/value.js';

/** The variables of one call, by slot. A slot holds a value, a cell, or `undefined` while unbound. */
export type Frame = (Value | Cell | undefined)[];

export const BREAK = Symbol('break');
export const CONTINUE = Symbol('continue');

/** How a statement ended: `undefined` to go on, or with the value of a `return`. */
export type Completion = Value | undefined | typeof BREAK | typeof CONTINUE;

export type Evaluate = (frame: Frame) => Value;
export type Test = (frame: Frame) => boolean;
export type Execute = (frame: Frame) => Completion;
export type Store = (frame: Frame, value: Value) => void;

const NO_SLOT = -1;
const NEVER_BOUND: Readonly<Cell> = new Cell(undefined);

/**
 * An expression, as its parent holds it. Most operands are a local, a global or a constant, and `read` gets
 * those without the indirect call that a closure costs.
 */
export class Operand {
  /** `evaluate` always gives the right answer. It is skipped when the slot or the cell holds a value. */
  private constructor(
    readonly evaluate: Evaluate,
    private readonly slot: number,
    private readonly cell: Readonly<Cell>,
    private readonly offset = 0,
  ) {}

  static computed(evaluate: Evaluate): Operand {
    return new Operand(evaluate, NO_SLOT, NEVER_BOUND);
  }

  static constant(value: Value): Operand {
    return new Operand(() => value, NO_SLOT, new Cell(value));
  }

  static inSlot(slot: number, evaluate: Evaluate): Operand {
    return new Operand(evaluate, slot, NEVER_BOUND);
  }

  static inCell(cell: Cell, evaluate: Evaluate): Operand {
    return new Operand(evaluate, NO_SLOT, cell);
  }

  /** This operand plus a small integer, as in `i - 1`, which `evaluate` computes in full. */
  plus(offset: number, evaluate: Evaluate): Operand {
    const isPlain = this.offset === 0 && offset !== 0;
    return isPlain ? new Operand(evaluate, this.slot, this.cell, offset) : Operand.computed(evaluate);
  }

  read(frame: Frame): Value {
    const value = this.slot >= 0 ? (frame[this.slot] as Value | undefined) : this.cell.value;
    if (value !== undefined) {
      if (this.offset === 0) return value;
      if (typeof value === 'number' && (value | 0) === value) return value + this.offset;
    }
    return this.evaluate(frame);
  }
}

/** Where an assignment puts its value: the counterpart of `Operand`. */
export class Destination {
  private constructor(
    private readonly slot: number,
    private readonly cell: Cell | undefined,
    private readonly store: Store | undefined,
  ) {}

  static computed(store: Store): Destination {
    return new Destination(NO_SLOT, undefined, store);
  }

  static inSlot(slot: number): Destination {
    return new Destination(slot, undefined, undefined);
  }

  static inCell(cell: Cell): Destination {
    return new Destination(NO_SLOT, cell, undefined);
  }

  write(frame: Frame, value: Value): void {
    if (this.slot >= 0) frame[this.slot] = value;
    else if (this.cell !== undefined) this.cell.value = value;
    else (this.store as Store)(frame, value);
  }
}

export function readAll(operands: readonly Operand[], frame: Frame): Value[] {
  const values = new Array<Value>(operands.length);
  for (let index = 0; index < operands.length; index++) values[index] = operands[index].read(frame);
  return values;
}
