/** Temporal loops. The projection's preamble defines the same behaviour in Python, and the two must agree. */
import { sleepFunction } from '../library/core/sleep.js';
import type { Decoration } from '../resolve/resolved.js';
import { writtenInPython } from '../runtime/calls/arity.js';
import { Builtin } from '../runtime/calls/builtin.js';
import { isCallable } from '../runtime/calls/callable.js';
import { inPython } from '../runtime/calls/declared.js';
import { ProgramFunction } from '../runtime/calls/function.js';
import { NO_KEYWORDS, type Keywords } from '../runtime/calls/parameters.js';
import { CallRequest, perform, type Procedure } from '../runtime/calls/procedure.js';
import { WaitingBuiltin } from '../runtime/calls/waiting-builtin.js';
import { unsupported } from '../runtime/halt.js';
import { Float } from '../runtime/numbers/float.js';
import { equals, holds } from '../runtime/operations/compare.js';
import { isTruthy, toFloat } from '../runtime/operations/convert.js';
import { binary } from '../runtime/operations/operators.js';
import type { Thread } from '../runtime/thread.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { EmlException } from '../runtime/values/exception.js';
import type { Module } from '../runtime/values/module.js';
import { isStr, textOf } from '../runtime/values/text.js';
import { Type, typeName } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { awaiting, Coroutine } from './coroutines.js';
import { Constant, type Node, type Operand } from './nodes.js';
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
  /** The wait that last ran out. Every `timeout` event has these fields, that of a function too. */
  private lastTimeout = { name: 'condition', polls: 0 };

  constructor(
    private readonly thread: Thread,
    private readonly observer: Observer | undefined,
  ) {}

  provideTo({ globals }: Module): void {
    const { thread } = this;
    const running = function* (target: Value, ...args: Value[]): Procedure {
      return yield* awaiting(thread, yield new CallRequest(target, args));
    };
    const run = (target: Value, ...args: Value[]): Value => perform(thread, running(target, ...args));
    const wait = (condition: Value, name: Value = 'condition'): Value =>
      new Coroutine('temporal_wait', this.wait(condition, name));
    globals.set(
      'run_temporal',
      new WaitingBuiltin(
        'run_temporal',
        'run_temporal',
        [run, 1, Infinity, writtenInPython(['function'])],
        running,
      ),
    );
    globals.set(
      'temporal_wait',
      new Builtin('temporal_wait', 'temporal_wait', inPython(wait, 'condition, name=')),
    );
    globals.set('TemporalTimeout', timeoutType);
  }

  /** Awaits the result of the call under a deadline. */
  *run(request: CallRequest, fn: string, settings: Settings): Procedure {
    const { thread, observer } = this;
    const { depth, handling } = thread;
    const loop = this.loopFromNow(settings.maxWait, settings.checkInterval);
    this.loops.push(loop);
    observer?.temporal?.({
      type: 'eml:temporal:start',
      fn,
      max_wait: plainNumber(settings.maxWait),
      check_interval: plainNumber(settings.checkInterval),
    });
    let result: Value;
    try {
      result = yield* awaiting(thread, yield request);
    } catch (thrown) {
      const timeout = thread.recoverOnly(timeoutType, thrown, depth, handling);
      observer?.temporal?.({ type: 'eml:temporal:timeout', fn, ok: false, ...this.lastTimeout });
      if (!equals(thread, settings.timeoutAction, 'return')) throw thread.resume(timeout);
      return null;
    } finally {
      this.loops.splice(this.loops.lastIndexOf(loop), 1);
    }
    observer?.temporal?.({ type: 'eml:temporal:done', fn, ok: true });
    return result;
  }

  private loopFromNow(maxWait: Value, checkInterval: Value): Loop {
    const { thread } = this;
    const deadline = binary(thread, '+', new Float(thread.host.clock.monotonic()), maxWait);
    return { deadline: toFloat(thread, deadline), checkInterval };
  }

  private *wait(condition: Value, name: Value): Procedure {
    const { thread, observer } = this;
    const { deadline, checkInterval } =
      this.loops.at(-1) ?? this.loopFromNow(DEFAULT_MAX_WAIT, DEFAULT_CHECK_INTERVAL);
    const label = isStr(name) ? textOf(name) : 'condition';
    let polls = 1;
    for (; !isTruthy(thread, isCallable(condition) ? yield new CallRequest(condition) : condition); polls++) {
      thread.step();
      const remaining = deadline - thread.host.clock.monotonic();
      if (remaining <= 0) {
        observer?.temporal?.({ type: 'eml:temporal:timeout', name: label, ok: false, polls });
        this.lastTimeout = { name: label, polls };
        throw new EmlException(timeoutType, [name]);
      }
      const interval = holds(thread, '>', checkInterval, 0)
        ? toFloat(thread, checkInterval)
        : SHORTEST_INTERVAL;
      const seconds = remaining < interval ? remaining : interval;
      observer?.temporal?.({
        type: 'eml:temporal:wait',
        name: label,
        check_interval: plainNumber(checkInterval),
        polls,
        seconds,
      });
      yield new CallRequest(sleepFunction, [new Float(seconds)]);
    }
    observer?.temporal?.({ type: 'eml:temporal:resolved', name: label, ok: true, polls });
    return true;
  }
}

/** Converting anything else could run the program's code, which watching must not. */
function plainNumber(value: Value): number | null {
  if (value instanceof Float) return value.value;
  return ['number', 'bigint', 'boolean'].includes(typeof value) ? Number(value) : null;
}

class TemporalFunction extends ProgramFunction {
  constructor(
    private readonly wrapped: ProgramFunction,
    private readonly loops: TemporalLoops,
    private readonly settings: Settings,
  ) {
    super(wrapped.info);
  }

  override call(thread: Thread, args: Value[]): Value {
    return this.callWithKeywords(thread, args, NO_KEYWORDS);
  }

  override callWithKeywords(_thread: Thread, args: Value[], keywords: Keywords): Value {
    const { name, qualifiedName } = this.info;
    const request = new CallRequest(this.wrapped, args, keywords);
    return new Coroutine(qualifiedName, this.loops.run(request, name, this.settings));
  }
}

export function buildTemporalDecorator(
  builder: NodeBuilder,
  given: NonNullable<Decoration['temporal']>,
): Node<(wrapped: Value) => Value> {
  const setting = (node: ast.Expression | undefined, fallback: Value): Operand =>
    node ? builder.expression(node) : new Constant(fallback);
  const maxWait = setting(given.maxWait, DEFAULT_MAX_WAIT);
  const checkInterval = setting(given.checkInterval, DEFAULT_CHECK_INTERVAL);
  const timeoutAction = setting(given.timeoutAction, 'raise');
  return (frame) => {
    const settings = {
      maxWait: maxWait.read(frame),
      checkInterval: checkInterval.read(frame),
      timeoutAction: timeoutAction.read(frame),
    };
    return (wrapped) => {
      if (!(wrapped instanceof ProgramFunction))
        throw unsupported(`'@temporal_loop' on a '${typeName(wrapped)}'`);
      return new TemporalFunction(wrapped, builder.run.temporalLoops, settings);
    };
  };
}
