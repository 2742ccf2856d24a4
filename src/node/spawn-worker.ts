/** The worker of `spawn`: the ordinary API, with a host on another thread. */
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { compileFor, type CompileOptions, type RunOptions, type RunResult } from '../embed/script.js';
import { importExtension } from './extensions.js';
import { HeapWatch } from './heap.js';
import { Parent } from './spawn/parent.js';
import type { WorkerData } from './spawn/protocol.js';

function serve(data: WorkerData, extensions: CompileOptions['extensions']): never {
  let result: RunResult;
  const parent: Parent = new Parent(parentPort as MessagePort, data, {
    start(source: string, options: CompileOptions & RunOptions) {
      const { input } = options;
      const script = compileFor(source, { ...options, extensions }, new HeapWatch(data.memoryMb).hasRoomFor);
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
