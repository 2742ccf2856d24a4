/**
 * Ways into a target that is known when the node is built. They pass the arguments without an array. They are
 * classes, and no more than four, so that V8 calls them in line even from a node that many call sites share.
 */
import type { Repeated } from '../evaluate/builder.js';
import { newFrame } from '../evaluate/frames.js';
import type { Execute } from '../evaluate/nodes.js';
import { PlainFunction } from '../evaluate/plain-function.js';
import { bind } from '../runtime/calls/binder.js';
import { BoundBuiltin, Builtin, Method, type NativeCallable, type Native } from '../runtime/calls/builtin.js';
import { callNaming, constructorOf } from '../runtime/calls/call.js';
import { BoundMethod } from '../runtime/calls/function.js';
import type { Parameters } from '../runtime/calls/parameters.js';
import { Instance } from '../runtime/classes/instance.js';
import { checkInitResult, UserClass } from '../runtime/classes/user-class.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/values/value.js';
import { HotSpot } from './hot-spot.js';

/** Counting `self`. */
const MAX_ARGUMENTS = 4;

/** What a call passes. */
export interface CallForm {
  readonly thread: Thread;
  readonly site: Site;
  /** Counting `self`. */
  readonly positionalCount: number;
  /** The names of the arguments after those. */
  readonly keywords: readonly string[];
}

/** What a parameter gets: the argument at this index of the call, or else a fixed value. */
export type Filling = number | { readonly fixed: Value | undefined };

export interface DirectCall {
  /** What to pass to `enter`. The arguments keep their order. */
  readonly fillings: readonly Filling[];
  enter(a?: Value, b?: Value, c?: Value, d?: Value): Value;
}

/** Gives `undefined` if the call would fail, or it or its target is of a rare kind. */
export function directCallOf(target: Value | undefined, form: CallForm): DirectCall | undefined {
  if (target instanceof PlainFunction) return functionCall(target, form);
  if (target instanceof UserClass) return classCall(target, form);
  if (target instanceof BoundBuiltin || target instanceof BoundMethod) return boundCall(target, form);
  const native = constructorOf(form.thread.library, target) ?? target;
  return native instanceof Builtin ? nativeCall(native, form) : undefined;
}

export function withSelf(form: CallForm): CallForm {
  return { ...form, positionalCount: form.positionalCount + 1 };
}

