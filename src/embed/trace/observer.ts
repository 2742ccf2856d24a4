/** From what the evaluator reports to trace events. */
import type { ObservedFunction, Observer, TemporalEvent } from '../../evaluate/observer.js';
import type { Decoration } from '../../resolve/resolved.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import type { TracebackFrame } from '../error.js';
import { frameAt } from '../failure.js';
import type { TraceListener, TraceRecord } from './events.js';
import { nameOf, parameterNames, shownArguments } from './functions.js';
import { ShowingThread } from './show.js';

type Stored = ast.Target | ast.Augment['target'];

export function observerFor(thread: Thread, listener: TraceListener): Observer {
  return new Tracer(thread, listener);
}

class Tracer implements Observer {
  private readonly values: ShowingThread;
  private readonly places = new WeakMap<Site, TracebackFrame>();
  /** The statement that each frame has got to, by the thread's depth. */
  private readonly reached: Site[] = [];

  constructor(
    private readonly thread: Thread,
    private readonly listener: TraceListener,
  ) {
    this.values = new ShowingThread(thread);
  }

  reach(site: Site): void {
    this.reached[this.thread.depth] = site;
  }

  assign(site: Site, target: ast.Target, value: Value, declares: boolean, owner?: Value): void {
    const shown = this.values.show(value);
    this.classAttribute(site, target, shown, owner);
    this.emit(site, { type: 'eml:assign', name: labelOf(target), value: shown, declares });
  }

  augment(site: Site, target: Stored, op: ast.AugmentOperator, result: Value, owner?: Value): void {
    const value = this.values.show(result);
    this.classAttribute(site, target, value, owner);
    this.emit(site, { type: 'eml:augment', name: labelOf(target), op, value });
  }

  output(text: string, end: string): void {
    this.emit(this.thread.site, { type: 'eml:output', text, end });
  }

  sum(site: Site, { target }: ast.Summation, count: number, result: Value): void {
    this.emit(site, { type: 'eml:sum', iterator: target.name, count, result: this.values.show(result) });
  }

  defineFunction(site: Site, node: ast.FunctionDefinition, { temperature }: Decoration): void {
    const params = parameterNames(node);
    this.emit(site, { type: 'eml:def', fn: node.name.name, params, temperature, async: node.isAsync });
  }

  defineClass(site: Site, { name, body }: ast.ClassDefinition): void {
    const methods = body.flatMap((member) => (member.kind === 'Function' ? member.name.name : []));
    this.emit(site, { type: 'eml:classdef', name: name.name, methods });
  }

  call(definition: Site, callee: ObservedFunction, args: readonly Value[]): void {
    const { thread } = this;
    const { temperature } = callee.decoration;
    // A generator function returns before it reaches a statement.
    this.reached[thread.depth] = definition;
    // A call from the host has no place of its own.
    const site = thread.traceback(thread.depth - 1)?.site ?? definition;
    this.emit(site, { type: 'eml:call', ...this.describeCall(callee, args), temperature }, thread.depth - 1);
  }

  return(_definition: Site, callee: ObservedFunction, args: readonly Value[], result: Value): void {
    const site = this.reached[this.thread.depth];
    if (callee.decoration.cached)
      this.emit(site, { type: 'eml:cache:miss', ...this.describeCall(callee, args) });
    this.emit(site, { type: 'eml:return', fn: nameOf(callee), value: this.values.show(result) });
  }

  cacheHit(definition: Site, callee: ObservedFunction, args: readonly Value[], result: Value): void {
    const record = { ...this.describeCall(callee, args), result: this.values.show(result) };
    this.emit(this.thread.site ?? definition, { type: 'eml:cache:hit', ...record });
  }

  temporal(event: TemporalEvent): void {
    this.emit(this.thread.site, event);
  }

  private classAttribute(site: Site, target: Stored, value: string, owner: Value | undefined): void {
    if (owner instanceof UserClass && target.kind === 'Attribute')
      this.emit(site, { type: 'eml:assign', target: `${owner.name}.${target.name}`, value });
  }

  private describeCall(callee: ObservedFunction, args: readonly Value[]): { fn: string; args: string[] } {
    return { fn: nameOf(callee), args: shownArguments(callee, args).map((value) => this.values.show(value)) };
  }

  private emit(site: Site | undefined, record: TraceRecord, frames = this.thread.depth): void {
    this.listener(
      Object.assign(record, { place: site && this.placeOf(site), depth: Math.max(0, frames - 1) }),
    );
  }

  /** Frozen, as all the events of one site share it. */
  private placeOf(site: Site): TracebackFrame {
    let place = this.places.get(site);
    if (!place) this.places.set(site, (place = Object.freeze(frameAt(site))));
    return place;
  }
}

function labelOf(target: Stored): string {
  if (target.kind === 'Name') return target.name;
  return 'object' in target && target.object.kind === 'Name' ? `${target.object.name}[…]` : '…[…]';
}
