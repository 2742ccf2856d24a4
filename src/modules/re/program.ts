/**
 * A compiled pattern. The matcher has a place in the subject, registers, and a stack of the choices that it can
 * go back to. Registers come in pairs: the span of each group, then the group last closed, then one pair for
 * each loop, look or atomic group.
 */
import type { CharacterSet } from './character-set.js';
import type { Anchor } from './tree.js';

/** Stands for any larger count. It is more than any subject's length, and still a small integer to the engine. */
export const UNBOUNDED = 2 ** 30 - 1;

/** Those up to `TakeMore` take characters, and those from `Commit` on decide without regard to what follows. */
export const enum Op {
  /** Takes the code point `value`. */
  Literal,
  /** Takes a member of `set`. */
  Set,
  /** Takes from `min` to `max` members of `set`, as many as there are. */
  Run,
  /** Follows a `Run`, and offers each of its shorter lengths in turn. */
  GiveBack,
  /** As `Run`, with no `GiveBack`. */
  PossessiveRun,
  /** Takes `min` members of `set`. */
  LazyRun,
  /** Follows a `LazyRun`, and offers each of its longer lengths in turn. */
  TakeMore,
  /** Holds at an `anchor`. `set` has the characters of words. */
  Anchor,
  /** Goes on, with `target` as the other choice. */
  Fork,
  Jump,
  Open,
  /** Closes the group `value`. */
  Close,
  /** Takes the text of a group again, under the flags `value`. */
  Reference,
  /** Goes to `target` unless the group has matched. */
  IfGroup,
  /** Clears a loop's pair: its count of turns, and where its last optional turn began. */
  StartLoop,
  /** Chooses between the `Turn` that follows and the way out at `target`. */
  Loop,
  LazyLoop,
  Turn,
  /** Notes the height of the stack, and the place. That of a look has what follows the look as its `target`. */
  Enter,
  /** Drops the choices made since `Enter`. */
  Commit,
  /** Returns to the place of `Enter`. */
  Rewind,
  /** Steps `value` characters back. */
  Behind,
  Fail,
  Accept,
}

/** One class for every operation, so that the engine reads each field in one way. */
export class Instruction {
  value = 0;
  /** The first of a pair. */
  register = 0;
  target = 0;
  min = 0;
  max = 0;
  anchor: Anchor = 'start';
  set: CharacterSet | undefined = undefined;
  /** For an instruction that has a choice: going on to the next one is useless unless one of these comes next. */
  guard: CharacterSet | undefined = undefined;
  /** For a `GiveBack`: what follows cannot start with anything that it would give back. */
  isFutile = false;

  constructor(readonly op: Op) {}
}

export interface Program {
  readonly code: readonly Instruction[];
  readonly registerCount: number;
  readonly lastGroupRegister: number;
  /** Every match starts with one of these. */
  readonly first: CharacterSet | undefined;
  /** Whether every match starts at the start of the subject. */
  readonly isAnchored: boolean;
  /** The anchor that every match starts with. */
  readonly opening: Instruction | undefined;
  /**
   * The characters of a run of any length that every match starts with, as in `\w+@`. Once an attempt has failed,
   * one from later in the same run would only try the same ends again.
   */
  readonly leadingRun: CharacterSet | undefined;
}
