/** List comprehensions, `Σ` and `[a:b]`. */
import { call } from '../runtime/calls/call.js';
import { valueError } from '../runtime/errors.js';
import { iterate } from '../runtime/operations/iterate.js';
import { List } from '../runtime/values/list.js';
import { addressOf } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { Type } from '../runtime/values/type.js';
import { noValues } from '../runtime/values/value-arrays.js';
import { ValueIterator, type Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { buildTarget } from './assignments.js';
import type { Builder } from './builder.js';
import { buildCallOf } from './calls.js';
import { withoutStopIteration } from './coroutines.js';
import { Cursor } from './cursor.js';
import { buildCollection } from './displays.js';
import { turnsPerLap } from './loops.js';
import { Computed, Constant, type Evaluate, type Frame } from './nodes.js';
import { buildBinary } from './operators.js';
import { buildRead } from './variables.js';

/** Gives the element for an item, or `undefined` if the condition turns the item down. */
type Turn = (frame: Frame, item: Value) => Value | undefined;

function buildTurn(builder: Builder, node: ast.Comprehension | ast.Summation): Turn {
  const isList = node.kind === 'Comprehension';
  const target = buildTarget(builder, node.target, isList);
  const condition = isList && node.condition && builder.condition(node.condition);
  const element = builder.expression(node.element);
  return (frame, item) => {
    target.write(frame, item);
    return !condition || condition(frame) ? element.read(frame) : undefined;
  };
}

/** Adds the next few elements to the list, and gives false once there are no more. */
type Lap = (frame: Frame, cursor: Cursor, list: List) => boolean;

function buildLap(builder: Builder, node: ast.Comprehension): Lap {
  const { thread } = builder;
  const elementFor = buildTurn(builder, node);
  const site = builder.site(node.iterable);
  const turns = turnsPerLap(builder);
  return (frame, cursor, list) => {
    for (let turn = 0; turn < turns; turn++) {
      const item = cursor.next(thread, site);
      if (item === undefined) return false;
      thread.stepAt(site);
      const element = elementFor(frame, item);
      thread.site = site;
      if (element !== undefined) list.append(thread, element);
    }
    return true;
  };
}

export function buildComprehension(builder: Builder, node: ast.Comprehension): Evaluate {
  const { thread } = builder;
  const iterable = buildCollection(builder, node.iterable);
  const laps = builder.once(node, () => builder.hotSpot((inner) => buildLap(inner, node)));
  const site = builder.site(node.iterable);
  return (frame) => {
    const cursor = new Cursor(thread, site, iterable.read(frame));
    const list = new List(noValues());
    while (laps.next()(frame, cursor, list));
    return list;
  };
}

const generatorType = new Type('generator');

/** What `Σ` hands to `sum`, which the program may have rebound to a function of its own. */
class Generator extends ValueIterator {
  count = 0;
  private state: 'waiting' | 'running' | 'done' = 'waiting';

  constructor(
    private readonly thread: Thread,
    private readonly advance: () => Value | undefined,
  ) {
    super();
  }

  get type(): Type {
    return generatorType;
  }

  override repr(thread: Thread): string {
    return `<generator object <genexpr> at ${addressOf(thread, this)}>`;
  }

  next(): Value | undefined {
    if (this.state === 'done') return undefined;
    if (this.state === 'running') throw valueError('generator already executing');
    let item: Value | undefined;
    this.state = 'running';
    try {
      item = withoutStopIteration(this.thread, 'generator', this.advance);
    } finally {
      this.state = item === undefined ? 'done' : 'waiting';
    }
    if (item !== undefined) this.count++;
    return item;
  }
}

export function buildSummation(builder: Builder, node: ast.Summation): Evaluate {
  const { thread, run } = builder;
  const sum = buildRead(builder, node);
  const iterable = buildCollection(builder, node.iterable);
  const turns = builder.once(node, () => builder.hotSpot((inner) => buildTurn(inner, node)));
  const site = builder.site(node);
  return (frame) => {
    const callee = sum.read(frame);
    const source = iterable.read(frame);
    thread.site = site;
    const iterator = iterate(thread, source);
    const generator = new Generator(thread, () => {
      const item = iterator.next();
      if (item === undefined) return undefined;
      const term = turns.next()(frame, item);
      thread.site = site;
      return term;
    });
    const result = call(thread, callee, [generator]);
    run.observer?.sum?.(site, node, generator.count, result);
    return result;
  };
}

export function buildRange(builder: Builder, node: ast.InclusiveRange): Evaluate {
  const { expression, addsOne } = builder.once(node, () => builder.resolved.rangeStop(node));
  const bound = builder.expression(expression);
  const range = builder.sampled(node.span, buildRead(builder, node));
  const one = builder.sampled(node.last.span, new Constant(1));
  const stop = addsOne
    ? new Computed(buildBinary(builder, { operator: '+', span: node.last.span }, bound, one))
    : bound;
  return buildCallOf(builder, builder.site(node), range, [builder.expression(node.first), stop]);
}
