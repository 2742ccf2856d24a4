/** Runs a compiled pattern by backtracking. It never recurses, and it counts its work as steps. */
import { lowerCase, type CharacterSet } from './character-set.js';
import { IGNORECASE } from './flags.js';
import { Op, type Instruction, type Program } from './program.js';
import type { Subject } from './subject.js';
import { Trail } from './trail.js';

/** The registers after a match. Group `n` is from `[2 * n]` to `[2 * n + 1]`, which is -1 if it took no part. */
export type Spans = readonly number[];

const FAILED = -1;
/** Work is reckoned in characters scanned, and is charged to the thread in batches. */
const INSTRUCTION_WORK = 8;
const WORK_BATCH = 4096;

export class Matcher extends Trail {
  private work = 0;
  /** Where the next search starts. */
  private from: number;
  /** Where the last match was, if it was empty: the next may start there, but not end there too. */
  private emptyAt = -1;
  private mustReachEnd = false;

  constructor(
    private readonly program: Program,
    readonly subject: Subject,
  ) {
    super(subject.thread);
    this.from = subject.start;
  }

  /** A match that starts at the subject's start. */
  match(mustReachEnd: boolean): Spans | undefined {
    this.mustReachEnd = mustReachEnd;
    this.clear(this.program.registerCount);
    return this.settle(this.attempt(this.from, 0));
  }

  /** The next match, each time that it is called. */
  search(): Spans | undefined {
    const { subject } = this;
    const { first, opening, leadingRun, isAnchored, registerCount } = this.program;
    const last = isAnchored ? 0 : subject.end;
    this.clear(registerCount);
    for (let start = this.from; start <= last; start++) {
      if (first !== undefined) start = this.skip(start, last, first, false);
      if (opening !== undefined && !this.holds(opening, start)) continue;
      if (this.attempt(start, opening === undefined ? 0 : 1)) return this.settle(true);
      if (leadingRun !== undefined) start = this.skip(start, last, leadingRun, true);
    }
    return this.settle(false);
  }

  private settle(hasMatched: boolean): Spans | undefined {
    this.thread.step();
    this.chargeWork();
    return hasMatched ? this.registers : undefined;
  }

  private chargeWork(): void {
    this.thread.charge(this.work + this.program.registerCount);
    this.work = 0;
  }

  /** Tries at one place, from the instruction `entry` on. */
  private attempt(start: number, entry: number): boolean {
    const { code } = this.program;
    this.place = start;
    for (let index = entry; index !== code.length;) {
      if ((this.work += INSTRUCTION_WORK) > WORK_BATCH) this.chargeWork();
      index = this.execute(code[index], index + 1);
      if (index === FAILED && (index = this.backtrack()) === FAILED) return false;
    }
    this.registers[0] = start;
    this.registers[1] = this.from = this.place;
    this.emptyAt = start === this.place ? start : -1;
    return true;
  }

