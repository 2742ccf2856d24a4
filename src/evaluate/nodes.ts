/**
 * The executable tree: one closure for each node of the syntax tree, built for one run. A node handles its
 * plainest case itself, and otherwise sets `thread.site` and calls the general operation in `runtime/`.
 */
import { Cell, type ComparisonOperator, type Value } from '../runtime/value.js';

/** The variables of one call, by slot. A slot holds a value, a cell, or `undefined` while unbound. */
export type Frame = (Value | Cell | undefined)[];

export const BREAK = Symbol('break');
export const CONTINUE = Symbol('continue');

/** How a statement ended: `undefined` to go on, or with the value of a `return`. */
export type Completion = Value | undefined | typeof BREAK | typeof CONTINUE;

export type Evaluate = (frame: Frame) => Value;
export type Test = (frame: Frame) => boolean;
export type Execute = (frame: Frame) => Completion;
type Compare = (a: Value, b: Value) => boolean;
export type Store = (frame: Frame, value: Value) => void;

interface AttributeReader {
  read(object: Value): Value;
}

const MAX_MISSES = 64;
const NO_SLOT = -1;
const NEVER_BOUND: Readonly<Cell> = new Cell(undefined);

/**
 * An expression, as its parent holds it. Most operands are a local, a global or a constant, and `read` gets
 * those without the indirect call that a closure costs.
 */
export class Operand {
  /** `evaluate` always gives the right answer. It is skipped when the slot or the cell holds a value. */
  private constructor(
    public evaluate: Evaluate,
    private readonly slot: number,
    private readonly cell: Readonly<Cell>,
    /** What is still to be done to that value: an offset to add, or an attribute to read. */
    private readonly step: number | AttributeReader | undefined = undefined,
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

  /** Tries `shortcut` first, until it has declined so many times in a row that it is dropped. */
  static speculative(shortcut: (frame: Frame) => Value | undefined, general: Evaluate): Operand {
    let misses = 0;
    const operand = Operand.computed((frame) => {
      const value = misses < MAX_MISSES ? shortcut(frame) : undefined;
      if (value !== undefined) {
        misses = 0;
        return value;
      }
      if (misses < MAX_MISSES && ++misses === MAX_MISSES) operand.evaluate = general;
      return general(frame);
    });
    return operand;
  }

  /** This operand plus a small integer, as in `i - 1`, which `evaluate` computes in full. */
  plus(offset: number, evaluate: Evaluate): Operand {
    return offset === 0 ? Operand.computed(evaluate) : this.followedBy(offset, evaluate);
  }

  /** An attribute of this operand, as in `self.x`. */
  member(attribute: AttributeReader, evaluate: Evaluate): Operand {
    return this.followedBy(attribute, evaluate);
  }

  private followedBy(step: number | AttributeReader, evaluate: Evaluate): Operand {
    return this.step === undefined
      ? new Operand(evaluate, this.slot, this.cell, step)
      : Operand.computed(evaluate);
  }

  /** What the slot or the cell holds, if anything. It cannot fail. */
  peek(frame: Frame): Value | undefined {
    return this.slot >= 0 ? (frame[this.slot] as Value | undefined) : this.cell.value;
  }

  read(frame: Frame): Value {
    const value = this.slot >= 0 ? (frame[this.slot] as Value | undefined) : this.cell.value;
    if (value === undefined) return this.evaluate(frame);
    return this.step === undefined ? value : this.takeStep(value, frame);
  }

  private takeStep(value: Value, frame: Frame): Value {
    const { step } = this;
    if (typeof step !== 'number') return (step as AttributeReader).read(value);
    return typeof value === 'number' && (value | 0) === value ? value + step : this.evaluate(frame);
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

/** For each operator, whether it holds when the left int is less, equal and greater. */
const OUTCOMES: Readonly<Record<ComparisonOperator, readonly [boolean, boolean, boolean]>> = {
  '<': [true, false, false],
  '<=': [true, true, false],
  '==': [false, true, false],
  '!=': [true, false, true],
  '>=': [false, true, true],
  '>': [false, false, true],
};

/** An expression of which only the truth is needed. Most compare two ints, which `holds` does without a call. */
export class Condition {
  private readonly whenLess: boolean;
  private readonly whenEqual: boolean;
  private readonly whenGreater: boolean;

  /** It has either a test, or all the rest. */
  private constructor(
    private readonly test: Test | undefined,
    private readonly left?: Operand,
    private readonly right?: Operand,
    private readonly compareOthers?: Compare,
    operator: ComparisonOperator = '==',
  ) {
    [this.whenLess, this.whenEqual, this.whenGreater] = OUTCOMES[operator];
  }

  static computed(test: Test): Condition {
    return new Condition(test);
  }

  static comparing(
    left: Operand,
    operator: ComparisonOperator,
    right: Operand,
    compareOthers: Compare,
  ): Condition {
    return new Condition(undefined, left, right, compareOthers, operator);
  }

  holds(frame: Frame): boolean {
    if (this.test !== undefined) return this.test(frame);
    const a = (this.left as Operand).read(frame);
    const b = (this.right as Operand).read(frame);
    if (typeof a !== 'number' || typeof b !== 'number') return (this.compareOthers as Compare)(a, b);
    return a < b ? this.whenLess : a === b ? this.whenEqual : this.whenGreater;
  }
}

export function readAll(operands: readonly Operand[], frame: Frame): Value[] {
  const values = new Array<Value>(operands.length);
  for (let index = 0; index < operands.length; index++) values[index] = operands[index].read(frame);
  return values;
}
