import type { Order, Reply, RequestOf, ResultOf, TaskName } from '../model/tasks.js';

type Performers<Names extends TaskName> = {
  [Name in Names]: (request: RequestOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

export function reply(message: Reply): void {
  postMessage(message);
}

/** Does the orders that the page sends to this worker. */
export function serve<Names extends TaskName>(performers: Performers<Names>): void {
  async function perform<Name extends Names>({ id, task, request }: Order<Name>): Promise<void> {
    try {
      reply({ id, result: await performers[task](request) });
    } catch (error) {
      reply({ id, fault: error instanceof Error ? error.message : String(error) });
    }
  }
  addEventListener('message', ({ data }: MessageEvent<Order<Names> | object>) => {
    if ('task' in data) void perform(data);
  });
}
