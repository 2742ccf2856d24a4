import type { Scope } from '../resolve/resolved.js';
import { Cell, type Value } from '../runtime/values/value.js';
import type { Frame, Node } from './nodes.js';

type MakeFrame = (a?: Value, b?: Value, c?: Value, d?: Value) => Frame;

const _ = undefined;
const fourSlots: MakeFrame = (a, b, c, d) => [a, b, c, d];
const eightSlots: MakeFrame = (a, b, c, d) => [a, b, c, d, _, _, _, _];

/** An array literal is allocated inline, which no other way of making an array is. */
export function newFrame(size: number, a?: Value, b?: Value, c?: Value, d?: Value): Frame {
  if (size <= 4) return fourSlots(a, b, c, d);
  return size <= 8 ? eightSlots(a, b, c, d) : manySlots(size, a, b, c, d);
}

function manySlots(size: number, a?: Value, b?: Value, c?: Value, d?: Value): Frame {
  const frame: Frame = [a, b, c, d, _, _, _, _, _, _, _, _, _, _, _, _];
  while (frame.length < size) frame.push(_);
  return frame;
}

/** The cells that a definition takes from the frame in which it runs. */
export function captureCells(scope: Scope, enclosing: Frame): Cell[] {
  return scope.captures.map(({ from }) => enclosing[from] as Cell);
}

/** Puts the variables that inner scopes capture into cells. */
export function makeCells({ cellSlots }: Scope, frame: Frame): void {
  for (const slot of cellSlots) frame[slot] = new Cell(frame[slot] as Value | undefined);
}

export function withCells<Result>(scope: Scope, body: Node<Result>): Node<Result> {
  if (scope.cellSlots.length === 0) return body;
  return (frame) => {
    makeCells(scope, frame);
    return body(frame);
  };
}
