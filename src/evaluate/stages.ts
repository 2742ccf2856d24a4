/**
 * A set or a dict with a `*` or `**` in it, or a long one, is filled in stages. Each evaluates its operands and then
 * adds them, so where a stage ends decides what has run by the time that a key is hashed. The bounds are CPython's.
 */
import { addAll } from '../runtime/tables/set-algebra.js';
import { Dict } from '../runtime/values/dict.js';
import { EmlSet } from '../runtime/values/set.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { readAll, type Evaluate, type Frame } from './nodes.js';
import { entriesOf } from './spreading.js';

export type KeyedDisplay = ast.SetDisplay | ast.DictDisplay | ast.MergedDict;
export type Keyed = EmlSet | Dict;

export interface Stage {
  /** Items, or keys and values by turns, or the one thing to spread. */
  readonly operands: readonly ast.Expression[];
  readonly isSpread: boolean;
}

/** Items of more operands than this are added one by one. */
const MAX_OPERANDS = 30;
const MAX_PAIRS_IN_RUN = 17;

const adding = (operands: readonly ast.Expression[]): Stage => ({ operands, isSpread: false });
const spreading = (value: ast.Expression): Stage => ({ operands: [value], isSpread: true });

/** Gives `undefined` for the usual display, which evaluates everything and then adds it. */
export function stagesOf(node: KeyedDisplay): Stage[] | undefined {
  const stages = node.kind === 'Set' ? setStages(node.items) : dictStages(node.entries);
  return stages.length > 1 || stages.at(0)?.isSpread ? stages : undefined;
}

function setStages(items: readonly ast.Expression[]): Stage[] {
  const star = items.findIndex(({ kind }) => kind === 'Starred');
  const together = items.length > MAX_OPERANDS ? 0 : star < 0 ? items.length : star;
  return [
    adding(items.slice(0, together)),
    ...items
      .slice(together)
      .map((item) => (item.kind === 'Starred' ? spreading(item.value) : adding([item]))),
  ];
}

function dictStages(entries: ast.MergedDict['entries']): Stage[] {
  const stages: Stage[] = [];
  let run: ast.Expression[][] = [];
  const endRun = (): void => {
    if (2 * run.length > MAX_OPERANDS) stages.push(...run.map(adding));
    else if (run.length > 0) stages.push(adding(run.flat()));
    run = [];
  };
  for (const { key, value } of entries) {
    if (key) run.push([key, value]);
    if (!key || run.length === MAX_PAIRS_IN_RUN) endRun();
    if (!key) stages.push(spreading(value));
  }
  endRun();
  return stages;
}

export function emptyDisplay({ kind }: KeyedDisplay): Keyed {
  return kind === 'Set' ? new EmlSet() : new Dict();
}

export function buildStage(
  builder: NodeBuilder,
  node: KeyedDisplay,
  stage: Stage,
): (frame: Frame, display: Keyed) => void {
  const { thread } = builder;
  const operands = stage.operands.map((operand) => builder.expression(operand));
  const site = builder.site(node);
  return (frame, display) => {
    const values = readAll(operands, frame);
    thread.site = site;
    if (display instanceof EmlSet) {
      if (stage.isSpread) addAll(thread, display, values[0]);
      else for (const value of values) display.add(thread, value);
    } else if (stage.isSpread) {
      display.merge(thread, entriesOf(thread, values[0]));
    } else {
      for (let index = 0; index < values.length; index += 2)
        display.set(thread, values[index], values[index + 1]);
    }
  };
}

export function buildInStages(builder: NodeBuilder, node: KeyedDisplay, stages: readonly Stage[]): Evaluate {
  const fillers = stages.map((stage) => buildStage(builder, node, stage));
  return (frame) => {
    const display = emptyDisplay(node);
    for (const fill of fillers) fill(frame, display);
    return display;
  };
}
