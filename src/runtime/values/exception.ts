import type { Traceback } from '../site.js';
import { makeStr } from './text.js';
import type { Thread } from '../thread.js';
import type { Type } from './type.js';
import { AttributeHolder, type Value } from './value.js';

/**
 * An exception, both as a value and as what is thrown. It is not a JS `Error`, whose stack capture is slow.
 * It is raised bare: `Thread.recover` gives it its traceback and context when it is caught.
 */
export class EmlException extends AttributeHolder {
  traceback: Traceback | undefined = undefined;
  context: EmlException | undefined = undefined;
  cause: EmlException | undefined = undefined;
  suppressesContext = false;
  /** Set from the first catch after a raise, so that passing through a `finally` keeps the context. */
  contextIsSettled = false;
  /** Built-in attributes, such as `errno`, that no longer follow from `args`. */
  fields: Map<string, Value> | undefined = undefined;

  /** A message stands for the only argument. Most are never read, and making a str of one has V8 copy it. */
  constructor(
    readonly exceptionType: Type,
    private argsOrMessage: readonly Value[] | string,
  ) {
    super();
  }

  /** A program's own exceptions are instances of its classes, and JS lets a class extend only one other. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return (value as Partial<EmlException> | null | undefined)?.isException === true;
  }

  get isException(): true {
    return true;
  }

  get args(): readonly Value[] {
    if (typeof this.argsOrMessage === 'string') this.argsOrMessage = [makeStr(this.argsOrMessage)];
    return this.argsOrMessage;
  }

  set args(args: readonly Value[]) {
    this.argsOrMessage = args;
  }

  get type(): Type {
    return this.exceptionType;
  }

  /** A subclass gives its own `str` here where Python does not derive it from `args`. */
  override str(_thread: Thread): string | undefined {
    return undefined;
  }

  is(type: Type): boolean {
    return this.exceptionType.isSubtypeOf(type);
  }
}
