import { bind } from '../runtime/calls/binder.js';
import { pythonComplaint } from '../runtime/calls/complaints.js';
import { ProgramFunction, type FunctionInfo } from '../runtime/calls/function.js';
import { NO_KEYWORDS, type Keywords, type Parameters } from '../runtime/calls/parameters.js';
import { typeError } from '../runtime/errors.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import { dictOf } from '../runtime/values/dict.js';
import type { EmlException } from '../runtime/values/exception.js';
import { textOf, type Str } from '../runtime/values/text.js';
import { Tuple } from '../runtime/values/tuple.js';
import type { Cell, Value } from '../runtime/values/value.js';
import type { Repeated } from './builder.js';
import { newFrame } from './frames.js';
import type { Execute, Frame } from './nodes.js';
import type { ResumableBody } from './resumable/builder.js';

/** What the functions made by one `def` or `lambda` have in common. */
export interface FunctionCode extends FunctionInfo {
  readonly parameters: Parameters;
  readonly frameSize: number;
  readonly body: Repeated<Execute>;
  /** The same body, for a caller that can wait. It is absent if nothing in the body can. */
  readonly waitingBody: () => ResumableBody | undefined;
  /** Where the cells that it captured go in a frame. */
  readonly captureSlots: readonly number[];
}

/** An undecorated function, which a call site enters directly. */
export class PlainFunction extends ProgramFunction {
  /** How many positional arguments are just its parameters, or -1 if it has other kinds of parameter too. */
  readonly arity: number;
  readonly frameSize: number;

  /** `defaults` has a value at the index of each optional parameter. */
  constructor(
    readonly code: FunctionCode,
    private readonly captured: readonly Cell[],
    readonly defaults: readonly (Value | undefined)[] = [],
  ) {
    super(code);
    const { names, positionalCount, hasRest, hasKeywordRest } = code.parameters;
    this.arity = names.length === positionalCount && !hasRest && !hasKeywordRest ? positionalCount : -1;
    this.frameSize = code.frameSize;
  }

  /** The frame must start with the arguments. */
  enter(thread: Thread, frame: Frame, site: Site | undefined): Value {
    this.addCaptures(frame);
    thread.enterAt(site);
    const result = this.code.body.next()(frame) as Value | undefined;
    thread.leaveTo(site);
    return result === undefined ? null : result;
  }

  /** Whether this many positional arguments, and the defaults after them, are just its parameters. */
  takes(count: number): boolean {
    return (
      count === this.arity ||
      (count < this.arity && count < this.defaults.length && this.defaults[count] !== undefined)
    );
  }

  /** For a frame that starts with as many arguments as it `takes`. */
  addDefaults(frame: Frame, count: number): Frame {
    for (let index = count; index < this.arity; index++) frame[index] = this.defaults[index];
    return frame;
  }

  addCaptures(frame: Frame): void {
    const { code, captured } = this;
    for (let index = 0; index < captured.length; index++) frame[code.captureSlots[index]] = captured[index];
  }

  /** A new frame that starts with the arguments. It raises if they do not fit. */
  frameFor(thread: Thread, args: readonly Value[], keywords: Keywords): Frame {
    const frame = newFrame(this.frameSize);
    if (keywords.size === 0 && this.takes(args.length)) {
      for (let index = 0; index < args.length; index++) frame[index] = args[index];
      return this.addDefaults(frame, args.length);
    }
    const { parameters } = this.code;
    const bound = bind(parameters, args, keywords);
    if (!bound) throw this.misfit(thread, args, keywords);
    let slot = 0;
    for (const value of bound.named) {
      frame[slot] = value === undefined ? this.defaults[slot] : value;
      slot++;
    }
    if (parameters.hasRest) frame[slot++] = new Tuple(bound.rest);
    if (parameters.hasKeywordRest) frame[slot] = dictOf(thread, bound.keywordRest);
    return frame;
  }

  private misfit(thread: Thread, args: readonly Value[], keywords: Keywords): EmlException {
    const name = textOf(this.ownAttribute(thread, '__qualname__') as Str);
    const { parameters } = this.code;
    return typeError(
      pythonComplaint({
        name,
        parameters,
        hidden: 0,
        positionalCount: args.length,
        keywords: [...keywords.keys()],
      }),
    );
  }

  override callOn(thread: Thread, self: Value, a?: Value, b?: Value): Value {
    if (this.arity !== (b !== undefined ? 3 : a !== undefined ? 2 : 1))
      return super.callOn(thread, self, a, b);
    return this.enter(thread, newFrame(this.frameSize, self, a, b), thread.site);
  }

  override call(thread: Thread, args: Value[]): Value {
    return this.enter(thread, this.frameFor(thread, args, NO_KEYWORDS), thread.site);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    return this.enter(thread, this.frameFor(thread, args, keywords), thread.site);
  }
}
