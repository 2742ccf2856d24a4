import { availableParallelism } from 'node:os';

/** A worker takes most of this to start and warm up, so a shorter run is done sooner without another. */
const REVIEW_MS = 500;
/** A lane that takes this many items between reviews has quick ones. */
const QUICK_ITEMS = 5;

/**
 * Shares items among lanes, each of which takes the next item whenever it is free. There is one lane at first.
 * While items wait, there is one for each processor if they are slow, and one for every two if they are quick:
 * a worker that runs many short programs keeps a second processor busy with V8's compiler.
 */
export async function inLanes<Item>(
  items: readonly Item[],
  lane: (queue: Iterable<[index: number, item: Item]>) => Promise<void>,
): Promise<void> {
  const lanes: Promise<void>[] = [];
  const errors: unknown[] = [];
  let taken = 0;
  let takenAtReview = 0;

  function* queue(): Generator<[number, Item]> {
    while (taken < items.length && errors.length === 0) yield [taken, items[taken++]];
  }
  function widenTo(width: number): void {
    while (lanes.length < width && taken < items.length)
      lanes.push(lane(queue()).catch((error: unknown) => void errors.push(error)));
  }

  widenTo(1);
  const review = setInterval(() => {
    const areQuick = taken - takenAtReview >= QUICK_ITEMS * lanes.length;
    takenAtReview = taken;
    widenTo(availableParallelism() / (areQuick ? 2 : 1));
  }, REVIEW_MS);
  // An array's iterator also visits what is added on the way.
  for (const each of lanes) await each;
  clearInterval(review);
  if (errors.length > 0) throw errors[0];
}
