/** `raise`, `try` and `with`. */
import { call } from '../runtime/calls/call.js';
import { callMember } from '../runtime/calls/function.js';
import { Instance } from '../runtime/classes/instance.js';
import { runtimeError, typeError } from '../runtime/errors.js';
import { isTruthy } from '../runtime/operations/convert.js';
import type { Thread } from '../runtime/thread.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { EmlException } from '../runtime/values/exception.js';
import { Tuple } from '../runtime/values/tuple.js';
import { Type, typeName } from '../runtime/values/type.js';
import { EmlObject, type Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { reporting } from './control-flow.js';
import type { Completion, Execute, Frame } from './nodes.js';
import { buildUnbind, buildVariable } from './variables.js';

function isExceptionType(value: Value): value is Type {
  return value instanceof Type && value.isSubtypeOf(exceptionTypes.BaseException);
}

export function buildRaise(builder: NodeBuilder, node: ast.Raise): Execute {
  const { thread } = builder;
  const operand = node.exception && builder.expression(node.exception);
  const site = builder.site(node);
  if (!operand) {
    return () => {
      thread.site = site;
      const active = thread.handling;
      if (!active) throw runtimeError('No active exception to reraise');
      // In the handler's own frame, the traceback keeps the line that first raised.
      throw active.traceback?.site.scopeName === site.scopeName ? thread.resume(active) : active;
    };
  }
  // V8 never compiles a function that never returns, so the work is done in one that does.
  const prepare = (frame: Frame): EmlException => {
    const value = operand.read(frame);
    thread.site = site;
    const exception = isExceptionType(value) ? call(thread, value, []) : value;
    if (!(exception instanceof EmlException)) throw typeError('exceptions must derive from BaseException');
    exception.contextIsSettled = false;
    return exception;
  };
  return (frame) => {
    throw prepare(frame);
  };
}

export function buildTry(builder: NodeBuilder, node: ast.Try): Execute {
  const body = builder.block(node.body);
  const handled = node.handlers.length > 0 ? buildHandlers(builder, body, node.handlers) : body;
  return node.finalizer ? buildFinally(builder.thread, handled, builder.block(node.finalizer)) : handled;
}

function buildHandlers(builder: NodeBuilder, body: Execute, nodes: readonly ast.Handler[]): Execute {
  const { thread } = builder;
  const handlers = nodes.map((node) => ({
    catches: buildCatches(builder, node),
    run: buildHandler(builder, node),
  }));
  return (frame) => {
    const { depth, handling } = thread;
    let exception: EmlException;
    try {
      return body(frame);
    } catch (thrown) {
      exception = thread.recover(thrown, depth, handling);
    }
    thread.handling = exception;
    for (const { catches, run } of handlers) {
      if (!catches(frame, exception)) continue;
      const completion = run(frame, exception);
      thread.handling = handling;
      return completion;
    }
    throw thread.resume(exception);
  };
}

function buildCatches(
  builder: NodeBuilder,
  node: ast.Handler,
): (frame: Frame, exception: EmlException) => boolean {
  if (!node.type) return () => true;
  const { thread } = builder;
  const operand = builder.expression(node.type);
  const site = builder.site(node.type);
  return (frame, exception) => {
    const wanted = operand.read(frame);
    if (isExceptionType(wanted)) return exception.is(wanted);
    if (wanted instanceof Tuple && wanted.items.every(isExceptionType)) {
      return wanted.items.some((type) => exception.is(type));
    }
    thread.site = site;
    throw typeError('catching classes that do not inherit from BaseException is not allowed');
  };
}

function buildHandler(
  builder: NodeBuilder,
  node: ast.Handler,
): (frame: Frame, exception: EmlException) => Completion {
  const body = reporting(builder, node, builder.block(node.body));
  if (!node.alias) return (frame) => body(frame);
  const alias = buildVariable(builder, node.alias);
  const unbind = buildUnbind(builder, node.alias);
  return (frame, exception) => {
    alias.write(frame, exception);
    try {
      return body(frame);
    } finally {
      unbind(frame);
    }
  };
}

/** A `return`, `break` or `continue` in the finalizer replaces whatever was under way. */
function buildFinally(thread: Thread, body: Execute, finalizer: Execute): Execute {
  return (frame) => {
    const { depth, handling } = thread;
    let completion: Completion;
    try {
      completion = body(frame);
    } catch (thrown) {
      const exception = thread.recover(thrown, depth, handling);
      thread.handling = exception;
      completion = finalizer(frame);
      thread.handling = handling;
      if (completion === undefined) throw thread.resume(exception);
      return completion;
    }
    const replacement = finalizer(frame);
    return replacement === undefined ? completion : replacement;
  };
}

const tracebackType = new Type('traceback');

/** The third argument of `__exit__`. A program can tell it from `None`, and no more. */
class OpaqueTraceback extends EmlObject {
  get type(): Type {
    return tracebackType;
  }
}

function contextMethod(manager: Value, name: '__enter__' | '__exit__'): Value {
  const method = manager instanceof Instance ? manager.special(name) : undefined;
  if (method !== undefined) return method;
  const isAsync =
    manager instanceof Instance &&
    ['__aenter__', '__aexit__'].every((each) => manager.special(each) !== undefined);
  throw typeError(
    `'${typeName(manager)}' object does not support the context manager protocol (missed ${name} method)` +
      (isAsync
        ? " but it supports the asynchronous context manager protocol. Did you mean to use 'async with'?"
        : ''),
  );
}

export function buildWith(builder: NodeBuilder, node: ast.With): Execute {
  const { thread } = builder;
  const operand = builder.expression(node.manager);
  const alias = node.alias && buildVariable(builder, node.alias as ast.Name);
  const body = builder.block(node.body);
  const site = builder.site(node.manager);
  return (frame) => {
    const manager = operand.read(frame);
    thread.site = site;
    const exit = contextMethod(manager, '__exit__');
    const entered = callMember(thread, contextMethod(manager, '__enter__'), manager, []);
    alias?.write(frame, entered);
    const { depth, handling } = thread;
    let completion: Completion;
    try {
      completion = body(frame);
    } catch (thrown) {
      const exception = thread.recover(thrown, depth, handling);
      thread.site = site;
      thread.handling = exception;
      const verdict = callMember(thread, exit, manager, [exception.type, exception, new OpaqueTraceback()]);
      const isSuppressed = isTruthy(thread, verdict);
      thread.handling = handling;
      if (isSuppressed) return undefined;
      throw thread.resume(exception);
    }
    thread.site = site;
    callMember(thread, exit, manager, [null, null, null]);
    return completion;
  };
}
