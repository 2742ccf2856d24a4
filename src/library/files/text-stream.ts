/** `TextIOWrapper`: what an open file and the three standard streams have in common. */
import { unsupported } from '../../runtime/halt.js';
import { repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { makeStr } from '../../runtime/values/text.js';
import { Type } from '../../runtime/values/type.js';
import { ValueIterator, type Value } from '../../runtime/values/value.js';
import { closedFile, unsupportedOperation } from './errors.js';
import type { TextReader } from './text-reader.js';

export const streamBaseType = new Type('_io._IOBase', { moduleName: '_io' });
const textBaseType = new Type('_io._TextIOBase', { base: streamBaseType, moduleName: '_io' });
export const streamType = new Type('_io.TextIOWrapper', { base: textBaseType, moduleName: '_io' });

export interface Description {
  readonly name: Value;
  readonly mode: string;
  readonly encoding: string;
  /** Left out where it depends on how Python was started. */
  readonly errors?: string;
}

export abstract class TextStream extends ValueIterator {
  isClosed = false;
  /** Absent if it cannot be read. */
  abstract readonly reader: TextReader | undefined;
  abstract readonly isWritable: boolean;

  constructor(
    readonly thread: Thread,
    readonly description: Description,
  ) {
    super();
  }

  get type(): Type {
    return streamType;
  }

  abstract write(text: string): void;
  abstract flush(): void;
  abstract close(): void;
  abstract isTerminal(): boolean;

  override repr(thread: Thread): string {
    const { name, mode, encoding } = this.description;
    return `<${streamType.name} name=${repr(thread, name)} mode='${mode}' encoding=${repr(thread, encoding)}>`;
  }

  override changeAttribute(_thread: Thread, name: string): never {
    throw unsupported(`changing '${name}' of a file`);
  }

  override iterate(): ValueIterator {
    return this.opened();
  }

  next(): Value | undefined {
    const line = this.openReader().readLine(Infinity);
    return line === '' ? undefined : makeStr(line);
  }

  opened(ending?: ''): this {
    if (this.isClosed) throw closedFile(ending);
    return this;
  }

  openReader(): TextReader {
    const { reader } = this.opened();
    if (!reader) throw unsupportedOperation('not readable');
    return reader;
  }
}
