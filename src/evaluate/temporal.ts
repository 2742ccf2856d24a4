/** Temporal loops. The projection's preamble defines the same behaviour in Python, and the two must agree. */
import type { Decoration } from '../resolve/resolved.js';
import { writtenInPython } from '../runtime/calls/arity.js';
import { Builtin } from '../runtime/calls/builtin.js';
import { call } from '../runtime/calls/call.js';
import { isCallable } from '../runtime/calls/callable.js';
import { ProgramFunction } from '../runtime/calls/function.js';
import { Float } from '../runtime/numbers/float.js';
import { equals, holds } from '../runtime/operations/compare.js';
import { isTruthy, toFloat } from '../runtime/operations/convert.js';
import { binary } from '../runtime/operations/operators.js';
import type { Thread } from '../runtime/thread.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { EmlException } from '../runtime/values/exception.js';
import type { Module } from '../runtime/values/module.js';
import { isStr, textOf } from '../runtime/values/text.js';
import { Type } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { awaitValue, Coroutine } from './coroutines.js';
import { Constant, type Frame, type Operand } from './nodes.js';
import type { Observer } from './observer.js';

const DEFAULT_MAX_WAIT = 3600;
const DEFAULT_CHECK_INTERVAL = 60;
/** For a check interval that is not positive. */
const SHORTEST_INTERVAL = 0.05;

interface Settings {
  readonly maxWait: Value;
  readonly checkInterval: Value;
  readonly timeoutAction: Value;
}

interface Loop {
  readonly deadline: number;
  readonly checkInterval: Value;
}

class TimeoutType extends Type {
  override call(_thread: Thread, args: Value[]): Value {
    return new EmlException(this, args);
  }
}

const timeoutType = new TimeoutType('TemporalTimeout', {
  base: exceptionTypes.Exception,
  moduleName: '__main__',
});

/** The temporal loops that are under way in one run. */
export class TemporalLoops {
  private readonly loops: Loop[] = [];

  constructor(
    private readonly thread: Thread,
    private readonly observer: Observer | undefined,
  ) {}

  abandon(): void {
    this.loops.length = 0;
  }

  provideTo({ globals }: Module): void {
    const run = (target: Value, ...args: Value[]): Value =>
      awaitValue(this.thread, call(this.thread, target, args));
    const wait = (condition: Value, name: Value = 'condition'): Value =>
      new Coroutine('temporal_wait', () => this.wait(condition, name));
    globals.set(
      'run_temporal',
      new Builtin('run_temporal', 'run_temporal', [run, 1, Infinity, writtenInPython(['function'])]),
    );
    globals.set(
      'temporal_wait',
      new Builtin('temporal_wait', 'temporal_wait', [wait, 1, 2, writtenInPython(['condition'])]),
    );
    globals.set('TemporalTimeout', timeoutType);
  }

  /** Awaits `target(args)` under a deadline. */
  run(target: ProgramFunction, args: Value[], settings: Settings): Value {
    const { thread, observer } = this;
    const fn = target.info.name;
    this.loops.push(this.loopFromNow(settings.maxWait, settings.checkInterval));
    observer?.temporal?.({ type: 'eml:temporal:start', fn });
    try {
      const result = thread.attempt(
        () => awaitValue(thread, target.call(thread, args)),
        timeoutType,
        (timeout) => {
          if (equals(thread, settings.timeoutAction, 'return')) return null;
          throw thread.resume(timeout);
        },
      );
      observer?.temporal?.({ type: 'eml:temporal:done', fn });
      return result;
    } finally {
      this.loops.pop();
    }
  }

  private loopFromNow(maxWait: Value, checkInterval: Value): Loop {
    const { thread } = this;
    const deadline = binary(thread, '+', new Float(thread.host.clock.monotonic()), maxWait);
    return { deadline: toFloat(thread, deadline), checkInterval };
  }

  private wait(condition: Value, name: Value): true {
    const { thread, observer } = this;
    const { deadline, checkInterval } =
      this.loops.at(-1) ?? this.loopFromNow(DEFAULT_MAX_WAIT, DEFAULT_CHECK_INTERVAL);
    const label = isStr(name) ? textOf(name) : 'condition';
    let polls = 1;
    for (; !isTruthy(thread, isCallable(condition) ? call(thread, condition, []) : condition); polls++) {
      thread.step();
      const remaining = deadline - thread.host.clock.monotonic();
      if (remaining <= 0) {
        observer?.temporal?.({ type: 'eml:temporal:timeout', name: label, polls });
        throw new EmlException(timeoutType, [name]);
      }
      const interval = holds(thread, '>', checkInterval, 0)
        ? toFloat(thread, checkInterval)
        : SHORTEST_INTERVAL;
      const seconds = remaining < interval ? remaining : interval;
      observer?.temporal?.({ type: 'eml:temporal:wait', name: label, polls, seconds });
      thread.sleep(seconds);
    }
    observer?.temporal?.({ type: 'eml:temporal:resolved', name: label, polls });
    return true;
  }
}

class TemporalFunction extends ProgramFunction {
  constructor(
    private readonly wrapped: ProgramFunction,
    private readonly loops: TemporalLoops,
    private readonly settings: Settings,
  ) {
    super(wrapped.info);
  }

  override call(_thread: Thread, args: Value[]): Value {
    return new Coroutine(this.info.qualifiedName, () => this.loops.run(this.wrapped, args, this.settings));
  }
}

export function buildTemporalDecorator(
  builder: NodeBuilder,
  given: NonNullable<Decoration['temporal']>,
): (frame: Frame, wrapped: ProgramFunction) => ProgramFunction {
  const setting = (node: ast.Expression | undefined, fallback: Value): Operand =>
    node ? builder.expression(node) : new Constant(fallback);
  const maxWait = setting(given.maxWait, DEFAULT_MAX_WAIT);
  const checkInterval = setting(given.checkInterval, DEFAULT_CHECK_INTERVAL);
  const timeoutAction = setting(given.timeoutAction, 'raise');
  return (frame, wrapped) =>
    new TemporalFunction(wrapped, builder.run.temporalLoops, {
      maxWait: maxWait.read(frame),
      checkInterval: checkInterval.read(frame),
      timeoutAction: timeoutAction.read(frame),
    });
}
