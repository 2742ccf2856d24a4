/** The worker's side of `spawn`: the ordinary API, with a host on another thread. */
import { EmlError } from '../../embed/error.js';
import { withDefaults } from '../../embed/limits.js';
import type { CompileOptions, RunOptions } from '../../embed/options.js';
import { compileFor, type RunResult, type Script } from '../../embed/script.js';
import { moduleNamed } from '../../embed/sources.js';
import { reportingCompileErrors } from '../../embed/trace/run-events.js';
import { exceeded } from '../../runtime/halt.js';
import { importExtension } from '../projects/extensions.js';
import { HeapWatch, outOfMemory } from '../worker/heap.js';
import type { Operations, Parent } from '../worker/parent.js';
import { borrowFiles } from './remote-files.js';

interface StartOptions extends CompileOptions, RunOptions {
  readonly extensions: readonly string[];
  readonly memoryMb: number;
}

export function spawnOperations(parent: Parent): Operations {
  let result: RunResult;
  return {
    async start(source: string, { memoryMb, ...options }: StartOptions) {
      const { input, observer } = options;
      parent.limitMessages(memoryMb);
      const extensions = await Promise.all(options.extensions.map(importExtension));
      const script = reportingCompileErrors(observer, () =>
        compileWithin(memoryMb, source, { ...options, extensions }),
      );
      const { timeMs } = withDefaults(options.limits);
      parent.limitTime(timeMs, exceeded('timeMs', `${timeMs} ms`).message);
      result = script.run({
        ...options,
        input: typeof input === 'function' ? (prompt) => parent.untimed(() => input(prompt)) : input,
        files: borrowFiles(options.files),
        onOutput: (text) => parent.write('output', text),
        onErrorOutput: (text) => parent.write('errorOutput', text),
      });
    },
    get: (name: string) => result.get(name),
    call: (name: string, args: unknown[]) => result.call(name, ...args),
  };
}

function compileWithin(memoryMb: number, source: string, options: CompileOptions): Script {
  const heap = new HeapWatch(memoryMb);
  const checked = <Text>(text: Text): Text => {
    if (typeof text !== 'string' || heap.hasRoomToCompile(text)) return text;
    const { reason, message } = outOfMemory(memoryMb);
    throw new EmlError({ ...reason, message });
  };
  const modules = (name: string): string | object | undefined =>
    checked(moduleNamed(options.modules ?? {}, name));
  return compileFor(checked(source), { ...options, modules }, { hasRoomFor: heap.hasRoomFor });
}
