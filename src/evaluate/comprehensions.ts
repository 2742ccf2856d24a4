/** Comprehensions of every kind, as loops that hand each result to a collector. */
import type { Total } from '../library/numbers/total.js';
import { Dict } from '../runtime/values/dict.js';
import { List } from '../runtime/values/list.js';
import { EmlSet } from '../runtime/values/set.js';
import { noValues } from '../runtime/values/value-arrays.js';
import { Cell, type Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { clausesOf, resultsOf } from '../syntax/forms.js';
import type { NodeBuilder, Repeated } from './builder.js';
import type { Collection, Cursor } from './cursor.js';
import { buildCursor, repeat } from './loops.js';
import { BREAK, type Evaluate, type Frame, type Node, type Test, type Turn } from './nodes.js';
import { buildTarget } from './targets.js';

export type EagerComprehension = Exclude<ast.AnyComprehension, ast.GeneratorExpression>;

/** Evaluates the result of one turn, and puts it where it belongs. A value that it gives interrupts the loops. */
export type Collect = (frame: Frame, collection: Collection) => Value | undefined;

/** The clauses of a comprehension, as the same nodes each time, since they serve as keys. */
export function clausesIn(builder: NodeBuilder, node: ast.AnyComprehension): readonly ast.Clause[] {
  return builder.once(node, () => clausesOf(node));
}

/** The loop of the clause at `index`, with those after it inside. It can go on after an interruption. */
export function buildClauses(
  builder: NodeBuilder,
  node: ast.AnyComprehension,
  buildCollect: (builder: NodeBuilder) => Collect,
  index = 0,
): Repeated<Turn> {
  const clauses = clausesIn(builder, node);
  return builder.loop(clauses[index], (inner) => {
    const advance = buildAdvance(inner, node, clauses[index]);
    if (index + 1 < clauses.length)
      return buildOuterTurn(
        inner,
        advance,
        clauses[index + 1],
        buildClauses(inner, node, buildCollect, index + 1),
      );
    const collect = buildCollect(inner);
    return (frame, cursor) => {
      const isAccepted = advance(frame, cursor);
      return isAccepted === true ? collect(frame, cursor.collection) : isAccepted;
    };
  });
}

/** Binds the next item. Gives true if the conditions accept it, and otherwise the completion of the turn. */
type Advance = (frame: Frame, cursor: Cursor) => true | undefined | typeof BREAK;

function buildAdvance(builder: NodeBuilder, node: ast.AnyComprehension, clause: ast.Clause): Advance {
  const { thread } = builder;
  const target = buildTarget(builder, clause.target, isObserved(node));
  const accepts = allOf(clause.conditions.map((condition) => builder.condition(condition)));
  const site = builder.site(clause.iterable);
  return (frame, cursor) => {
    const item = cursor.next(thread, site);
    if (item === undefined) return BREAK;
    thread.stepAt(site);
    target.write(frame, item);
    return accepts === undefined || accepts(frame) ? true : undefined;
  };
}

/** Whether a trace shows each item being bound. */
export function isObserved(node: ast.AnyComprehension): boolean {
  return node.kind !== 'Sum';
}

function allOf(tests: readonly Test[]): Test | undefined {
  return tests.length <= 1 ? tests.at(0) : (frame) => tests.every((test) => test(frame));
}

function buildOuterTurn(
  builder: NodeBuilder,
  advance: Advance,
  next: ast.Clause,
  turns: Repeated<Turn>,
): Turn {
  const start = buildCursor(builder, next.iterable);
  return (frame, cursor) => {
    if (cursor.inner === undefined) {
      const isAccepted = advance(frame, cursor);
      if (isAccepted !== true) return isAccepted;
      cursor.inner = start(frame);
      cursor.inner.collection = cursor.collection;
    }
    const completion = repeat(turns, frame, cursor.inner);
    if (completion !== BREAK) return completion;
    return (cursor.inner = undefined);
  };
}

/** Gives the comprehension's variables a new start, as they share the frame with its earlier runs. */
export function buildReset(builder: NodeBuilder, node: EagerComprehension): Node<void> {
  const variables = builder.resolved.loopVariablesOf(node);
  const cellSlots = variables.flatMap((binding) => (binding.kind === 'cell' ? binding.slot : []));
  const localSlots = variables.flatMap((binding) => (binding.kind === 'local' ? binding.slot : []));
  return (frame) => {
    for (let index = 0; index < localSlots.length; index++) frame[localSlots[index]] = undefined;
    for (let index = 0; index < cellSlots.length; index++) frame[cellSlots[index]] = new Cell(undefined);
  };
}

type Collecting = Exclude<EagerComprehension, ast.Summation>;

export function buildComprehension(builder: NodeBuilder, node: Collecting): Evaluate {
  const start = buildCursor(builder, clausesIn(builder, node)[0].iterable);
  const reset = buildReset(builder, node);
  const turns = buildClauses(builder, node, (inner) => buildCollector(inner, node));
  return (frame) => {
    const cursor = start(frame);
    const collection = (cursor.collection = emptyCollection(node));
    reset(frame);
    repeat(turns, frame, cursor);
    return collection;
  };
}

export function emptyCollection({ kind }: Collecting): List | EmlSet | Dict {
  if (kind === 'SetComprehension') return new EmlSet();
  return kind === 'DictComprehension' ? new Dict() : new List(noValues());
}

export function buildCollector(builder: NodeBuilder, node: EagerComprehension): Collect {
  const { thread } = builder;
  const [first, second] = resultsOf(node).map((result) => builder.expression(result));
  const site = builder.site(node.kind === 'Comprehension' ? node.iterable : node);
  switch (node.kind) {
    case 'DictComprehension':
      return (frame, dict) => {
        const key = first.read(frame);
        const value = second.read(frame);
        thread.site = site;
        return void (dict as Dict).set(thread, key, value);
      };
    case 'SetComprehension':
    case 'Sum':
      return (frame, collection) => {
        const item = first.read(frame);
        thread.site = site;
        return void (collection as EmlSet | Total).add(thread, item);
      };
    default:
      return (frame, list) => {
        const item = first.read(frame);
        thread.site = site;
        return void (list as List).append(thread, item);
      };
  }
}
