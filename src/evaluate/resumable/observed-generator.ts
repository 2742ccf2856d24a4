import type { ScopeNode } from '../../resolve/resolved.js';
import type { EmlException } from '../../runtime/values/exception.js';
import type { Value } from '../../runtime/values/value.js';
import type { NodeBuilder } from '../builder.js';
import type { Frame } from '../nodes.js';
import { observedScope } from '../observed-frames.js';
import { FunctionGenerator } from './function-generator.js';
import type { Pausing } from './scheduler.js';

/** A generator goes on in the middle of a statement, so no node can tell an observer that its frame is back. */
export function generatorClassFor(builder: NodeBuilder, node: ScopeNode): typeof FunctionGenerator {
  const { observer } = builder.run;
  if (!observer?.enter) return FunctionGenerator;
  const scope = observedScope(builder, node);
  return class extends FunctionGenerator {
    private readonly frame: Frame;

    constructor(...args: ConstructorParameters<typeof FunctionGenerator>) {
      super(...args);
      this.frame = args[3];
    }

    override advance(
      sent: Value,
      thrown: EmlException | undefined,
      mayWait: boolean,
    ): Pausing<Value | undefined> {
      const depth = this.thread.depth + 1;
      observer.enter?.(scope, this.frame, depth);
      const item = super.advance(sent, thrown, mayWait);
      observer.leave?.(depth);
      return item;
    }
  };
}
