/**
 * CPython closes a generator when the last reference to it goes. References are not counted here, but a `for` over
 * the call that made a generator is known to hold the only one.
 */
import { repr } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { EmlGenerator } from '../runtime/values/generator.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import type { Cursor } from './cursor.js';

/** The generator that nothing holds but this loop: the result of its call, or of the `__iter__` that it called. */
export function ownGenerator({ iterable }: ast.For, { iterator }: Cursor): EmlGenerator | undefined {
  if (!(iterator instanceof EmlGenerator)) return undefined;
  if (iterator.origin === iterable.span && iterator.info.name === '__iter__') return iterator;
  const source = ungrouped(iterable);
  return source.kind === 'Call' && iterator.origin === source.span ? iterator : undefined;
}

/** An exception from closing it is only reported. */
export function drop(thread: Thread, generator: EmlGenerator): void {
  if (!generator.hasCleanup()) return;
  const { site } = thread;
  thread.attempt<unknown>(
    () => generator.close(),
    exceptionTypes.BaseException,
    (error) => {
      const report = `Exception ignored while closing generator ${generator.repr(thread)}: ${repr(thread, error)}`;
      thread.write(`${report}\n`, 'writeError');
    },
  );
  thread.site = site;
}
