/** `sys.stdin`, which shares the host's lines with `input()`. */
import { BoundBuiltin, findMember, type Method } from '../../runtime/calls/builtin.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import type { WaitingProcedure } from '../../runtime/calls/procedure.js';
import type { Thread } from '../../runtime/thread.js';
import { countCodePoints } from '../../runtime/values/text.js';
import type { Value } from '../../runtime/values/value.js';
import { TextReader } from './text-reader.js';
import { TextStream } from './text-stream.js';

/** How many characters each method must have at hand, given its size. Lines come whole. */
const DEMANDS = new Map<string, (size: number) => number>([
  ['read', (size) => (size < 0 ? Infinity : size)],
  ['readline', () => 1],
  ['readlines', (size) => (size <= 0 ? Infinity : size + 1)],
]);

export class StandardInput extends TextStream {
  readonly reader = new TextReader(this.thread, '\n', () => this.nextLine());
  readonly isWritable = false;
  /** Whether a wait has just met the end. It does not last, as a terminal can be read on after Ctrl-D. */
  private isAtEnd = false;

  constructor(thread: Thread) {
    super(thread, { name: '<stdin>', mode: 'r', encoding: 'utf-8' });
  }

  write(): void {}

  flush(): void {}

  close(): void {
    this.isClosed = true;
  }

  isTerminal(): boolean {
    return this.thread.host.stdio?.isTerminal('stdin') ?? false;
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    return DEMANDS.has(name)
      ? new WaitingRead(findMember(thread, this.type, name) as Method, this)
      : undefined;
  }

  override waitingNext(): WaitingProcedure<Value | undefined> {
    return this.waitingFor(1, () => this.next());
  }

  /** Waits for this many characters or the end, and then does a read, which need not wait. */
  *waitingFor<Result>(count: number, read: () => Result): WaitingProcedure<Result> {
    const { thread, reader } = this.opened();
    let text = reader.unread;
    try {
      for (let held = countCodePoints(text.slice(0, 2 * count)); held < count && thread.host.readingLine;) {
        const line = this.withLineEnd(yield* thread.host.readingLine(''));
        if ((this.isAtEnd = line === '')) break;
        reader.reset((text += line));
        held += countCodePoints(line);
        thread.step();
        thread.checkSize(held);
      }
      return read();
    } finally {
      this.isAtEnd = false;
    }
  }

  private nextLine(): string {
    return this.isAtEnd ? '' : this.withLineEnd(this.thread.readLine(''));
  }

  private withLineEnd(line: string | undefined): string {
    if (line === undefined) return '';
    return this.thread.host.stdio?.lastLineWasCut() ? line : `${line}\n`;
  }
}

class WaitingRead extends BoundBuiltin {
  override waitingCall(thread: Thread, args: Value[], keywords: Keywords): WaitingProcedure | undefined {
    const size = args.at(0) ?? -1;
    const demand = DEMANDS.get(this.method.name);
    if (!demand || typeof size !== 'number' || args.length > 1 || keywords.size > 0) return undefined;
    return (this.self as StandardInput).waitingFor(demand(size), () => this.call(thread, args));
  }
}

const inputs = new WeakMap<Thread, StandardInput>();

export function standardInput(thread: Thread): StandardInput {
  let input = inputs.get(thread);
  if (!input) inputs.set(thread, (input = new StandardInput(thread)));
  return input;
}
