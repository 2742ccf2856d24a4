/** What a debugger needs to be told of frames and loops. Each function gives the node itself unless the observer asks. */
import type { Span } from '../syntax/source.js';
import type { NodeBuilder, Repeated } from './builder.js';
import type { Collect } from './comprehensions.js';
import type { Execute, Turn } from './nodes.js';
import type { ObservedScope } from './observer.js';

/** `builder` is that of the node's body. */
export function observedScope(builder: NodeBuilder, node: ObservedScope['node']): ObservedScope {
  return { node, resolved: builder.resolved, module: builder.module, classMembers: builder.classMembers };
}

export function reportingFrame(builder: NodeBuilder, node: ObservedScope['node'], body: Execute): Execute {
  const { observer, thread } = builder.run;
  if (!observer?.enter) return body;
  const scope = observedScope(builder, node);
  return (frame) => {
    observer.enter?.(scope, frame, thread.depth);
    const completion = body(frame);
    observer.leave?.(thread.depth);
    return completion;
  };
}

/** The turns of a generator expression, which leaves its frame with the turn that gives a completion. */
export function reportingLazyTurns(
  builder: NodeBuilder,
  node: ObservedScope['node'],
  turns: Repeated<Turn>,
): Repeated<Turn> {
  const { observer, thread } = builder.run;
  if (!observer?.enter) return turns;
  const scope = observedScope(builder, node);
  const turn: Turn = (frame, cursor) => {
    observer.enter?.(scope, frame, thread.depth);
    const completion = turns.next()(frame, cursor);
    if (completion !== undefined) observer.leave?.(thread.depth);
    return completion;
  };
  return { next: () => turn };
}

export function reportingTurn<End>(builder: NodeBuilder, loop: { span: Span }, turn: Turn<End>): Turn<End> {
  const { observer } = builder.run;
  if (!observer?.turn) return turn;
  const site = builder.site(loop);
  return (frame, cursor) => {
    observer.turn?.(site);
    return turn(frame, cursor);
  };
}

export function reportingElement(builder: NodeBuilder, element: { span: Span }, collect: Collect): Collect {
  const { observer } = builder.run;
  if (!observer?.turn) return collect;
  const site = builder.site(element);
  return (frame, collection) => {
    observer.turn?.(site);
    return collect(frame, collection);
  };
}
