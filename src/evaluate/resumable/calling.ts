/** Making a call that a wait can pass through. Any other target gets the plain call, in which nothing pauses. */
import { callWithKeywords } from '../../runtime/calls/call.js';
import { BoundMethod } from '../../runtime/calls/function.js';
import { CallRequest, type WaitingProcedure, type WaitRequest } from '../../runtime/calls/procedure.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import type { Completion, Frame } from '../nodes.js';
import { PlainFunction } from '../plain-function.js';
import { PAUSED, type Pausing, type Scheduler } from './scheduler.js';

/** Whether a call of this value has a form of its own here. */
export function mayWaitIn(callee: Value): boolean {
  if (callee instanceof PlainFunction) return callee.code.waitingBody() !== undefined;
  return callee instanceof BoundMethod || (isObject(callee) && callee.waitingCall !== undefined);
}

export function callResumably(scheduler: Scheduler, { callee, args, keywords }: CallRequest): Pausing<Value> {
  const { thread } = scheduler;
  if (scheduler.mayWait && isObject(callee)) {
    if (callee instanceof BoundMethod)
      return callResumably(scheduler, new CallRequest(callee.method, [callee.self, ...args], keywords));
    if (callee instanceof PlainFunction)
      return enterResumably(scheduler, callee, callee.frameFor(thread, args, keywords), thread.site);
    const procedure = callee.waitingCall?.(thread, args, keywords);
    if (procedure) return performResumably(scheduler, procedure);
  }
  return callWithKeywords(thread, callee, args, keywords);
}

/** As `PlainFunction.enter`. */
export function enterResumably(
  scheduler: Scheduler,
  target: PlainFunction,
  frame: Frame,
  site: Site | undefined,
): Pausing<Value> {
  const { thread } = scheduler;
  const body = target.code.waitingBody();
  if (body === undefined) return target.enter(thread, frame, site);
  if (scheduler.needsBreak) return enterLater(scheduler, target, frame, site);
  target.addCaptures(frame);
  thread.enterAt(site);
  const node = body.nodes.next();
  body.plan.fit(frame);
  const completion = node(frame);
  return completion === PAUSED ? leaveLater(scheduler, site) : leave(thread, site, completion);
}

function leave(thread: Thread, site: Site | undefined, completion: Completion): Value {
  thread.leaveTo(site);
  return completion === undefined ? null : (completion as Value);
}

function enterLater(
  scheduler: Scheduler,
  target: PlainFunction,
  frame: Frame,
  site: Site | undefined,
): typeof PAUSED {
  scheduler.thread.site = site;
  return scheduler.pause(() => enterResumably(scheduler, target, frame, site));
}

function leaveLater(scheduler: Scheduler, site: Site | undefined): typeof PAUSED {
  return scheduler.pause((completion: Completion) => leave(scheduler.thread, site, completion));
}

/** As `perform`. */
export function performResumably<Result>(
  scheduler: Scheduler,
  procedure: WaitingProcedure<Result>,
): Pausing<Result> {
  return proceed(scheduler, procedure, procedure.next(null));
}

function proceed<Result>(
  scheduler: Scheduler,
  procedure: WaitingProcedure<Result>,
  first: IteratorResult<CallRequest | WaitRequest, Result>,
): Pausing<Result> {
  let step = first;
  while (!step.done) {
    let result: Pausing<Value> = PAUSED;
    try {
      if (step.value instanceof CallRequest) result = callResumably(scheduler, step.value);
      else scheduler.awaited = step.value;
    } catch (thrown) {
      step = procedure.throw(thrown);
      continue;
    }
    if (result === PAUSED) return proceedLater(scheduler, procedure);
    step = procedure.next(result);
  }
  return step.value;
}

function proceedLater<Result>(scheduler: Scheduler, procedure: WaitingProcedure<Result>): typeof PAUSED {
  return scheduler.pause(
    (result: Value) => proceed(scheduler, procedure, procedure.next(result)),
    (thrown) => proceed(scheduler, procedure, procedure.throw(thrown)),
  );
}
