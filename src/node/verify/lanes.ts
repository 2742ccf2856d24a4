import { availableParallelism } from 'node:os';

/**
 * The work between reviews, in processor time, which a busy machine does not stretch. A worker takes half of it to
 * start and warm up, so a shorter run is done sooner without another.
 */
const REVIEW_MS = 700;
/** With this many items between reviews, they are quick. */
const QUICK_ITEMS = 4;
const POLL_MS = 50;

/**
 * Shares items among lanes, each of which takes the next item whenever it is free. There are `firstWidth` lanes
 * at first, but no more than processors. While items wait, there is one for each processor if they are slow, and
 * one for every two if they are quick: a worker that runs many short programs keeps a second processor busy with
 * V8's compiler.
 */
export async function inLanes<Item>(
  items: readonly Item[],
  lane: (queue: Iterable<[index: number, item: Item]>) => Promise<void>,
  firstWidth: number,
): Promise<void> {
  const lanes: Promise<void>[] = [];
  const errors: unknown[] = [];
  let taken = 0;
  let reviewed = { taken, usage: process.cpuUsage() };

  function* queue(): Generator<[number, Item]> {
    while (taken < items.length && errors.length === 0) yield [taken, items[taken++]];
  }
  function widenTo(width: number): void {
    while (lanes.length < width && taken < items.length)
      lanes.push(lane(queue()).catch((error: unknown) => void errors.push(error)));
  }
  function review(): void {
    const { user, system } = process.cpuUsage(reviewed.usage);
    if ((user + system) / 1000 < REVIEW_MS) return;
    widenTo(availableParallelism() / (taken - reviewed.taken >= QUICK_ITEMS ? 2 : 1));
    reviewed = { taken, usage: process.cpuUsage() };
  }

  widenTo(Math.min(firstWidth, availableParallelism()));
  const timer = setInterval(review, POLL_MS);
  // An array's iterator also visits what is added on the way.
  for (const each of lanes) await each;
  clearInterval(timer);
  if (errors.length > 0) throw errors[0];
}
