/** `cmp_to_key` and `total_ordering`. */
import { Builtin } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { inC } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { COMPARISON_METHODS } from '../../runtime/classes/special-names.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { attributeError, typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { compare } from '../../runtime/operations/compare.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { unhashable } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { tupleType } from '../../runtime/values/tuple.js';
import { Type, typeName, typeOf } from '../../runtime/values/type.js';
import { EmlObject, type ComparisonOperator, type Value } from '../../runtime/values/value.js';
import { LibraryFunction } from '../library-function.js';

type Order = '<' | '<=' | '>' | '>=';

const keyType = new Type('functools.KeyWrapper', { moduleName: 'functools' });
/** A class's other comparisons are derived from the first of these that it has. */
const ORDERS: readonly Order[] = ['<', '<=', '>', '>='];

/** Without an item it is the key function, which gives one with an item. */
export class ComparingKey extends EmlObject {
  constructor(
    private readonly comparison: Value,
    private readonly item?: Value,
  ) {
    super();
  }

  get type(): Type {
    return keyType;
  }

  override call(thread: Thread, args: Value[]): Value {
    return args.length === 1
      ? new ComparingKey(this.comparison, args[0])
      : this.asBuiltin().call(thread, args);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    return this.asBuiltin().callWithKeywords(thread, args, keywords);
  }

  private asBuiltin(): Builtin {
    return new Builtin(
      'K',
      'K',
      inC((item: Value) => new ComparingKey(this.comparison, item), 'obj'),
    );
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value {
    if (!(other instanceof ComparingKey)) throw typeError('other argument must be K instance');
    if (this.item === undefined || other.item === undefined) throw attributeError('object');
    return compare(thread, operator, call(thread, this.comparison, [this.item, other.item]), 0);
  }

  override hash(): never {
    throw unhashable(this);
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    return name === 'obj' ? (this.item ?? null) : undefined;
  }
}

export function totalOrdering(thread: Thread, [cls]: Value[]): Value {
  if (!(cls instanceof UserClass)) throw unsupported(`'total_ordering' of a '${typeName(cls)}'`);
  if (cls.isSubtypeOf(tupleType)) return cls;
  const defined = ORDERS.filter((order) => cls.resolved.get(COMPARISON_METHODS[order]) !== undefined);
  if (defined.length === 0) throw valueError('must define at least one ordering operation: < > <= >=');
  for (const order of ORDERS) {
    if (!defined.includes(order))
      cls.changeAttribute(thread, COMPARISON_METHODS[order], derived(thread, order, defined[0]));
  }
  return cls;
}

/** The root's answer is negated if it points the other way. If that is wrong about equal values, `==` or `!=` mends it. */
function derived(thread: Thread, wanted: Order, root: Order): LibraryFunction {
  const negates = wanted[0] !== root[0];
  const isStrict = wanted.length === 1;
  const isRightWhenEqual = ((root.length === 1) !== negates) === isStrict;
  const run = (_: Thread, [self, other]: Value[]): Value => {
    const answer = call(thread, getAttribute(thread, typeOf(self), COMPARISON_METHODS[root]), [self, other]);
    if (answer === notImplemented) return answer;
    const result = negates ? !isTruthy(thread, answer) : answer;
    if (isRightWhenEqual || isTruthy(thread, result) !== isStrict) return result;
    return compare(thread, isStrict ? '!=' : '==', self, other);
  };
  const [to, from] = [wanted, root].map((order) => COMPARISON_METHODS[order].slice(2, -2));
  const method = new LibraryFunction('functools', `_${to}_from_${from}`, 'self, other', run);
  method.changeAttribute(thread, '__name__', COMPARISON_METHODS[wanted]);
  return method;
}
