/** Lists, tuples, sets and dicts written out item by item. */
import type { Site } from '../runtime/site.js';
import { Dict } from '../runtime/values/dict.js';
import { List } from '../runtime/values/list.js';
import { EmlSet, setFromConstant } from '../runtime/values/set.js';
import { Tuple } from '../runtime/values/tuple.js';
import { noValues, oneValue, threeValues, twoValues } from '../runtime/values/value-arrays.js';
import type { Value } from '../runtime/values/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { constantsOf } from './constants.js';
import { Constant, readAll, type Evaluate, type Node, type Operand } from './nodes.js';
import { spread } from './spreading.js';
import { buildInStages, stagesOf } from './stages.js';

function hasStar(nodes: readonly ast.Expression[]): boolean {
  return nodes.some(({ kind }) => kind === 'Starred');
}

/** Evaluates the items into a new array. */
export function buildItems(builder: NodeBuilder, nodes: readonly ast.Expression[]): Node<Value[]> {
  if (hasStar(nodes)) return buildSpreadItems(builder, nodes);
  const items = nodes.map((item) => builder.expression(item));
  const [first, second, third] = items;
  if (items.length === 1) return (frame) => oneValue(first.read(frame));
  if (items.length === 2) return (frame) => twoValues(first.read(frame), second.read(frame));
  if (items.length === 3)
    return (frame) => threeValues(first.read(frame), second.read(frame), third.read(frame));
  return (frame) => readAll(items, frame);
}

/** An item of a display, whose operand is what follows the star if it has one. */
function buildPart(
  builder: NodeBuilder,
  node: ast.Expression,
): { isStarred: boolean; operand: Operand; site: Site } {
  const isStarred = node.kind === 'Starred';
  return { isStarred, operand: builder.expression(isStarred ? node.value : node), site: builder.site(node) };
}

function buildSpreadItems(builder: NodeBuilder, nodes: readonly ast.Expression[]): Node<Value[]> {
  const { thread } = builder;
  const parts = nodes.map((node) => buildPart(builder, node));
  return (frame) => {
    const items = noValues();
    for (const { isStarred, operand, site } of parts) {
      const value = operand.read(frame);
      thread.site = site;
      if (isStarred) for (const item of spread(thread, value)) thread.growTo(items.push(item));
      else thread.growTo(items.push(value));
    }
    return items;
  };
}

export function buildList(builder: NodeBuilder, node: ast.ListDisplay): Evaluate {
  if (node.items.length === 0) return () => new List(noValues());
  const items = buildItems(builder, node.items);
  return (frame) => new List(items(frame));
}

export function buildTuple(builder: NodeBuilder, node: ast.TupleDisplay): Evaluate {
  if (node.items.length === 2 && !hasStar(node.items)) {
    const [first, second] = node.items.map((item) => builder.expression(item));
    return (frame) => Tuple.pair(first.read(frame), second.read(frame));
  }
  const items = buildItems(builder, node.items);
  return (frame) => new Tuple(items(frame));
}

export function buildSet(builder: NodeBuilder, node: ast.SetDisplay): Evaluate {
  const { thread } = builder;
  const frozen = builder.constantSets.of(node);
  if (frozen) return () => setFromConstant(thread, frozen);
  const stages = stagesOf(node);
  if (stages) return buildInStages(builder, node, stages);
  const items = buildItems(builder, node.items);
  const site = builder.site(node);
  return (frame) => {
    const values = items(frame);
    const set = new EmlSet();
    thread.site = site;
    for (const value of values) set.add(thread, value);
    return set;
  };
}

/** An expression that is only iterated or searched. A constant display is built once there. */
export function buildCollection(builder: NodeBuilder, node: ast.Expression): Operand {
  const inner = ungrouped(node);
  const frozen = inner.kind === 'Set' ? builder.constantSets.of(inner) : undefined;
  if (frozen) return new Constant(frozen);
  const constants = inner.kind === 'List' ? constantsOf(builder.thread, inner.items) : undefined;
  return constants ? new Constant(builder.once(inner, () => new List(constants))) : builder.expression(node);
}

export function buildDict(builder: NodeBuilder, node: ast.DictDisplay | ast.MergedDict): Evaluate {
  const { thread } = builder;
  const stages = stagesOf(node);
  if (stages) return buildInStages(builder, node, stages);
  const parts = buildItems(
    builder,
    node.entries.flatMap(({ key, value }) => (key ? [key, value] : [])),
  );
  const site = builder.site(node);
  return (frame) => {
    const values = parts(frame);
    const dict = new Dict();
    thread.site = site;
    for (let index = 0; index < values.length; index += 2) dict.set(thread, values[index], values[index + 1]);
    return dict;
  };
}
