/** The page, as a running program's keyboard and screen. */
import { ANSWER_PATH, type Answer, type GameEvent } from '../model/tasks.js';
import { pacer } from './pacer.js';
import { reply } from './serve.js';

export interface Console {
  readonly tell: (event: GameEvent) => void;
  readonly read: () => Promise<Answer['line']>;
  /** For where the program cannot pause, as in the key of a sort. */
  readonly readBlocking: () => Answer['line'];
}

const NO_RELAY = `This program reads input inside a callback, such as the key of a sort.
For that the page needs a service worker, which a browser allows only over https or on localhost.`;

/** The seed tells this run's questions from those of other tabs. */
export function pageConsole(seed: number): Console {
  const pace = pacer();
  let asked = 0;
  const tell = (event: GameEvent): void => {
    pace('printed' in event ? event.printed.text.length : 0);
    reply({ event });
  };
  const ask = (): string => {
    const question = `${seed}-${asked++}`;
    tell({ asks: question });
    return question;
  };
  return { tell, read: () => awaitAnswer(ask()), readBlocking: () => fetchAnswer(ask()) };
}

function awaitAnswer(question: string): Promise<Answer['line']> {
  return new Promise((resolve) => {
    addEventListener('message', function listen({ data }: MessageEvent<Answer>) {
      if (data.question !== question) return;
      removeEventListener('message', listen);
      resolve(data.line);
    });
  });
}

/** With no shared memory, a synchronous request is the one way to block. The service worker serves it. */
function fetchAnswer(question: string): Answer['line'] {
  for (;;) {
    const request = new XMLHttpRequest();
    request.open('GET', `${ANSWER_PATH}?${question}`, false);
    request.send();
    if (request.getResponseHeader(ANSWER_PATH) === null) throw new Error(NO_RELAY);
    if (request.responseText !== '') return (JSON.parse(request.responseText) as Answer).line;
  }
}
