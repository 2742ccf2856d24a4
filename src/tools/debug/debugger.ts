/** One run of a program that can be stopped. It stays stopped for as long as its host does not return. */
import { EmlError } from '../../embed/error.js';
import { formatError } from '../../embed/format-error.js';
import { Interpreter, type Setup } from '../../embed/interpreter.js';
import type { InterpreterOptions } from '../../embed/options.js';
import type { Observer } from '../../evaluate/observer.js';
import type { Executable } from '../../resolve/executable.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { EmlException } from '../../runtime/values/exception.js';
import { Breakpoints, type BreakpointHost } from './breakpoints.js';
import { CallStack, type StackFrame } from './call-stack.js';
import { Evaluation } from './evaluation.js';
import { Inspection } from './inspection.js';
import type { Step, Stop } from './types.js';

export interface DebugHost extends BreakpointHost {
  /** Called often while the program runs. Here the host may change the breakpoints, or ask for a pause. */
  attend(): void;
  /** Returns when the program is to go on: by one step, or else to the next breakpoint. */
  stopped(stop: Stop): Step | undefined;
}

export class Debugger {
  readonly breakpoints: Breakpoints;
  /** Of the frames at the stop that is under way. */
  readonly inspection: Inspection;
  readonly evaluation: Evaluation;
  /** Whether it stops where an exception or something unsupported ends the program. */
  stopsAtFailure = true;
  private readonly interpreter: Interpreter;
  private readonly thread: Thread;
  private readonly stack = new CallStack();
  /** A step ends in a frame at most as deep as `within`, or when one at most as deep as `from` leaves. */
  private step: { readonly within: number; readonly from: number } | undefined;
  private wanted: 'entry' | 'pause' | undefined;

  constructor(
    options: InterpreterOptions,
    setup: Setup,
    private readonly host: DebugHost,
  ) {
    const takeInterrupt = (): false => {
      this.checkIn();
      return false;
    };
    // Optimised code may skip a call's frame.
    this.interpreter = new Interpreter(
      { ...options, warmUp: 'never' },
      { ...setup, takeInterrupt, observer: this.observer() },
    );
    this.thread = this.interpreter.execution.thread;
    this.evaluation = new Evaluation(this.interpreter);
    this.breakpoints = new Breakpoints(this.thread, this.evaluation, host);
    this.inspection = new Inspection(this.thread, this.evaluation);
  }

  /** Gives what ended the program early, if anything did. */
  run(program: Executable): EmlError | undefined {
    try {
      return void this.interpreter.run(program);
    } catch (error) {
      if (!(error instanceof EmlError)) throw error;
      if (this.stopsAtFailure && error.exitCode === undefined) this.stopAtFailure(error);
      return error;
    }
  }

  /** Has the program stop as soon as it can. */
  pause(reason: 'entry' | 'pause' = 'pause'): void {
    this.wanted = reason;
  }

  /** Lets the program pause inside a builtin. The thread calls it at each poll, and the host may during a wait. */
  checkIn(): void {
    if (this.evaluation.isRunning) return this.evaluation.checkTime();
    this.host.attend();
    if (this.wanted && this.thread.depth > 0) this.stop({ reason: this.wanted }, this.frames());
  }

  private observer(): Observer {
    return {
      enter: (scope, frame, depth) => this.stack.enter(scope, frame, depth),
      traceback: (link, depth) => this.stack.link(link, depth),
      reach: (site) => this.arrive(site, site),
      turn: (site) => this.arrive(site, undefined),
      leave: (depth) => this.leave(depth),
    };
  }

  private arrive(site: Site, reached: Site | undefined): void {
    if (this.evaluation.isRunning) return;
    const { depth } = this.thread;
    const activation = this.stack.at(depth);
    // A loop's first turn is no second stop on its line, nor is a statement that an extension made of the last.
    const isRepeat = activation.reached?.span.start === site.span.start;
    activation.reached = reached;
    if (isRepeat) return;
    this.host.attend();
    const breakpoints = this.breakpoints.at(site);
    const hasStepped = depth <= (this.step?.within ?? 0);
    if (breakpoints.length === 0 && !hasStepped && !this.wanted) return;
    const frame = { ...activation, site };
    const breakpointIds = breakpoints
      .filter((each) => this.breakpoints.stops(each, frame))
      .map(({ id }) => id);
    const reason = breakpointIds.length > 0 ? 'breakpoint' : (this.wanted ?? (hasStepped && 'step'));
    if (reason) this.stop({ reason, breakpointIds }, this.frames().with(-1, frame));
  }

  /** A step past the end of a frame ends in its caller, in the middle of the calling statement. */
  private leave(depth: number): void {
    if (this.evaluation.isRunning || depth === 1 || depth > (this.step?.from ?? 0)) return;
    this.stop({ reason: 'step' }, this.frames().slice(0, depth - 1));
  }

  private stopAtFailure(error: EmlError): void {
    const thrown = this.interpreter.execution.origins.get(error);
    const traceback = thrown instanceof EmlException ? thrown.traceback : this.stack.lastTraceback;
    const { type, message } = error.exception ?? { type: error.kind, message: error.message };
    const failure = { type, message, report: formatError(error) };
    this.stop({ reason: 'exception', failure }, this.stack.framesOf(traceback));
  }

  private frames(): StackFrame[] {
    return this.stack.framesOf(this.thread.traceback(1));
  }

  private stop(stop: Stop, frames: readonly StackFrame[]): void {
    this.inspection.show(frames);
    const step = this.host.stopped(stop);
    this.inspection.show([]);
    const from = frames.length;
    this.step = step && { from, within: { in: Infinity, over: from, out: from - 1 }[step] };
    this.wanted = undefined;
  }
}
