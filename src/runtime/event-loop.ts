/** Timers and turns, in any JavaScript host. */

/** A longer delay would overflow, and fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** Calls back once `performance.now()` has reached `time`, and never before. Gives the means to call it off. */
export function atTime(time: number, callback: () => void): () => void {
  if (time === Infinity) return () => undefined;
  const arm = (): ReturnType<typeof setTimeout> =>
    setTimeout(check, Math.max(0, Math.min(Math.ceil(time - performance.now()), MAX_DELAY_MS)));
  const check = (): void => {
    if (performance.now() >= time) callback();
    else timer = arm();
  };
  let timer = arm();
  return () => clearTimeout(timer);
}

/** Node starves its timers while messages keep coming, and a browser delays a nested timer by 4 ms. */
function afterPendingEvents(callback: () => void): void {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };
  if (setImmediate) return void setImmediate(callback);
  if (typeof MessageChannel !== 'function') return void setTimeout(callback);
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener('message', () => {
    port1.close();
    callback();
  });
  port1.start();
  port2.postMessage(null);
}

let lastInLine = Promise.resolve();

/** Settles once the event loop has had a turn. Those who ask go one to a turn, so that many block no longer than one. */
export function nextTurn(): Promise<void> {
  return (lastInLine = lastInLine.then(() => new Promise((resolve) => afterPendingEvents(resolve))));
}
