import { CallRequest, perform, type Procedure } from '../runtime/calls/procedure.js';
import { contextMethods, type ContextMethods } from '../runtime/operations/context.js';
import { isTruthy } from '../runtime/operations/convert.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { EmlException } from '../runtime/values/exception.js';
import { Type } from '../runtime/values/type.js';
import { EmlObject, type Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { managersOf } from '../syntax/forms.js';
import type { NodeBuilder } from './builder.js';
import type { Completion, Execute } from './nodes.js';
import { buildTarget } from './targets.js';

const tracebackType = new Type('traceback');

/** The third argument of `__exit__`. A program can tell it from `None`, and no more. */
class OpaqueTraceback extends EmlObject {
  get type(): Type {
    return tracebackType;
  }
}

/** One run of a `with`, for one manager. */
export class Context {
  private readonly methods: ContextMethods;

  constructor(
    private readonly thread: Thread,
    private readonly site: Site,
    manager: Value,
  ) {
    thread.site = site;
    this.methods = contextMethods(thread, manager);
  }

  *enter(): Procedure {
    return yield new CallRequest(this.methods.enter);
  }

  *leave(): Procedure<void> {
    this.thread.site = this.site;
    yield new CallRequest(this.methods.exit, [null, null, null]);
  }

  /** Raises the exception again, unless the manager suppresses it. */
  *leaveWith(exception: EmlException): Procedure<undefined> {
    const { thread } = this;
    const { handling } = thread;
    thread.site = this.site;
    thread.handling = exception;
    const verdict = yield new CallRequest(this.methods.exit, [
      exception.type,
      exception,
      new OpaqueTraceback(),
    ]);
    const isSuppressed = isTruthy(thread, verdict);
    thread.handling = handling;
    if (!isSuppressed) throw thread.resume(exception);
  }
}

/** Several managers nest, the first outermost. */
export function buildWith(builder: NodeBuilder, node: ast.With): Execute {
  return managersOf(node).reduceRight(
    (body, item) => buildManaged(builder, item, body),
    builder.block(node.body),
  );
}

function buildManaged(builder: NodeBuilder, item: ast.WithItem, body: Execute): Execute {
  const { thread } = builder;
  const manager = builder.expression(item.manager);
  const alias = item.alias && buildTarget(builder, item.alias);
  const site = builder.site(item.manager);
  return (frame) => {
    const context = new Context(thread, site, manager.read(frame));
    const entered = perform(thread, context.enter());
    const { depth, handling } = thread;
    let completion: Completion;
    try {
      alias?.write(frame, entered);
      completion = body(frame);
    } catch (thrown) {
      return perform(thread, context.leaveWith(thread.recover(thrown, depth, handling)));
    }
    perform(thread, context.leave());
    return completion;
  };
}
