/**
 * Library code that a wait can pass through. A procedure does not make its calls: it yields each, and is resumed
 * with the result or has the failure thrown into it. So one text serves both `run` and `runAsync`.
 */
import type { Thread } from '../thread.js';
import type { Value } from '../values/value.js';
import { callWithKeywords } from './call.js';
import { NO_KEYWORDS, type Keywords } from './parameters.js';

export class CallRequest {
  constructor(
    readonly callee: Value,
    readonly args: Value[] = [],
    readonly keywords: Keywords = NO_KEYWORDS,
  ) {}
}

/** The procedure is resumed once the promise has settled. */
export class WaitRequest {
  /** Waiting for a person is not the program's time, and so is not `timed`. */
  constructor(
    readonly promise: PromiseLike<unknown>,
    readonly timed: boolean,
  ) {}
}

export type Procedure<Result = Value> = Generator<CallRequest, Result, Value>;

/** One that may also wait itself, and so runs only where a wait can pass. */
export type WaitingProcedure<Result = Value> = Generator<CallRequest | WaitRequest, Result, Value>;

/** The procedure of a single call. */
export function* calling(request: CallRequest): Procedure {
  return yield request;
}

/** Runs a procedure to its end, with ordinary calls. */
export function perform<Result>(thread: Thread, procedure: Procedure<Result>): Result {
  let step = procedure.next(null);
  while (!step.done) {
    const { callee, args, keywords } = step.value;
    let result: Value;
    try {
      result = callWithKeywords(thread, callee, args, keywords);
    } catch (thrown) {
      step = procedure.throw(thrown);
      continue;
    }
    step = procedure.next(result);
  }
  return step.value;
}

/** `await promise`, for a procedure: `const line = yield* waitFor(promise, false)`. */
export function* waitFor<Result>(promise: PromiseLike<Result>, timed: boolean): WaitingProcedure<Result> {
  return (yield new WaitRequest(promise, timed)) as Result;
}
