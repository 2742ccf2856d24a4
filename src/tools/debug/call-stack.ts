import type { Frame } from '../../evaluate/nodes.js';
import type { ObservedScope } from '../../evaluate/observer.js';
import type { Site, Traceback } from '../../runtime/site.js';

/** A frame while it is on the stack. */
export interface Activation {
  readonly scope: ObservedScope;
  readonly frame: Frame;
  /** The statement that it has just reached, until a loop takes a turn. */
  reached?: Site;
}

export interface StackFrame extends Activation {
  readonly site: Site;
}

/** The variables that go with the thread's stack, which itself holds only places. */
export class CallStack {
  /** The outermost link of the last traceback that was made. */
  lastTraceback: Traceback | undefined;
  /** By depth. Those past the thread's depth are left over. */
  private readonly activations: Activation[] = [];
  /** An exception keeps its frames this way, while a `finally` or an `__exit__` uses their depths again. */
  private readonly linked = new WeakMap<Traceback, Activation>();

  enter(scope: ObservedScope, frame: Frame, depth: number): void {
    this.activations[depth] = { scope, frame, reached: undefined };
  }

  at(depth: number): Activation {
    return this.activations[depth];
  }

  link(link: Traceback, depth: number): void {
    this.lastTraceback = link;
    this.linked.set(link, this.activations[depth]);
  }

  /** From the outermost inward. */
  framesOf(traceback: Traceback | undefined): StackFrame[] {
    const frames: StackFrame[] = [];
    for (let link = traceback; link; link = link.inner) {
      const activation = this.linked.get(link);
      if (activation) frames.push({ ...activation, site: link.site });
    }
    return frames;
  }
}
