/** `try` and `with`. */
import type { EmlException } from '../../runtime/values/exception.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { managersOf } from '../../syntax/forms.js';
import { doNothing, reporting } from '../control-flow.js';
import { buildAlias, buildCatches } from '../exceptions.js';
import type { Completion, Frame } from '../nodes.js';
import { Context } from '../with.js';
import type { ResumableBuilder } from './builder.js';
import { performResumably } from './calling.js';
import type { Pausing, Resumable, Scheduler } from './scheduler.js';
import { andThen, withOperands } from './spilling.js';
import { resumableStore } from './targets.js';

type Block = Resumable<Completion>;

export function resumableTry(builder: ResumableBuilder, node: ast.Try): Block {
  const body = builder.block(node.body);
  const handled = node.handlers.length > 0 ? withHandlers(builder, body, node) : body;
  return node.finalizer ? withFinalizer(builder.scheduler, handled, builder.block(node.finalizer)) : handled;
}

function withHandlers(builder: ResumableBuilder, body: Block, node: ast.Try): Block {
  const { scheduler } = builder;
  const handlers = node.handlers.map((handler) => resumableHandler(builder, handler));
  const otherwise = builder.block(node.otherwise ?? []);
  const handleFrom = (frame: Frame, exception: EmlException, index: number): Pausing<Completion> => {
    if (index === handlers.length) throw scheduler.thread.resume(exception);
    return handlers[index](frame, exception, () => handleFrom(frame, exception, index + 1));
  };
  return (frame) => {
    const mark = scheduler.mark();
    return scheduler.guard(
      () => body(frame),
      (completion) => (completion === undefined ? otherwise(frame) : completion),
      (thrown) => {
        const exception = scheduler.recover(thrown, mark);
        return scheduler.handling(exception, mark, () => handleFrom(frame, exception, 0));
      },
    );
  };
}

type Handler = (
  frame: Frame,
  exception: EmlException,
  decline: () => Pausing<Completion>,
) => Pausing<Completion>;

function resumableHandler(builder: ResumableBuilder, node: ast.Handler): Handler {
  const { scheduler, plain } = builder;
  const evaluateType = withOperands(builder, node.type ? [node.type] : [], () => doNothing);
  const catches = buildCatches(plain, node);
  const alias = buildAlias(plain, node);
  const body = reporting(plain, node, builder.block(node.body));
  const run = (frame: Frame, exception: EmlException): Pausing<Completion> => {
    alias?.write(frame, exception);
    return scheduler.guard(
      () => body(frame),
      (completion) => {
        alias?.unbind(frame);
        return completion;
      },
      (thrown) => {
        alias?.unbind(frame);
        throw thrown;
      },
    );
  };
  return (frame, exception, decline) =>
    scheduler.after(evaluateType(frame), () =>
      catches(frame, exception) ? run(frame, exception) : decline(),
    );
}

function withFinalizer(scheduler: Scheduler, body: Block, finalizer: Block): Block {
  return (frame) => {
    const mark = scheduler.mark();
    return scheduler.guard(
      () => body(frame),
      (completion) =>
        scheduler.after(finalizer(frame), (replacement) =>
          replacement === undefined ? completion : replacement,
        ),
      (thrown) => {
        const exception = scheduler.recover(thrown, mark);
        return scheduler.after(
          scheduler.handling(exception, mark, () => finalizer(frame)),
          (completion) => {
            if (completion === undefined) throw scheduler.thread.resume(exception);
            return completion;
          },
        );
      },
    );
  };
}

export function resumableWith(builder: ResumableBuilder, node: ast.With): Block {
  return managersOf(node).reduceRight(
    (body, item) => withManager(builder, item, body),
    builder.block(node.body),
  );
}

function withManager(builder: ResumableBuilder, item: ast.WithItem, body: Block): Block {
  const { scheduler, plain } = builder;
  const store = item.alias && resumableStore(builder, item.alias);
  const site = plain.site(item.manager);
  const inside = (frame: Frame, context: Context, entered: Value): Pausing<Completion> => {
    const mark = scheduler.mark();
    return scheduler.guard(
      () => scheduler.after(store?.(frame, entered), () => body(frame)),
      (completion) => scheduler.after(performResumably(scheduler, context.leave()), () => completion),
      (thrown) => performResumably(scheduler, context.leaveWith(scheduler.recover(thrown, mark))),
    );
  };
  return andThen(scheduler, builder.expression(item.manager), (frame, manager) => {
    const context = new Context(plain.thread, site, manager);
    return scheduler.after(performResumably(scheduler, context.enter()), (entered) =>
      inside(frame, context, entered),
    );
  });
}
