import type { NodeBuilder, Repeated, ScopeContext } from '../evaluate/builder.js';
import type { Node, Turn } from '../evaluate/nodes.js';
import { ScopeBuilder } from '../evaluate/scope-builder.js';
import { HotSpot, type Stage, type Warming } from './hot-spot.js';

/** Enough that V8 does not compile a loop that will soon be over, and few enough that it finds a long one in time. */
const TURNS_PER_LAP = 32;

/** Builds plain nodes, and makes a hot spot of each function body and each turn of a loop. */
export class WarmingBuilder extends ScopeBuilder {
  constructor(
    context: ScopeContext,
    private readonly warming: Warming,
  ) {
    super(context);
  }

  override body<Result>(build: (builder: NodeBuilder) => Node<Result>): Repeated<Node<Result>> {
    const { context, warming } = this;
    return new HotSpot((stage) => build(warming.builderFor(context, stage)), warming);
  }

  override loop<End>(key: object, build: (builder: NodeBuilder) => Turn<End>): Repeated<Turn<End>> {
    const { context, warming } = this;
    const buildAt = (stage: Stage): Turn<End> => {
      const turn = build(warming.builderFor(context, stage));
      return stage.name === 'settled' && warming.compileApart ? lapOf(turn) : turn;
    };
    return this.once(key, () => new HotSpot(buildAt, warming));
  }
}

function lapOf<End>(turn: Turn<End>): Turn<End> {
  return (frame, cursor) => {
    for (let count = 0; count < TURNS_PER_LAP; count++) {
      const completion = turn(frame, cursor);
      if (completion !== undefined) return completion;
    }
    return undefined;
  };
}
