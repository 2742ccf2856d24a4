/** A dict of counts, which is also a multiset. A count may be any value, so all arithmetic is the general one. */
import { getAttribute } from '../../runtime/operations/attributes.js';
import { call } from '../../runtime/calls/call.js';
import { holds } from '../../runtime/operations/compare.js';
import { Dict, dictType } from '../../runtime/values/dict.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { unsupported } from '../../runtime/halt.js';
import { getItem } from '../../runtime/operations/items.js';
import { forEach } from '../../runtime/operations/iterate.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { Type } from '../../runtime/values/type.js';
import type { BinaryOperator, ComparisonOperator, UnaryOperator, Value } from '../../runtime/values/value.js';
import { mergeSort } from '../../library/containers/sort/merge-sort.js';
import { isLess } from '../../library/containers/sort/sort.js';

export const counterType = new Type('Counter', { base: dictType, moduleName: 'collections' });

export type Tally = [key: Value, count: Value];
type MultisetOperator = '+' | '-' | '|' | '&';

export class Counter extends Dict {
  override get type(): Type {
    return counterType;
  }

  protected override missing(): Value {
    return 0;
  }

  tallies(thread: Thread): Tally[] {
    thread.reserve(this.count);
    return [...this.entries()];
  }

  /** From the highest count down. Equal counts keep their order. */
  ranking(thread: Thread): Tally[] {
    const tallies = this.tallies(thread).reverse();
    mergeSort(tallies, (a, b) => isLess(thread, a[1], b[1]));
    return tallies.reverse();
  }

  override repr(thread: Thread): string {
    if (this.count === 0) return 'Counter()';
    const unranked = (): Tally[] => this.tallies(thread);
    const shown = new Dict();
    for (const [key, count] of thread.attempt(() => this.ranking(thread), exceptionTypes.TypeError, unranked))
      shown.set(thread, key, count);
    return `Counter(${shown.repr(thread)})`;
  }

  /** Between counters, an absent key is the same as a count of 0. */
  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Counter)) return super.compare(thread, operator, other);
    const always = (relation: ComparisonOperator): boolean => {
      const fails = (key: Value): boolean =>
        !holds(thread, relation, this.getItem(thread, key), other.getItem(thread, key));
      return !forEach(thread, this, fails) && !forEach(thread, other, fails);
    };
    if (operator === '!=') return !always('==');
    if (operator === '<' || operator === '>') return always(`${operator}=`) && !always('==');
    return always(operator);
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (reflected || !(other instanceof Counter) || !isMultisetOperator(operator))
      return super.binary(thread, operator, other, reflected);
    const result = new Counter();
    for (const [key, count] of this.tallies(thread))
      result.setIfPositive(thread, key, combine(thread, operator, count, other.getItem(thread, key)));
    if (operator === '&') return result;
    for (const [key, count] of other.tallies(thread)) {
      if (!this.contains(thread, key)) result.adopt(thread, key, count, operator === '-');
    }
    return result;
  }

  /** The other operand need only have `items()`, or for `&=`, be subscriptable. */
  override inPlace(thread: Thread, operator: BinaryOperator, other: Value): Value | undefined {
    if (!isMultisetOperator(operator)) return undefined;
    const entries = call(thread, getAttribute(thread, operator === '&' ? this : other, 'items'), []);
    forEach(thread, entries, (pair) => {
      const key = getItem(thread, pair, 0);
      const theirs = operator === '&' ? getItem(thread, other, key) : getItem(thread, pair, 1);
      const mine = this.getItem(thread, key);
      if (operator === '+' || operator === '-')
        this.set(thread, key, binary(thread, operator, mine, theirs, true));
      else if (holds(thread, operator === '|' ? '>' : '<', theirs, mine)) this.set(thread, key, theirs);
    });
    const spent = this.tallies(thread).filter(([, count]) => !holds(thread, '>', count, 0));
    for (const [key] of spent) this.delete(thread, key);
    return this;
  }

  override deleteItem(thread: Thread, key: Value): true {
    this.delete(thread, key);
    return true;
  }

  override unary(thread: Thread, operator: UnaryOperator | 'abs'): Value | undefined {
    if (operator !== '+' && operator !== '-') return undefined;
    const result = new Counter();
    for (const [key, count] of this.tallies(thread)) result.adopt(thread, key, count, operator === '-');
    return result;
  }

  override changeAttribute(): never {
    throw unsupported('changing an attribute of a Counter');
  }

  /** Takes a count, or its negation, if that is positive. */
  private adopt(thread: Thread, key: Value, count: Value, negated: boolean): void {
    if (!negated) this.setIfPositive(thread, key, count);
    else if (holds(thread, '<', count, 0)) this.set(thread, key, binary(thread, '-', 0, count));
  }

  private setIfPositive(thread: Thread, key: Value, count: Value): void {
    thread.step();
    if (holds(thread, '>', count, 0)) this.set(thread, key, count);
  }
}

function isMultisetOperator(operator: BinaryOperator): operator is MultisetOperator {
  return operator === '+' || operator === '-' || operator === '|' || operator === '&';
}

function combine(thread: Thread, operator: MultisetOperator, mine: Value, theirs: Value): Value {
  if (operator === '+' || operator === '-') return binary(thread, operator, mine, theirs);
  return isLess(thread, mine, theirs) === (operator === '|') ? theirs : mine;
}
