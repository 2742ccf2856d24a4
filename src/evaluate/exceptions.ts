/** `raise` and `try`. */
import { runtimeError, typeError } from '../runtime/errors.js';
import { exceptionFrom, isExceptionType, setCause } from '../runtime/operations/raise.js';
import type { Thread } from '../runtime/thread.js';
import type { EmlException } from '../runtime/values/exception.js';
import { Tuple } from '../runtime/values/tuple.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { reporting } from './control-flow.js';
import type { Completion, Destination, Execute, Frame, Node } from './nodes.js';
import { buildUnbind, buildVariable } from './variables.js';

export function buildRaise(builder: NodeBuilder, node: ast.Raise): Execute {
  const { thread } = builder;
  const operand = node.exception && builder.expression(node.exception);
  const causeOperand = node.cause && builder.expression(node.cause);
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
    const cause = causeOperand?.read(frame);
    thread.site = site;
    const exception = exceptionFrom(thread, value);
    if (cause !== undefined) setCause(thread, exception, cause);
    exception.contextIsSettled = false;
    return exception;
  };
  return (frame) => {
    throw prepare(frame);
  };
}

export function buildTry(builder: NodeBuilder, node: ast.Try): Execute {
  const body = builder.block(node.body);
  const handled = node.handlers.length > 0 ? buildHandlers(builder, body, node) : body;
  return node.finalizer ? buildFinally(builder.thread, handled, builder.block(node.finalizer)) : handled;
}

function buildHandlers(builder: NodeBuilder, body: Execute, node: ast.Try): Execute {
  const { thread } = builder;
  const handlers = node.handlers.map((handler) => ({
    catches: buildCatches(builder, handler),
    alias: buildAlias(builder, handler),
    run: reporting(builder, handler, builder.block(handler.body)),
  }));
  const otherwise = node.otherwise && builder.block(node.otherwise);
  const handle = (frame: Frame, exception: EmlException, outer: EmlException | undefined): Completion => {
    thread.handling = exception;
    const handler = handlers.find(({ catches }) => catches(frame, exception));
    if (!handler) throw thread.resume(exception);
    handler.alias?.write(frame, exception);
    let completion: Completion;
    try {
      completion = handler.run(frame);
    } finally {
      handler.alias?.unbind(frame);
    }
    thread.handling = outer;
    return completion;
  };
  return (frame) => {
    const { depth, handling } = thread;
    let completion: Completion;
    try {
      completion = body(frame);
    } catch (thrown) {
      return handle(frame, thread.recover(thrown, depth, handling), handling);
    }
    return completion === undefined ? otherwise?.(frame) : completion;
  };
}

export function buildCatches(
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

/** The variable of `except ... as name`, which is unbound when the handler ends. */
export interface Alias extends Destination {
  readonly unbind: Node<void>;
}

export function buildAlias(builder: NodeBuilder, { alias }: ast.Handler): Alias | undefined {
  if (!alias) return undefined;
  const variable = buildVariable(builder, alias);
  return { write: (frame, value) => variable.write(frame, value), unbind: buildUnbind(builder, alias) };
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
