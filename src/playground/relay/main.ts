/**
 * The service worker. It holds a blocked program's request until a page has the typed line, and touches no other.
 * It keeps nothing, as a browser may end it at any time.
 */
import { ANSWER_PATH, type Answer } from '../model/tasks.js';

/** What is used of a service worker's scope, whose own types cannot be loaded beside the DOM's. */
interface Scope {
  skipWaiting(): Promise<void>;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<Pick<MessagePort, 'postMessage'>[]>;
  };
  oninstall: () => void;
  onmessage: (event: { waitUntil(work: Promise<void>): void }) => void;
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
}

/** A browser ends a request that is held for long. So it gets an empty response in time, and is made again. */
const HOLD_MS = 5000;

const scope = globalThis as unknown as Scope;

async function relay(question: string): Promise<Response> {
  const pages = await scope.clients.matchAll();
  const body = await new Promise<string>((resolve) => {
    setTimeout(() => resolve(''), HOLD_MS);
    for (const page of pages) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Answer>) => resolve(JSON.stringify(data));
      page.postMessage(question, [port2]);
    }
  });
  return new Response(body, { headers: { [ANSWER_PATH]: question, 'cache-control': 'no-store' } });
}

scope.oninstall = () => void scope.skipWaiting();
scope.onmessage = (event) => event.waitUntil(scope.clients.claim());
scope.onfetch = (event) => {
  const { pathname, search } = new URL(event.request.url);
  if (pathname === new URL(ANSWER_PATH, location.href).pathname) event.respondWith(relay(search.slice(1)));
};
