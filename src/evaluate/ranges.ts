/** `[a:b]` and `Σ`, which call whatever `range` and `sum` name. */
import { Total } from '../library/numbers/total.js';
import type { ResolvedModule } from '../resolve/resolved.js';
import { call } from '../runtime/calls/call.js';
import type { EmlException } from '../runtime/values/exception.js';
import { withoutStopIteration } from '../runtime/values/generator.js';
import { twoValues } from '../runtime/values/value-arrays.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { buildClauses, buildCollector, buildReset } from './comprehensions.js';
import type { Cursor } from './cursor.js';
import { buildLazyClauses, LoopGenerator } from './loop-generator.js';
import { buildCursor, repeat } from './loops.js';
import type { Evaluate, Frame, Operand } from './nodes.js';
import { buildCombine } from './operators.js';
import { buildRead } from './variables.js';

/** The resolver's answer, as the same nodes each time, since they serve as keys. */
export function rangeStopOf(
  builder: NodeBuilder,
  node: ast.InclusiveRange,
): ReturnType<ResolvedModule['rangeStop']> {
  return builder.once(node, () => builder.resolved.rangeStop(node));
}

export interface RangeParts {
  readonly range: Operand;
  readonly first: Operand;
  readonly bound: Operand;
  /** Whether the stop is one more than the bound. */
  readonly addsOne: boolean;
  /** Takes the values of the three operands. */
  readonly make: (callee: Value, first: Value, bound: Value) => Value;
}

export function buildRangeParts(builder: NodeBuilder, node: ast.InclusiveRange): RangeParts {
  const { thread } = builder;
  const { expression, addsOne } = rangeStopOf(builder, node);
  const add = buildCombine(builder, { operator: '+', span: node.last.span });
  const site = builder.site(node);
  return {
    range: buildRead(builder, node),
    first: builder.expression(node.first),
    bound: builder.expression(expression),
    addsOne,
    make(callee, first, bound) {
      const args = twoValues(first, addsOne ? add(bound, 1) : bound);
      thread.site = site;
      return call(thread, callee, args);
    },
  };
}

export function buildRange(builder: NodeBuilder, node: ast.InclusiveRange): Evaluate {
  const { range, first, bound, make } = buildRangeParts(builder, node);
  return (frame) => make(range.read(frame), first.read(frame), bound.read(frame));
}

/** The parts of a `Σ` that its resumable form shares. */
export interface SummationParts {
  readonly callee: Operand;
  /** The builtin needs no generator: each term is added as it comes. */
  isBuiltin(callee: Value): boolean;
  /** Hands a generator to a `sum` of the program's own. */
  callOther(frame: Frame, callee: Value, cursor: Cursor): Value;
  finish(total: Total): Value;
  /** Gives what to throw on. To Python the terms are in a generator. */
  fail(thrown: unknown, total: Total, depth: number, handling: EmlException | undefined): unknown;
}

export function buildSummationParts(builder: NodeBuilder, node: ast.Summation): SummationParts {
  const { thread, run } = builder;
  const builtinSum = thread.library.builtins.get('sum');
  const site = builder.site(node);
  const reported = (count: number, result: Value): Value => {
    run.observer?.sum?.(site, node, count, result);
    return result;
  };
  return {
    callee: buildRead(builder, node),
    isBuiltin: (callee) => callee === builtinSum,
    callOther(frame, callee, cursor) {
      const turns = builder.once(node.target, () =>
        buildLazyClauses(builder.nested(builder.scopeName, builder.classMembers), node),
      );
      const generator = new LoopGenerator(thread, '<genexpr>', turns, frame, cursor);
      thread.site = site;
      const result = call(thread, callee, [generator]);
      return reported(generator.count, result);
    },
    finish: (total) => reported(total.count, total.value()),
    fail: (thrown, total, depth, handling) =>
      total.isAdding ? thrown : withoutStopIteration(thread, 'generator', thrown, depth, handling),
  };
}

export function buildSummation(builder: NodeBuilder, node: ast.Summation): Evaluate {
  const { thread } = builder;
  const parts = buildSummationParts(builder, node);
  const start = buildCursor(builder, node.iterable);
  const reset = buildReset(builder, node);
  const turns = buildClauses(builder, node, (inner) => buildCollector(inner, node));
  return (frame) => {
    const callee = parts.callee.read(frame);
    const cursor = start(frame);
    reset(frame);
    if (!parts.isBuiltin(callee)) return parts.callOther(frame, callee, cursor);
    const total = (cursor.collection = new Total(0));
    const { depth, handling } = thread;
    try {
      repeat(turns, frame, cursor);
    } catch (thrown) {
      throw parts.fail(thrown, total, depth, handling);
    }
    return parts.finish(total);
  };
}