  /** Gives the index of the instruction to go on with. */
  private execute(instruction: Instruction, next: number): number {
    const { subject, place, registers } = this;
    const { register } = instruction;
    switch (instruction.op) {
      case Op.Literal:
        return place < subject.end && subject.at(this.place++) === instruction.value ? next : FAILED;
      case Op.Set:
        return subject.hasAt(this.place++, instruction.set as CharacterSet) ? next : FAILED;
      case Op.Run:
        this.limit = place + instruction.min;
        return this.takeRun(instruction, instruction.max)
          ? this.giveBack(this.program.code[next], next + 1)
          : FAILED;
      case Op.GiveBack:
        return this.giveBack(instruction, next);
      case Op.PossessiveRun:
        return this.takeRun(instruction, instruction.max) ? next : FAILED;
      case Op.LazyRun:
        this.limit = place + Math.min(instruction.max, subject.end - place);
        return this.takeRun(instruction, instruction.min) ? next : FAILED;
      case Op.TakeMore:
        return this.takeMore(instruction, next);
      case Op.Anchor:
        return this.holds(instruction, place) ? next : FAILED;
      case Op.Fork:
        if (!this.admits(instruction.guard, place)) return instruction.target;
        this.push(instruction.target, place, 0);
        return next;
      case Op.Jump:
        return instruction.target;
      case Op.Open:
        this.store(register, place, registers[register + 1]);
        return next;
      case Op.Close:
        this.store(register, registers[register], place);
        this.store(this.program.lastGroupRegister, instruction.value, 0);
        return next;
      case Op.Reference:
        return this.hasMatched(register) && this.takeAgain(register, instruction.value) ? next : FAILED;
      case Op.IfGroup:
        return this.hasMatched(register) ? next : instruction.target;
      case Op.StartLoop:
        this.store(register, 0, -1);
        return next;
      case Op.Loop:
        return this.chooseTurn(instruction, next, next, instruction.target);
      case Op.LazyLoop:
        return this.chooseTurn(instruction, next, instruction.target, next);
      case Op.Turn:
        this.store(register, registers[register] + 1, registers[register] < instruction.min ? -1 : place);
        return next;
      case Op.Enter:
        this.store(register, this.height, place);
        return next;
      case Op.Commit:
        this.commit(registers[register]);
        return next;
      case Op.Rewind:
        this.place = registers[register + 1];
        return next;
      case Op.Behind:
        return (this.place -= instruction.value) >= 0 ? next : FAILED;
      case Op.Fail:
        return FAILED;
      case Op.Accept:
        return place === this.emptyAt || (this.mustReachEnd && place !== subject.end) ? FAILED : next;
    }
  }

  private skip(place: number, limit: number, set: CharacterSet, isMember: boolean): number {
    const reached = this.subject.skip(place, limit, set, isMember);
    this.work += reached - place;
    return reached;
  }

  private holds({ anchor, set }: Instruction, place: number): boolean {
    this.work++;
    if (anchor !== 'boundary' && anchor !== 'notBoundary') return this.subject.isAt(place, anchor);
    return this.subject.isAtBoundary(place, set as CharacterSet) === (anchor === 'boundary');
  }

  private admits(guard: CharacterSet | undefined, place: number): boolean {
    return guard === undefined || this.subject.hasAt(place, guard);
  }

  private takeRun({ set, min }: Instruction, most: number): boolean {
    const { place } = this;
    const room = this.subject.end - place;
    if (room < min) return false;
    this.place = this.skip(place, place + Math.min(most, room), set as CharacterSet, true);
    return this.place - place >= min;
  }

  private giveBack({ guard, isFutile }: Instruction, next: number): number {
    let { place } = this;
    if (isFutile) return this.admits(guard, place) ? next : FAILED;
    while (place >= this.limit && !this.admits(guard, place)) place--;
    this.work += this.place - place;
    if (place > this.limit) this.push(next - 1, place - 1, this.limit);
    this.place = place;
    return place < this.limit ? FAILED : next;
  }

  private takeMore({ guard, set }: Instruction, next: number): number {
    for (; ; this.place++, this.work++) {
      const { place } = this;
      const hasMore = place < this.limit && this.subject.hasAt(place, set as CharacterSet);
      if (this.admits(guard, place)) {
        if (hasMore) this.push(next - 1, place + 1, this.limit);
        return next;
      }
      if (!hasMore) return FAILED;
    }
  }

  /** A loop ends after an optional turn that took nothing. */
  private chooseTurn(
    { register, min, max, target }: Instruction,
    turn: number,
    preferred: number,
    other: number,
  ): number {
    const count = this.registers[register];
    if (count < min) return turn;
    if (count >= max || this.registers[register + 1] === this.place) return target;
    this.push(other, this.place, 0);
    return preferred;
  }

  private hasMatched(register: number): boolean {
    return this.registers[register + 1] >= Math.max(0, this.registers[register]);
  }

  private takeAgain(register: number, flags: number): boolean {
    const { subject, registers } = this;
    for (let from = registers[register]; from < registers[register + 1]; from++, this.work++) {
      if (this.place >= subject.end) return false;
      const earlier = subject.at(from);
      const later = subject.at(this.place++);
      if (earlier !== later && !(flags & IGNORECASE && lowerCase(earlier, flags) === lowerCase(later, flags)))
        return false;
    }
    return true;
  }
}
