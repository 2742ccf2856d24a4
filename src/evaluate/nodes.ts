/**
 * The executable tree: one closure for each node of the syntax tree, built for one run. A node sets `thread.site`
 * and calls the general operation in `runtime/`.
 */
import type { Cell, Value } from '../runtime/values/value.js';
import type { Cursor } from './cursor.js';

/** The variables of one call, by slot. A slot holds a value, a cell, or `undefined` while unbound. */
export type Frame = (Value | Cell | undefined)[];

export const BREAK = Symbol('break');
export const CONTINUE = Symbol('continue');

/** How a statement ended: `undefined` to go on, or with the value of a `return`. */
export type Completion = Value | undefined | typeof BREAK | typeof CONTINUE;

/** No value has this type. */
declare const NOTHING: unique symbol;

/**
 * A node takes a frame and nothing more. TypeScript would let a function with an optional parameter more pass for
 * one, and let one pass for a function that is given more. The last parameter has it refuse both.
 */
export type Node<Result> = (frame: Frame, nothingMore?: typeof NOTHING) => Result;

export type Evaluate = Node<Value>;
export type Test = Node<boolean>;
export type Execute = Node<Completion>;
/** One turn of a loop, which goes on until a turn gives a completion. */
export type Turn<End = Completion> = (
  frame: Frame,
  cursor: Cursor,
  nothingMore?: typeof NOTHING,
) => End | undefined;
export type Store = (frame: Frame, value: Value, nothingMore?: typeof NOTHING) => void;

/**
 * An expression, as its parent holds it. Most operands are a variable or a constant, and `read` gets those without
 * the indirect call that a closure costs. There are four kinds, which is as many as V8 tells apart in line.
 */
export interface Operand<Result = Value> {
  read(frame: Frame): Result;
  /** The same as a node. */
  readonly evaluate: Node<Result>;
}

export class Computed implements Operand {
  constructor(readonly evaluate: Evaluate) {}

  read(frame: Frame): Value {
    return this.evaluate(frame);
  }
}

export class Constant<Result> implements Operand<Result> {
  constructor(private readonly value: Result) {}

  get evaluate(): () => Result {
    return () => this.value;
  }

  read(): Result {
    return this.value;
  }
}

/** Where an assignment puts its value. */
export interface Destination {
  write(frame: Frame, value: Value): void;
}

export class ComputedDestination implements Destination {
  constructor(private readonly store: Store) {}

  write(frame: Frame, value: Value): void {
    this.store(frame, value);
  }
}

export class InSlot implements Operand, Destination {
  constructor(
    private readonly slot: number,
    private readonly whenUnbound: () => Value,
  ) {}

  get evaluate(): Evaluate {
    return (frame) => this.read(frame);
  }

  read(frame: Frame): Value {
    const value = frame[this.slot] as Value | undefined;
    return value === undefined ? this.whenUnbound() : value;
  }

  write(frame: Frame, value: Value): void {
    frame[this.slot] = value;
  }
}

export class InCell implements Operand, Destination {
  /** `builtin` is what the name means while the cell is empty. */
  constructor(
    private readonly cell: Cell,
    private readonly whenUnbound: () => Value,
    private readonly builtin?: Value,
  ) {}

  get evaluate(): Evaluate {
    return () => this.read();
  }

  read(): Value {
    const { value } = this.cell;
    if (value !== undefined) return value;
    return this.builtin === undefined ? this.whenUnbound() : this.builtin;
  }

  write(_frame: Frame, value: Value): void {
    this.cell.value = value;
  }
}

/** The general node of a binary operation. */
export function applying<Result>(
  operation: (a: Value, b: Value) => Result,
  left: Operand,
  right: Operand,
): Node<Result> {
  // Recursion often runs through this node, and `read` would cost a JS frame more.
  const first = left.evaluate;
  const second = right.evaluate;
  return (frame) => operation(first(frame), second(frame));
}

export function readAll(operands: readonly Operand[], frame: Frame): Value[] {
  const values = new Array<Value>(operands.length);
  for (let index = 0; index < operands.length; index++) values[index] = operands[index].read(frame);
  return values;
}
