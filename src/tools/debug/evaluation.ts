/** Code that the user types, run as if it stood where a frame is. */
import { EmlError } from '../../embed/error.js';
import { compileWith } from '../../embed/extensions.js';
import type { Interpreter } from '../../embed/interpreter.js';
import { mangle } from '../../resolve/bindings.js';
import type { ResolvedModule } from '../../resolve/resolved.js';
import { perform } from '../../runtime/calls/procedure.js';
import { exceeded } from '../../runtime/halt.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import type { Site } from '../../runtime/site.js';
import { Module } from '../../runtime/values/module.js';
import { Namespace } from '../../runtime/values/namespace.js';
import type { Cell, Value } from '../../runtime/values/value.js';
import { isError } from '../../syntax/diagnostic.js';
import { Source } from '../../syntax/source.js';
import { walk } from '../../syntax/walk.js';
import type { StackFrame } from './call-stack.js';
import { localsOf, nodesAround, writtenName } from './frame-variables.js';
import { Refusal } from './types.js';

const TIME_LIMIT_SECONDS = 5;
/** For a program that has stopped at its recursion limit. */
const SPARE_DEPTH = 100;

/** A frame's locals, in front of its module's variables. */
class FrameNamespace extends Namespace {
  constructor(
    private readonly locals: ReadonlyMap<string, Cell>,
    private readonly globals: Namespace,
  ) {
    super();
  }

  override cellOf(name: string): Cell {
    return this.locals.get(name) ?? this.globals.cellOf(name);
  }

  override get(name: string): Value | undefined {
    return this.cellOf(name).value;
  }
}

/** Typed code is the top level of this module, so that its lambdas and comprehensions see the locals too. */
class FrameModule extends Module {
  override readonly globals: Namespace;

  constructor(frame: StackFrame) {
    const { name, path, globals } = frame.scope.module;
    super(name, path);
    this.globals = new FrameNamespace(localsOf(frame), globals);
  }
}

/** Each method throws a `Refusal` for code that does not compile, raises or runs too long. */
export class Evaluation {
  /** Set while typed code runs. */
  private deadline: number | undefined;
  /** A breakpoint's code is compiled once. */
  private readonly compiled = new WeakMap<Site, Map<string, ResolvedModule>>();

  constructor(private readonly interpreter: Interpreter) {}

  get isRunning(): boolean {
    return this.deadline !== undefined;
  }

  get secondsLeft(): number {
    return ((this.deadline ?? Infinity) - performance.now()) / 1000;
  }

  /** Call it whenever the thread polls. */
  checkTime(): void {
    if (this.secondsLeft <= 0) throw exceeded('timeMs', `${TIME_LIMIT_SECONDS} s for an evaluation`);
  }

  /** The value of the last statement if that is an expression, and otherwise `None`. */
  evaluate(text: string, frame: StackFrame): Value {
    const code = this.compile(text, frame);
    return this.guard(() => this.run(code, frame));
  }

  holds(text: string, frame: StackFrame): boolean {
    const code = this.compile(text, frame);
    return this.guard(() => isTruthy(this.interpreter.execution.thread, this.run(code, frame)));
  }

  /** As `evaluate`, for text that the user only points at: it calls nothing, not even a property. */
  peek(text: string, frame: StackFrame): Value {
    const code = this.compile(text, frame);
    const refusal = new Refusal('showing this would run code');
    if (code.program.body.some(({ kind }) => kind !== 'ExpressionStatement')) throw refusal;
    walk(code.program, ({ kind }) => {
      if (kind === 'Call' || kind === 'NamedExpression') throw refusal;
    });
    const { thread } = this.interpreter.execution;
    return this.guard(() => {
      thread.recursionLimit = thread.depth + 1;
      return this.run(code, frame);
    });
  }

  private run(code: ResolvedModule, frame: StackFrame): Value {
    const { execution } = this.interpreter;
    return perform(execution.thread, execution.runIn(new FrameModule(frame), code));
  }

  /** Leaves the thread as it found it. */
  private guard<Result>(action: () => Result): Result {
    const { execution } = this.interpreter;
    const { thread } = execution;
    const { site, recursionLimit } = thread;
    this.deadline = performance.now() + TIME_LIMIT_SECONDS * 1000;
    thread.recursionLimit += SPARE_DEPTH;
    try {
      return execution.guard(action);
    } catch (error) {
      throw error instanceof EmlError ? new Refusal(error.message) : error;
    } finally {
      this.deadline = undefined;
      thread.site = site;
      thread.recursionLimit = recursionLimit;
    }
  }

  private compile(text: string, frame: StackFrame): ResolvedModule {
    const known = this.compiled.get(frame.site) ?? new Map<string, ResolvedModule>();
    const code = known.get(text) ?? this.compileAnew(text, frame);
    this.compiled.set(frame.site, known.set(text, code));
    return code;
  }

  private compileAnew(text: string, frame: StackFrame): ResolvedModule {
    const { resolved, module } = frame.scope;
    const names = [...localsOf(frame).keys(), ...module.globals.names()];
    const { program, diagnostics } = compileWith(
      new Source('<debugger>', text.trim()),
      () => undefined,
      this.interpreter.extensions,
      names.map((name) => writtenName(resolved, name)),
    );
    if (!program) throw new Refusal(diagnostics.find(isError)?.message);
    const owner = nodesAround(resolved.program, frame.site.span)
      .filter((node) => node.kind === 'Class')
      .findLast(({ body }) => body[0].span.start <= frame.site.span.start);
    return owner ? insideClass(program.entry, owner.name.name) : program.entry;
  }
}

/** The same code with its private names mangled, so that `self.__secret` means what it does in the method. */
function insideClass(code: ResolvedModule, className: string): ResolvedModule {
  return {
    ...code,
    attributeName: (node) => mangle(code.attributeName(node), className),
    bindingOf(node) {
      const binding = code.bindingOf(node);
      return { ...binding, name: mangle(binding.name, className) };
    },
  };
}
