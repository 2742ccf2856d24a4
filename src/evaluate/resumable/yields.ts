/** `yield` and `yield from`. */
import { call } from '../../runtime/calls/call.js';
import { findAttribute, getAttribute } from '../../runtime/operations/attributes.js';
import { iterate } from '../../runtime/operations/iterate.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import type { Value, ValueIterator } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import type { Frame } from '../nodes.js';
import type { ResumableBuilder } from './builder.js';
import { FunctionGenerator, nextResumably } from './function-generator.js';
import { PAUSED, type Pausing, type Resumable, type Scheduler, type YieldPoint } from './scheduler.js';
import { andThen } from './spilling.js';

/** It always pauses. Its generator later gives the result: what is sent, or for a whole statement, nothing. */
export function resumableYield(
  builder: ResumableBuilder,
  node: ast.Yield,
  isStatement = false,
): Resumable<never> {
  const { scheduler, plain } = builder;
  const point: YieldPoint = { site: plain.site(node), isStatement };
  const handOut = (_frame: Frame, item: Value): typeof PAUSED => {
    scheduler.yielded = item;
    scheduler.yieldedAt = point;
    return PAUSED;
  };
  const value = node.value ? builder.expression(node.value) : () => null;
  return (frame) => {
    const item = value(frame);
    return item === PAUSED ? scheduler.pauseWith(handOut, frame, undefined) : handOut(frame, item);
  };
}

export function resumableYieldFrom(builder: ResumableBuilder, node: ast.YieldFrom): Resumable<Value> {
  const { scheduler, plain } = builder;
  const site = plain.site(node);
  return andThen(scheduler, builder.expression(node.value), (_frame, source) => {
    plain.thread.site = site;
    return new Delegation(scheduler, site, iterate(plain.thread, source)).send(null);
  });
}

/** One run of a `yield from`. It passes the items out, and what is sent or thrown in. */
class Delegation {
  private readonly thread: Thread;
  /** From the `StopIteration` of a method of the program's own. */
  private result: Value | undefined = undefined;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly site: Site,
    private readonly iterator: ValueIterator,
  ) {
    this.thread = scheduler.thread;
  }

  readonly send = (sent: Value): Pausing<Value> => {
    const { scheduler, iterator } = this;
    this.thread.site = this.site;
    if (iterator instanceof FunctionGenerator)
      return scheduler.after(iterator.advance(sent, undefined, scheduler.mayWait), this.passOut);
    if (sent !== null) return this.passOut(this.callMethod('send', [sent]));
    if (iterator.asValue() !== iterator) return this.passOut(this.callMethod('__next__', []));
    return scheduler.after(nextResumably(scheduler, iterator), this.passOut);
  };

  private readonly passOut = (item: Value | undefined): Pausing<Value> => {
    if (item === undefined) return this.result ?? this.iterator.takeResult();
    this.scheduler.yielded = item;
    return this.scheduler.pause(this.send, this.throwIn);
  };

  /** The iterator gets the exception straight from the caller, without what this generator is handling. */
  private readonly throwIn = (thrown: unknown): Pausing<Value> => {
    const { thread, scheduler } = this;
    thread.site = this.site;
    if (!(thrown instanceof EmlException)) throw thrown;
    const mark = scheduler.mark();
    thread.handling = scheduler.at({ ...mark, handling: undefined }).handling;
    return scheduler.guard(
      () => this.forward(thrown),
      (item) => {
        thread.handling = scheduler.at(mark).handling;
        return this.passOut(item);
      },
      (failure) => {
        const exception = scheduler.recover(failure, mark);
        if (mark.handling) exception.contextIsSettled = false;
        if (exception.is(exceptionTypes.StopIteration)) return getAttribute(thread, exception, 'value');
        throw thread.resume(exception);
      },
    );
  };

  private forward(thrown: EmlException): Pausing<Value | undefined> {
    const { thread, scheduler, iterator } = this;
    if (thrown.is(exceptionTypes.GeneratorExit)) {
      if (this.has('close')) call(thread, getAttribute(thread, iterator.asValue(), 'close'), []);
      throw thrown;
    }
    thrown.contextIsSettled = true;
    if (iterator instanceof FunctionGenerator) return iterator.advance(null, thrown, scheduler.mayWait);
    if (!this.has('throw')) throw thrown;
    return this.callMethod('throw', [thrown]);
  }

  private has(name: string): boolean {
    return findAttribute(this.thread, this.iterator.asValue(), name) !== undefined;
  }

  /** Gives `undefined` if the method ends the iteration. */
  private callMethod(name: string, args: Value[]): Value | undefined {
    const { thread } = this;
    return thread.attempt<Value | undefined>(
      () => call(thread, getAttribute(thread, this.iterator.asValue(), name), args),
      exceptionTypes.StopIteration,
      (stop) => void (this.result = getAttribute(thread, stop, 'value')),
    );
  }
}
