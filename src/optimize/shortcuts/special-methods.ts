/** The shortcut for an operator whose left operand is an instance: straight into its special method. */
import type { Node, Operand } from '../../evaluate/nodes.js';
import { PlainFunction } from '../../evaluate/plain-function.js';
import type { Instance } from '../../runtime/classes/instance.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import { functionCall } from '../direct-calls.js';
import { isInstance } from '../guards.js';

export interface SpecialOperator<Result> {
  readonly site: Site;
  readonly method: string;
  /** A method that Python would try first. The shortcut is for classes without it. */
  readonly earlierMethod?: string;
  readonly general: (a: Value, b: Value) => Result;
  /** Takes the method's result, unless that is `NotImplemented`. */
  readonly finish: (result: Value) => Result;
  /** The rest of the general operation, if it is. */
  readonly onceDeclined: (a: Value, b: Value) => Value;
}

export function specialShortcut<Result>(
  thread: Thread,
  sample: Instance,
  left: Operand,
  right: Operand,
  { site, method, earlierMethod, general, finish, onceDeclined }: SpecialOperator<Result>,
): Node<Result> | undefined {
  if (earlierMethod !== undefined && sample.special(earlierMethod) !== undefined) return undefined;
  const member = sample.special(method);
  const direct =
    member instanceof PlainFunction &&
    functionCall(member, { thread, site, positionalCount: 2, keywords: [] });
  if (!direct || direct.fillings.length !== 2) return undefined;
  const { specials, descendants } = sample.userClass;
  const isAskedFirst = (a: Instance, b: Value): boolean =>
    descendants.length === 0 || !isObject(b) || !b.precedes?.(a);
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    if (!isInstance(a) || a.userClass.specials !== specials || !isAskedFirst(a, b)) return general(a, b);
    const result = direct.enter(a, b);
    return finish(result === notImplemented ? onceDeclined(a, b) : result);
  };
}
