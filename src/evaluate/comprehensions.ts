/** List comprehensions, `Σ` and `[a:b]`. */
import { call } from '../runtime/calls/call.js';
import { valueError } from '../runtime/errors.js';
import { iterate } from '../runtime/operations/iterate.js';
import { addressOf } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { List } from '../runtime/values/list.js';
import { Type } from '../runtime/values/type.js';
import { noValues } from '../runtime/values/value-arrays.js';
import { ValueIterator, type Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { buildTarget } from './assignments.js';
import type { NodeBuilder } from './builder.js';
import { withoutStopIteration } from './coroutines.js';
import { Cursor } from './cursor.js';
import { buildCollection } from './displays.js';
import { repeat } from './loops.js';
import { BREAK, type Evaluate, type Frame, type Turn } from './nodes.js';
import { buildCombine } from './operators.js';
import { buildRead } from './variables.js';

/** Gives the element for an item, or `undefined` if the condition turns the item down. */
type Element = (frame: Frame, item: Value) => Value | undefined;

function buildElement(builder: NodeBuilder, node: ast.Comprehension | ast.Summation): Element {
  const isList = node.kind === 'Comprehension';
  const target = buildTarget(builder, node.target, isList);
  const condition = isList && node.condition && builder.condition(node.condition);
  const element = builder.expression(node.element);
  return (frame, item) => {
    target.write(frame, item);
    return !condition || condition(frame) ? element.read(frame) : undefined;
  };
}

function buildListTurn(builder: NodeBuilder, node: ast.Comprehension): Turn {
  const { thread } = builder;
  const elementFor = buildElement(builder, node);
  const site = builder.site(node.iterable);
  return (frame, cursor) => {
    const item = cursor.next(thread, site);
    if (item === undefined) return BREAK;
    thread.stepAt(site);
    const element = elementFor(frame, item);
    thread.site = site;
    if (element !== undefined) (cursor.result as List).append(thread, element);
    return undefined;
  };
}

export function buildComprehension(builder: NodeBuilder, node: ast.Comprehension): Evaluate {
  const { thread } = builder;
  const iterable = buildCollection(builder, node.iterable);
  const turns = builder.loop(node, (inner) => buildListTurn(inner, node));
  const site = builder.site(node.iterable);
  return (frame) => {
    const cursor = new Cursor().start(thread, site, iterable.read(frame));
    cursor.result = new List(noValues());
    repeat(turns, frame, cursor);
    return cursor.result;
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

export function buildSummation(builder: NodeBuilder, node: ast.Summation): Evaluate {
  const { thread, run } = builder;
  const sum = buildRead(builder, node);
  const iterable = buildCollection(builder, node.iterable);
  const target = buildTarget(builder, node.target);
  const terms = builder.once(node, () => builder.body((inner) => inner.expression(node.element).evaluate));
  const site = builder.site(node);
  return (frame) => {
    const callee = sum.read(frame);
    const source = iterable.read(frame);
    thread.site = site;
    const iterator = iterate(thread, source);
    const generator = new Generator(thread, () => {
      const item = iterator.next();
      if (item === undefined) return undefined;
      target.write(frame, item);
      const term = terms.next()(frame);
      thread.site = site;
      return term;
    });
    const result = call(thread, callee, [generator]);
    run.observer?.sum?.(site, node, generator.count, result);
    return result;
  };
}

export function buildRange(builder: NodeBuilder, node: ast.InclusiveRange): Evaluate {
  const { expression, addsOne } = builder.once(node, () => builder.resolved.rangeStop(node));
  const { thread } = builder;
  const range = buildRead(builder, node);
  const first = builder.expression(node.first);
  const bound = builder.expression(expression);
  const add = buildCombine(builder, { operator: '+', span: node.last.span });
  const site = builder.site(node);
  return (frame) => {
    const callee = range.read(frame);
    const args = [first.read(frame), addsOne ? add(bound.read(frame), 1) : bound.read(frame)];
    thread.site = site;
    return call(thread, callee, args);
  };
}
