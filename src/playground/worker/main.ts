/** The worker's entry. It is the only bundle that holds the interpreter. */
import type { Order, Printed, Reply, TaskName, Tasks } from '../model/tasks.js';
import { analyze } from './analyze.js';
import { pacer } from './pacer.js';
import { play, trace } from './replay.js';
import { record, verifyAll } from './sessions.js';

const TASKS: { [Name in TaskName]: (request: Tasks[Name]['request']) => Tasks[Name]['result'] } = {
  analyze: ({ project, module }) => analyze(project, module),
  play: (replay) => play(replay, printer()),
  trace,
  verify: verifyAll,
  record,
};

function reply(message: Reply): void {
  postMessage(message);
}

function printer(): (printed: Printed) => void {
  const pace = pacer();
  return (printed) => {
    pace(printed.text.length);
    reply({ printed });
  };
}

function perform<Name extends TaskName>({ task, request }: Order<Name>): Tasks[Name]['result'] {
  return TASKS[task](request);
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  try {
    reply({ result: perform(data) });
  } catch (error) {
    reply({ fault: String(error) });
  }
});
