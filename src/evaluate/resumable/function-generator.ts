import type { Site } from '../../runtime/site.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { EmlGenerator } from '../../runtime/values/generator.js';
import type { Value, ValueIterator } from '../../runtime/values/value.js';
import type { Completion, Frame } from '../nodes.js';
import type { ResumableBody } from './builder.js';
import { performResumably } from './calling.js';
import { PAUSED, Strand, type Pausing, type Scheduler, type YieldPoint } from './scheduler.js';

/** What a function with a `yield` returns: its frame, and a strand that runs its body. */
export class FunctionGenerator extends EmlGenerator {
  private readonly strand: Strand;
  /** The exception that its own handler was handling when it last yielded. */
  private handling: EmlException | undefined = undefined;
  private pausedAt: YieldPoint | undefined = undefined;

  constructor(
    private readonly scheduler: Scheduler,
    info: EmlGenerator['info'],
    body: ResumableBody,
    frame: Frame,
  ) {
    super(scheduler.thread, info);
    this.strand = new Strand(() => {
      const node = body.nodes.next();
      body.plan.fit(frame);
      return node(frame);
    });
  }

  resume(sent: Value, thrown: EmlException | undefined): Value | undefined {
    return this.advance(sent, thrown, false) as Value | undefined;
  }

  override hasCleanup(): boolean {
    return this.strand.isGuarded;
  }

  /** As `resume`. With `mayWait`, a wait in the generator pauses its caller too. */
  advance(sent: Value, thrown: EmlException | undefined, mayWait: boolean): Pausing<Value | undefined> {
    if (!this.wake(sent, thrown)) return undefined;
    const { thread, pausedAt } = this;
    const { base } = this.strand;
    const { site } = thread;
    base.depth = thread.depth;
    base.handling = thread.handling;
    try {
      thread.enterAt(site);
    } catch (failure) {
      throw this.failed(failure, base.depth, base.handling);
    }
    thread.handling = this.handling ?? base.handling;
    if (thrown === undefined) return this.run(pausedAt?.isStatement ? undefined : sent, false, mayWait, site);
    if (this.handling) thrown.contextIsSettled = false;
    if (pausedAt) thread.site = pausedAt.site;
    return this.run(thrown, true, mayWait, site);
  }

  private run(
    input: unknown,
    isThrown: boolean,
    mayWait: boolean,
    site: Site | undefined,
  ): Pausing<Value | undefined> {
    const { thread, scheduler, strand } = this;
    const { base } = strand;
    let outcome: Pausing<Completion>;
    try {
      outcome = scheduler.run(strand, mayWait, input, isThrown) as Pausing<Completion>;
    } catch (failure) {
      throw this.failed(failure, base.depth, base.handling);
    }
    const { yielded } = scheduler;
    if (outcome === PAUSED && yielded === undefined) return this.runLater(site);
    this.pausedAt = scheduler.yieldedAt;
    scheduler.yielded = scheduler.yieldedAt = undefined;
    this.handling = strand.openHandlers > 0 ? thread.handling : undefined;
    thread.handling = base.handling;
    thread.leaveTo(site);
    return yielded === undefined
      ? this.returned((outcome as Value | undefined) ?? null)
      : this.yielded(yielded);
  }

  private runLater(site: Site | undefined): typeof PAUSED {
    return this.scheduler.pause(
      (result) => this.run(result, false, true, site),
      (thrown) => this.run(thrown, true, true, site),
    );
  }
}

/** The next item of any iterator, in such a way that a wait can pass if the iterator allows it. */
export function nextResumably(scheduler: Scheduler, iterator: ValueIterator): Pausing<Value | undefined> {
  if (iterator instanceof FunctionGenerator) return iterator.advance(null, undefined, scheduler.mayWait);
  return iterator.waitingNext && scheduler.mayWait
    ? performResumably(scheduler, iterator.waitingNext())
    : iterator.next();
}
