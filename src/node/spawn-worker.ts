/** The worker of `spawn`: the ordinary API, with a host on another thread. */
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { EmlError } from '../embed/error.js';
import {
  compileFor,
  modulesInMemory,
  type CompileOptions,
  type RunOptions,
  type RunResult,
  type Script,
} from '../embed/script.js';
import { failureEvent } from '../embed/trace/traced-execution.js';
import { importExtension } from './projects/extensions.js';
import { HeapWatch, outOfMemory } from './worker/heap.js';
import { Parent } from './spawn/parent.js';
import type { WorkerData } from './spawn/protocol.js';

function compileWithin(memoryMb: number, source: string, options: CompileOptions & RunOptions): Script {
  const heap = new HeapWatch(memoryMb);
  const checked = <Text>(text: Text): Text => {
    if (typeof text !== 'string' || heap.hasRoomToCompile(text)) return text;
    const { reason, message } = outOfMemory(memoryMb);
    throw new EmlError({ ...reason, message });
  };
  const load = modulesInMemory('', options.modules ?? {});
  try {
    return compileFor(
      checked(source),
      { ...options, modules: (name) => checked(load(name)?.text) },
      { hasRoomFor: heap.hasRoomFor },
    );
  } catch (error) {
    if (error instanceof EmlError && error.kind === 'compile') options.observer?.(failureEvent(error));
    throw error;
  }
}

function serve(data: WorkerData, extensions: CompileOptions['extensions']): never {
  let result: RunResult;
  const parent: Parent = new Parent(parentPort as MessagePort, data, {
    start(source: string, options: CompileOptions & RunOptions) {
      const { input } = options;
      const script = compileWithin(data.memoryMb, source, { ...options, extensions });
      result = parent.timed(() =>
        script.run({
          ...options,
          input: typeof input === 'function' ? (prompt) => parent.untimed(() => input(prompt)) : input,
          onOutput: (text) => parent.write('output', text),
          onErrorOutput: (text) => parent.write('errorOutput', text),
        }),
      );
    },
    get: (name: string) => parent.timed(() => result.get(name)),
    call: (name: string, args: unknown[]) => parent.timed(() => result.call(name, ...args)),
  });
  return parent.serve();
}

const data = workerData as WorkerData;
serve(data, await Promise.all(data.extensions.map(importExtension)));