function indexes(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The binder is given the index of each argument in its place. `skipped` arguments come before the parameters. */
function fillingsOf(
  parameters: Parameters,
  { positionalCount, keywords }: CallForm,
  defaults: readonly (Value | undefined)[] = [],
  skipped = 0,
): Filling[] | undefined {
  if (parameters.hasRest || parameters.hasKeywordRest) return undefined;
  const named = new Map(keywords.map((name, index) => [name, positionalCount + index]));
  const bound = bind(parameters, indexes(positionalCount).slice(skipped), named);
  if (!bound) return undefined;
  const sources = [...indexes(skipped), ...(bound.named as (number | undefined)[])];
  const isInOrder = sources
    .filter((source) => source !== undefined)
    .every((source, index) => source === index);
  if (!isInOrder || sources.length > MAX_ARGUMENTS) return undefined;
  return sources.map((source, index) => source ?? { fixed: defaults.at(index) });
}

class FunctionCall implements DirectCall {
  private readonly frameSize: number;
  private readonly hasCaptures: boolean;
  private readonly stages: Repeated<Execute>;
  /** V8 takes a body that is known now into the caller's code. */
  private readonly body: Execute | undefined;

  constructor(
    private readonly thread: Thread,
    private readonly site: Site,
    private readonly target: PlainFunction,
    readonly fillings: readonly Filling[],
  ) {
    const { frameSize, captureSlots, body } = target.code;
    this.frameSize = frameSize;
    this.hasCaptures = captureSlots.length > 0;
    this.stages = body;
    this.body = body instanceof HotSpot ? (body as HotSpot<Execute>).settled() : undefined;
  }

  enter(a?: Value, b?: Value, c?: Value, d?: Value): Value {
    const { thread, site, body } = this;
    const frame = newFrame(this.frameSize, a, b, c, d);
    if (this.hasCaptures) this.target.addCaptures(frame);
    thread.enterAt(site);
    const result = (body === undefined ? this.stages.next()(frame) : body(frame)) as Value | undefined;
    thread.leaveTo(site);
    return result === undefined ? null : result;
  }
}

export function functionCall(target: PlainFunction, form: CallForm): DirectCall | undefined {
  const fillings = fillingsOf(target.code.parameters, form, target.defaults);
  return fillings && new FunctionCall(form.thread, form.site, target, fillings);
}

class ClassCall implements DirectCall {
  readonly fillings: readonly Filling[];
  private readonly specials: UserClass['specials'];

  constructor(
    private readonly form: CallForm,
    private readonly target: UserClass,
    private readonly initializer: DirectCall,
  ) {
    this.fillings = withoutFirst(initializer.fillings);
    this.specials = target.specials;
  }

  enter(a?: Value, b?: Value, c?: Value): Value {
    if (this.target.specials !== this.specials) return this.enterChanged([a, b, c]);
    const instance = new Instance(this.target);
    checkInitResult(this.initializer.enter(instance, a, b, c));
    return instance;
  }

  private enterChanged(passed: readonly (Value | undefined)[]): Value {
    const { thread, site, keywords } = this.form;
    const args = passed.filter((_, index) => typeof this.fillings[index] === 'number') as Value[];
    thread.site = site;
    return callNaming(thread, this.target, args, keywords);
  }
}

function withoutFirst(fillings: readonly Filling[]): Filling[] {
  return fillings.slice(1).map((filling) => (typeof filling === 'number' ? filling - 1 : filling));
}

function classCall(target: UserClass, form: CallForm): DirectCall | undefined {
  const { init, new: maker } = target.specials;
  const isOrdinary = target.constructor === UserClass && target.abstractMethods.length === 0;
  if (!(init instanceof PlainFunction) || maker !== undefined || !isOrdinary) return undefined;
  const initializer = functionCall(init, withSelf(form));
  return initializer && new ClassCall(form, target, initializer);
}

class NativeCall implements DirectCall {
  private readonly count: number;

  constructor(
    private readonly thread: Thread,
    private readonly site: Site,
    private readonly run: Native,
    readonly fillings: readonly Filling[],
  ) {
    this.count = fillings.length;
  }

  /** Passes exactly `count` arguments, as a variadic builtin counts them. */
  enter(a: Value, b: Value, c: Value, d: Value): Value {
    const { thread, run, count } = this;
    thread.site = this.site;
    if (count === 1) return run.call(thread, a);
    if (count === 2) return run.call(thread, a, b);
    if (count === 3) return run.call(thread, a, b, c);
    return count === 0 ? run.call(thread) : run.call(thread, a, b, c, d);
  }
}

export function nativeCall(target: NativeCallable, form: CallForm): DirectCall | undefined {
  const fillings = nativeFillings(target, form);
  return fillings && new NativeCall(form.thread, form.site, target.run, fillings);
}

function nativeFillings(target: NativeCallable, form: CallForm): Filling[] | undefined {
  const { positionalCount, keywords } = form;
  const selfCount = target instanceof Method ? 1 : 0;
  if (keywords.length > 0)
    return target.keywordForm && fillingsOf(target.keywordForm.parameters, form, [], selfCount);
  const fits = positionalCount <= MAX_ARGUMENTS && target.accepts(positionalCount - selfCount);
  return fits ? indexes(positionalCount) : undefined;
}

class BoundCall implements DirectCall {
  readonly fillings: readonly Filling[];

  constructor(
    private readonly method: DirectCall,
    private readonly self: Value,
  ) {
    this.fillings = withoutFirst(method.fillings);
  }

  enter(a?: Value, b?: Value, c?: Value): Value {
    return this.method.enter(this.self, a, b, c);
  }
}

function boundCall(target: BoundBuiltin | BoundMethod, form: CallForm): DirectCall | undefined {
  const { method, self } = target;
  const direct =
    target instanceof BoundBuiltin
      ? nativeCall(target.method, withSelf(form))
      : directCallOf(method, withSelf(form));
  return direct && new BoundCall(direct, self);
}
