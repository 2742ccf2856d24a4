/** What passes between a debugger and whoever drives it, as plain data. Lines and columns count from 1. */

export interface Breakpoint {
  readonly id: number;
  /** One that `breakpointLine` gave. */
  readonly line: number;
  /** An expression that must be true. */
  readonly condition?: string;
  /** How many hits pass before the first that counts. */
  readonly ignoredHits?: number;
  /** Is written in place of stopping, with the value of each `{expression}`. */
  readonly logMessage?: string;
}

export type Step = 'in' | 'over' | 'out';

export interface Stop {
  readonly reason: 'entry' | 'breakpoint' | 'step' | 'pause' | 'exception';
  readonly breakpointIds?: readonly number[];
  readonly failure?: { readonly type: string; readonly message: string; readonly report: string };
}

/** Ids and references hold until the program goes on, and are never used again. */
export interface FrameView {
  readonly id: number;
  readonly name: string;
  readonly path: string;
  readonly line: number;
  /** In UTF-16 units. */
  readonly column: number;
}

export interface ScopeView {
  readonly name: 'Locals' | 'Globals';
  readonly reference: number;
}

export interface ValueView {
  readonly text: string;
  readonly type: string;
  /** Absent if there is nothing inside it. */
  readonly reference?: number;
  /** How many items it has, if it is a container. */
  readonly size?: number;
}

export interface VariableView extends ValueView {
  readonly name: string;
}

/** A part of what is inside a value. */
export interface Page {
  readonly filter?: 'indexed' | 'named';
  readonly start?: number;
  readonly count?: number;
}

/** A request that cannot be met. The message is for the user. */
export class Refusal extends Error {}
