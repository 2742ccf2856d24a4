import { Float } from '../../runtime/numbers/float.js';
import { addInts, intToFloat, isInt } from '../../runtime/numbers/int.js';
import { fitsMachineWord } from '../../runtime/operations/convert.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { isInteger, plainInt } from './int.js';

/**
 * A sum that is under way. It goes through three stages and never back: machine integers, floats, and then
 * anything. Only the second compensates for rounding, so where each stage ends decides the last digit.
 */
export class Total {
  count = 0;
  /** True while the general `+` runs, and so once that has raised. */
  isAdding = false;
  private stage: 'ints' | 'floats' | 'any' = 'any';
  /** In the first and the last stage. */
  private total: Value = 0;
  private float = 0;
  /** What the additions of floats have rounded away. */
  private lost = 0;

  constructor(start: Value) {
    if (isInt(start) && fitsMachineWord(start)) this.stage = 'ints';
    else this.leaveInts(start);
    this.total = start;
  }

  add(thread: Thread, item: Value): void {
    this.count++;
    if (this.stage === 'ints' && isInteger(item)) {
      const term = plainInt(item);
      const total = (this.total = addInts(this.total as Int, term));
      if (!fitsMachineWord(term) || !fitsMachineWord(total)) this.stage = 'any';
    } else if (this.stage === 'floats' && (item instanceof Float || isInteger(item))) {
      this.addFloat(item instanceof Float ? item.value : intToFloat(plainInt(item)));
    } else {
      this.addAny(thread, item);
    }
  }

  value(): Value {
    if (this.stage !== 'floats') return this.total;
    const { float, lost } = this;
    return new Float(lost !== 0 && Number.isFinite(lost) ? float + lost : float);
  }

  /** Neumaier's summation. */
  private addFloat(term: number): void {
    const { float } = this;
    const next = float + term;
    this.lost += Math.abs(float) >= Math.abs(term) ? float - next + term : term - next + float;
    this.float = next;
  }

  private addAny(thread: Thread, item: Value): void {
    this.isAdding = true;
    this.total = binary(thread, '+', this.value(), item);
    this.isAdding = false;
    if (this.stage === 'ints') this.leaveInts(this.total);
    else this.stage = 'any';
  }

  private leaveInts(total: Value): void {
    this.stage = total instanceof Float ? 'floats' : 'any';
    if (total instanceof Float) this.float = total.value;
  }
}
