import type { Thread } from '../runtime/thread.js';
import type { EmlException } from '../runtime/values/exception.js';
import { EmlGenerator } from '../runtime/values/generator.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder, Repeated } from './builder.js';
import { buildClauses } from './comprehensions.js';
import type { Cursor } from './cursor.js';
import { repeat } from './loops.js';
import { BREAK, type Completion, type Frame, type Turn } from './nodes.js';
import { reportingElement, reportingLazyTurns } from './observed-frames.js';

/** A comprehension's loops, which each item interrupts. */
export class LoopGenerator extends EmlGenerator {
  /** How many items it has given. */
  count = 0;

  constructor(
    thread: Thread,
    qualifiedName: string,
    private readonly turns: Repeated<Turn>,
    private readonly frame: Frame,
    private readonly cursor: Cursor,
  ) {
    super(thread, { name: '<genexpr>', qualifiedName });
  }

  resume(sent: Value, thrown: EmlException | undefined): Value | undefined {
    if (!this.wake(sent, thrown)) return undefined;
    const { thread } = this;
    const { depth, handling, site } = thread;
    let item: Completion;
    try {
      if (thrown) throw thrown;
      thread.enterAt(site);
      item = repeat(this.turns, this.frame, this.cursor);
    } catch (failure) {
      throw this.failed(failure, depth, handling);
    }
    thread.leaveTo(site);
    if (item === BREAK) return this.returned(null);
    this.count++;
    return this.yielded(item as Value);
  }
}

/** The loops of a comprehension whose elements are handed out one by one. */
export function buildLazyClauses(
  builder: NodeBuilder,
  node: ast.GeneratorExpression | ast.Summation,
): Repeated<Turn> {
  const turns = buildClauses(builder, node, (inner) => {
    const element = inner.expression(node.element);
    return reportingElement(inner, node.element, (frame) => element.read(frame));
  });
  return reportingLazyTurns(builder, node, turns);
}
