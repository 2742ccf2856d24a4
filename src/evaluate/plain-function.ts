import { writtenInPython } from '../runtime/calls/arity.js';
import { ProgramFunction, type FunctionInfo } from '../runtime/calls/function.js';
import { typeError } from '../runtime/errors.js';
import type { Thread } from '../runtime/thread.js';
import type { Cell, Value } from '../runtime/values/value.js';
import type { Repeated } from './builder.js';
import { newFrame } from './frames.js';
import type { Execute, Frame } from './nodes.js';

/** What the functions made by one `def` have in common. */
export interface FunctionCode extends FunctionInfo {
  readonly parameters: readonly string[];
  readonly frameSize: number;
  readonly body: Repeated<Execute>;
  /** Where the cells that it captured go in a frame. */
  readonly captureSlots: readonly number[];
}

/** An undecorated function, which a call site enters directly. */
export class PlainFunction extends ProgramFunction {
  readonly arity: number;
  readonly frameSize: number;

  constructor(
    readonly code: FunctionCode,
    private readonly captured: readonly Cell[],
  ) {
    super(code);
    this.arity = code.parameters.length;
    this.frameSize = code.frameSize;
  }

  /** The frame must start with the arguments. */
  enter(thread: Thread, frame: Frame, site = thread.site): Value {
    const { code, captured } = this;
    for (let index = 0; index < captured.length; index++) frame[code.captureSlots[index]] = captured[index];
    thread.enterAt(site);
    const result = code.body.next()(frame) as Value | undefined;
    thread.leaveTo(site);
    return result === undefined ? null : result;
  }

  checkCount(count: number): void {
    if (count === this.arity) return;
    const { name, qualifiedName, parameters } = this.code;
    throw typeError(
      writtenInPython(parameters)({ name, qualifiedName, min: this.arity, max: this.arity }, count),
    );
  }

  override callOn(thread: Thread, self: Value, a?: Value, b?: Value): Value {
    this.checkCount(b !== undefined ? 3 : a !== undefined ? 2 : 1);
    return this.enter(thread, newFrame(this.frameSize, self, a, b));
  }

  override call(thread: Thread, args: Value[]): Value {
    this.checkCount(args.length);
    const frame = newFrame(this.frameSize);
    for (let index = 0; index < args.length; index++) frame[index] = args[index];
    return this.enter(thread, frame);
  }
}
