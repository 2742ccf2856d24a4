import type { Source, Span } from '../syntax/source.js';

/** A place in a running program. */
export interface Site {
  readonly source: Source;
  readonly span: Span;
  /** The function, the class or `<module>`. */
  readonly scopeName: string;
  /** The `__name__` of the module, where that is not `__main__`. */
  readonly moduleName?: string;
}

/** Frames from the outermost inward. */
export interface Traceback {
  readonly site: Site;
  readonly inner: Traceback | undefined;
}
