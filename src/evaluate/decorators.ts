import { CachedFunction } from '../modules/functools/cache.js';
import { CallRequest, type Procedure } from '../runtime/calls/procedure.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import type { Node } from './nodes.js';
import type { ObservedFunction } from './observer.js';
import { buildTemporalDecorator } from './temporal.js';

/** One decorator, evaluated and ready to be applied. */
interface Wrapper {
  readonly site: Site;
  /** The program's own is called, and one of EML's is applied directly. */
  readonly decorator: Value | ((wrapped: Value) => Value);
}

type Decorated = ast.FunctionDefinition | ast.ClassDefinition;

/** Evaluates the decorators, from the top. */
export function buildDecorators(
  builder: NodeBuilder,
  node: Decorated,
  observed?: ObservedFunction,
): Node<Wrapper[]> {
  const { wrappers, temporal = {} } = builder.resolved.decorationOf(node);
  const decorators = wrappers.map((wrapper): Node<Wrapper> => {
    const site = builder.site(typeof wrapper === 'string' ? node : wrapper);
    const evaluate =
      wrapper === 'cold'
        ? buildCold(builder, site, observed)
        : wrapper === 'temporal'
          ? buildTemporalDecorator(builder, temporal)
          : builder.expression(wrapper).evaluate;
    return (frame) => ({ site, decorator: evaluate(frame) });
  });
  return (frame) => decorators.map((decorator) => decorator(frame));
}

/** The expressions that `buildDecorators` evaluates, in order. */
export function decoratorOperands(builder: NodeBuilder, node: Decorated): ast.Expression[] {
  const { wrappers, temporal = {} } = builder.resolved.decorationOf(node);
  const settings = [temporal.maxWait, temporal.checkInterval, temporal.timeoutAction];
  return wrappers.flatMap((wrapper) =>
    wrapper === 'temporal'
      ? settings.filter((each) => each !== undefined)
      : wrapper === 'cold'
        ? []
        : wrapper,
  );
}

function buildCold(
  builder: NodeBuilder,
  site: Site,
  observed: ObservedFunction | undefined,
): Node<Wrapper['decorator']> {
  const { observer } = builder.run;
  const onHit =
    observed &&
    observer?.cacheHit &&
    ((args: readonly Value[], result: Value) => observer.cacheHit?.(site, observed, args, result));
  return () => (wrapped) => new CachedFunction(builder.thread, wrapped, { onHit });
}

/** Applies the decorators, from the bottom. */
export function* decorate(thread: Thread, wrappers: readonly Wrapper[], definition: Value): Procedure {
  let decorated = definition;
  for (const { site, decorator } of wrappers.toReversed()) {
    thread.site = site;
    decorated =
      typeof decorator === 'function' ? decorator(decorated) : yield new CallRequest(decorator, [decorated]);
  }
  return decorated;
}
