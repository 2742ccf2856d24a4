import type { Scope } from '../resolve/resolved.js';
import { Cell, type Value } from '../runtime/value.js';
import type { Execute, Frame } from './nodes.js';

/** An argument of a call with at most four, which are passed without an array. */
export type Argument = Value | undefined;

/** An array literal is allocated inline, which no other way of making an array is. */
export function newFrame(size: number, a?: Value, b?: Value, c?: Value, d?: Value): Frame {
  const _ = undefined;
  if (size <= 4) return [a, b, c, d];
  if (size <= 8) return [a, b, c, d, _, _, _, _];
  const frame: Frame = [a, b, c, d, _, _, _, _, _, _, _, _, _, _, _, _];
  while (frame.length < size) frame.push(_);
  return frame;
}

/** The cells that a definition takes from the frame in which it runs. */
export function captureCells(scope: Scope, enclosing: Frame): Cell[] {
  return scope.captures.map(({ from }) => enclosing[from] as Cell);
}

/** Has `body` start by putting its scope's cells into the frame. */
export function withCells({ cellSlots, captures }: Scope, captured: readonly Cell[], body: Execute): Execute {
  if (cellSlots.length === 0 && captures.length === 0) return body;
  return (frame) => {
    for (const slot of cellSlots) frame[slot] = new Cell(frame[slot] as Value | undefined);
    for (let index = 0; index < captures.length; index++) frame[captures[index].to] = captured[index];
    return body(frame);
  };
}
