import { Interpreter } from '../evaluate/interpreter.js';
import type { Program } from '../evaluate/program.js';
import type { Value } from '../runtime/value.js';
import { EmlError } from './error.js';
import { failureOf } from './failure.js';

/** An interpreter as its host sees it: entered under fresh limits, and failing only with an `EmlError`. */
export class Execution extends Interpreter {
  /** What each error stands for, so that one which passes back through a host function is the script's again. */
  readonly origins = new WeakMap<EmlError, unknown>();

  /** Runs a program to its end, which `sys.exit(0)` is too. Gives the value of a last expression. */
  run(program: Program): Value {
    try {
      return this.guard(() => this.execute(program));
    } catch (error) {
      if (error instanceof EmlError && error.exitCode === 0) return null;
      throw error;
    }
  }

  /** Does anything that can run the script's code. From inside a host function, the limits carry on. */
  guard<Result>(action: () => Result): Result {
    const { thread } = this;
    if (thread.depth === 0) thread.restart();
    const { depth, handling } = thread;
    try {
      return action();
    } catch (thrown) {
      const failure = failureOf(thread, thrown, depth, handling);
      thread.unwind(depth, handling);
      if (!failure) throw thrown;
      const error = new EmlError({ ...failure, output: thread.host.collectedOutput?.() });
      this.origins.set(error, thrown);
      throw error;
    }
  }
}
