/**
 * Code that runs often is built three times: plainly; then so that it notes a sample of each value that it
 * computes; and then for good, with shortcuts for values like the samples. A shortcut checks what it relies on
 * every time, so a sample that misleads costs only speed.
 */
import type { NodeBuilder, Repeated, ScopeContext } from '../evaluate/builder.js';
import type { Value } from '../runtime/values/value.js';

/** How many runs a hot spot spends in each stage before the last. Each is at least 1. */
export interface WarmUp {
  readonly plainRuns: number;
  readonly sampledRuns: number;
}

/** Plain nodes take the least JS stack, so the first descent to the usual depth limit stays in them. */
export const USUAL_WARM_UP: WarmUp = { plainRuns: 1000, sampledRuns: 50 };
/** Where the stack is deep, code leaves the plain nodes before V8 has spent time on compiling them. */
export const EARLY_WARM_UP: WarmUp = { plainRuns: 100, sampledRuns: 50 };

/** A node, or a turn of a loop. */
export type Runnable = (first: never, second: never) => unknown;

/** Gives the same node, in a form that the engine compiles as a whole with the nodes below it. */
export type CompileApart = <Built extends Runnable>(node: Built) => Built;

/** What the hot spots of one run share. */
export interface Warming extends WarmUp {
  readonly compileApart: CompileApart | undefined;
  builderFor(context: ScopeContext, stage: Stage): NodeBuilder;
  /** How many are in the middle of their last build. */
  settling: number;
}

/** A caller settles its callees early, and they theirs, but only this deep. */
const MAX_NESTED_SETTLING = 3;
/** A function that calls itself is unrolled up to about this many nodes. */
const MAX_UNROLLED_NODES = 64;
/** A larger body is compiled apart only: compiling it again within each caller costs more than the calls do. */
const MAX_INLINED_NODES = 16;

/** The parts of the tree that ran, each with the last value that it gave, if any. */
export type Samples = Map<object, Value | undefined>;

export type Stage =
  { readonly name: 'plain' } | { readonly name: 'sampling' | 'settled'; readonly samples: Samples };

export const PLAIN: Stage = { name: 'plain' };

/** A turn of a loop, the body of a function, or a part of either that had not run when the rest was sampled. */
export class HotSpot<Built extends Runnable> implements Repeated<Built> {
  private node: Built | undefined = undefined;
  /** Until the next stage. Negative in the last. */
  private runsLeft = 0;
  private sampledNodes = 0;
  /** Only while they are being taken, as they keep the program's values alive. */
  private samples: Samples | undefined = undefined;
  /** Only during the last build: how often it has asked for itself, and the earlier build that it is given. */
  private recursion: { calls: number; readonly inner?: Built } | undefined = undefined;

  /** Nothing is built before the first run, as much code never has one. */
  constructor(
    private readonly build: (stage: Stage) => Built,
    private readonly warming: Warming,
  ) {}

  /** Counts a run, and gives the node for it. Runs that are under way go on in the nodes that they began in. */
  next(): Built {
    if (this.runsLeft >= 0) this.count();
    return this.node as Built;
  }

  /** The node for good, for a caller to hold, if there is one or there are samples to build it from. */
  settled(): Built | undefined {
    if (this.recursion) {
      this.recursion.calls++;
      return this.recursion.inner;
    }
    if (this.samples && this.warming.settling < MAX_NESTED_SETTLING) this.settle(this.samples);
    const staysApart = this.warming.compileApart !== undefined && this.sampledNodes > MAX_INLINED_NODES;
    return this.runsLeft < 0 && !staysApart ? this.node : undefined;
  }

  private count(): void {
    if (this.runsLeft > 0) this.runsLeft--;
    else if (this.samples) this.settle(this.samples);
    else if (this.node) this.startSampling();
    else this.use(this.build(PLAIN), this.warming.plainRuns);
  }

  private startSampling(): void {
    const samples: Samples = new Map();
    this.use(this.build({ name: 'sampling', samples }), this.warming.sampledRuns);
    this.samples = samples;
  }

  private settle(taken: Samples): void {
    const { warming } = this;
    // The new nodes keep this map, and runs that are under way go on adding to the other.
    const samples = new Map(taken);
    this.samples = undefined;
    this.sampledNodes = samples.size;
    warming.settling++;
    try {
      const node = this.buildUnrolled(samples);
      this.use(warming.compileApart?.(node) ?? node, 0);
    } finally {
      warming.settling--;
      this.recursion = undefined;
      samples.clear();
    }
  }

  /** A small function that calls itself is built again and again, each time with the last build as its callee. */
  private buildUnrolled(samples: Samples): Built {
    const ownSize = samples.size;
    for (let size = ownSize, inner: Built | undefined; ;) {
      const recursion = (this.recursion = { calls: 0, inner });
      inner = this.build({ name: 'settled', samples });
      size = ownSize + recursion.calls * size;
      if (recursion.calls === 0 || size > MAX_UNROLLED_NODES) return inner;
    }
  }

  private use(node: Built, runs: number): void {
    this.node = node;
    this.runsLeft = runs - 1;
  }
}
