import type { Span } from '../../syntax/source.js';
import type { FunctionInfo } from '../calls/function.js';
import { runtimeError, typeError, valueError } from '../errors.js';
import { addressOf } from '../operations/repr.js';
import type { Thread } from '../thread.js';
import { exceptionTypes } from './exception-types.js';
import { EmlException } from './exception.js';
import { Type } from './type.js';
import { ValueIterator, type Value } from './value.js';

export const generatorType = new Type('generator');

/** What all generators share: their states, and the rules for going from one to the next. */
export abstract class EmlGenerator extends ValueIterator {
  private state: 'new' | 'paused' | 'running' | 'done' = 'new';
  /** The call that made it, unless something on the way back from there has kept it. */
  origin: Span | undefined = undefined;
  /** What it has just returned, until that is taken. */
  private result: Value = null;

  constructor(
    protected readonly thread: Thread,
    readonly info: Pick<FunctionInfo, 'name' | 'qualifiedName'>,
  ) {
    super();
  }

  get type(): Type {
    return generatorType;
  }

  override repr(thread: Thread): string {
    return `<generator object ${this.info.qualifiedName} at ${addressOf(thread, this)}>`;
  }

  /** Runs to the next item, with `sent` as the value of the `yield`, or with `thrown` raised there. */
  abstract resume(sent: Value, thrown: EmlException | undefined): Value | undefined;

  next(): Value | undefined {
    return this.resume(null, undefined);
  }

  override takeResult(): Value {
    const { result } = this;
    this.result = null;
    return result;
  }

  close(): Value {
    const { thread } = this;
    const { depth, handling } = thread;
    let item: Value | undefined;
    if (this.state === 'new' || this.state === 'done') {
      this.state = 'done';
      return null;
    }
    try {
      item = this.resume(null, new EmlException(exceptionTypes.GeneratorExit, []));
    } catch (thrown) {
      thread.recoverOnly(exceptionTypes.GeneratorExit, thrown, depth, handling);
      return null;
    }
    if (item !== undefined) throw runtimeError('generator ignored GeneratorExit');
    return this.takeResult();
  }

  /** Whether closing it could run any of the program. */
  hasCleanup(): boolean {
    return false;
  }

  /** Call first in `resume`. Gives false if there is nothing left to run. */
  protected wake(sent: Value, thrown: EmlException | undefined): boolean {
    if (this.state !== 'paused') {
      if (this.state === 'running') throw valueError('generator already executing');
      if (this.state === 'new' && sent !== null)
        throw typeError("can't send non-None value to a just-started generator");
      if (this.state === 'done' || thrown) {
        this.returned(null);
        if (thrown) throw thrown;
        return false;
      }
    }
    this.state = 'running';
    return true;
  }

  protected yielded(item: Value): Value {
    this.state = 'paused';
    return item;
  }

  protected returned(result: Value): undefined {
    this.state = 'done';
    this.result = result;
  }

  /** Gives what to throw on. `depth` and `handling` are those of the caller. */
  protected failed(thrown: unknown, depth: number, handling: EmlException | undefined): unknown {
    this.state = 'done';
    return withoutStopIteration(this.thread, 'generator', thrown, depth, handling);
  }
}

/** A `StopIteration` may not leave a generator or a coroutine, where it would pass for the end. */
export function withoutStopIteration(
  thread: Thread,
  kind: 'generator' | 'coroutine',
  thrown: unknown,
  depth: number,
  handling: EmlException | undefined,
): unknown {
  if (!(thrown instanceof EmlException) || !thrown.is(exceptionTypes.StopIteration)) return thrown;
  const error = runtimeError(`${kind} raised StopIteration`);
  error.cause = error.context = thread.recover(thrown, depth, handling);
  error.suppressesContext = error.contextIsSettled = true;
  return error;
}

/** What `next` raises for an iterator that has just ended. */
export function stopIterationOf(iterator: Value): EmlException {
  const result = iterator instanceof ValueIterator ? iterator.takeResult() : null;
  const stop = new EmlException(exceptionTypes.StopIteration, result === null ? [] : [result]);
  // One that carries a result gets no context.
  stop.contextIsSettled = result !== null;
  return stop;
}
