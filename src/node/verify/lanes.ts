import { availableParallelism } from 'node:os';

/** A worker takes about this long to start and warm up, so a shorter run is done sooner without another. */
const WIDENING_MS = 300;

/**
 * Shares items among lanes, each of which takes the next item whenever it is free. There is one lane at first,
 * and their number doubles, up to one for each processor, for as long as items are waiting.
 */
export function inLanes<Item>(
  items: readonly Item[],
  lane: (queue: Iterable<[index: number, item: Item]>) => Promise<void>,
): Promise<void> {
  let taken = 0;
  let opened = 0;
  let busy = 0;
  function* queue(): Generator<[number, Item]> {
    while (taken < items.length) yield [taken, items[taken++]];
  }
  return new Promise((resolve, reject: (error: unknown) => void) => {
    const widen = (): void => {
      const width = Math.min(2 * opened, availableParallelism());
      while (opened < width && taken < items.length) void open();
    };
    const timer = setInterval(widen, WIDENING_MS);
    const open = async (): Promise<void> => {
      opened++;
      busy++;
      try {
        await lane(queue());
      } catch (error) {
        taken = items.length;
        reject(error);
      }
      if (--busy > 0) return;
      clearInterval(timer);
      resolve();
    };
    void open();
  });
}
