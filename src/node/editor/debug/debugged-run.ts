import { realpathSync } from 'node:fs';
import { realClock } from '../../../embed/clocks.js';
import { formatError } from '../../../embed/format-error.js';
import { COMMAND_LIMITS } from '../../../embed/limits.js';
import { typing, type Streams } from '../../../embed/streams.js';
import { Debugger } from '../../../tools/debug/debugger.js';
import { kindOf } from '../../projects/files.js';
import { HeapWatch } from '../../worker/heap.js';
import type { Parent } from '../../worker/parent.js';
import type { Prepared } from './prepare.js';
import type { Controls, Editor } from './protocol.js';

/** A run in the worker. The adapter interrupts it to be attended to, and it never gets a `KeyboardInterrupt`. */
export class DebuggedRun {
  private readonly debugger: Debugger;
  private readonly controls: Controls;

  constructor(
    private readonly prepared: Prepared,
    private readonly parent: Parent,
    private readonly editor: Editor,
  ) {
    const { program, extensions, world } = prepared;
    const clock = { ...realClock, sleep: (seconds: number) => this.sleep(seconds) };
    this.debugger = new Debugger(
      { path: program.entry.source.path, limits: COMMAND_LIMITS, ...this.streams(), ...world.options },
      { extensions, clock, hasRoomFor: new HeapWatch().hasRoomFor, ...world.setup },
      {
        attend: () => this.attend(),
        stopped: (stop) => editor.stopped(this.controls, stop),
        log: (text) => editor.log(text),
        identify: (path) => (kindOf(path) ? realpathSync.native(path) : path),
      },
    );
    this.controls = controlsOf(this.debugger);
  }

  /** Reports a failure as `run` does, and gives the exit status. */
  play(): number {
    this.editor.attend(this.controls);
    const error = this.debugger.run(this.prepared.program);
    if (!error) return 0;
    if (error.exitCode === undefined) this.parent.write('errorOutput', formatError(error));
    else if (error.exception?.message) this.parent.write('errorOutput', `${error.exception.message}\n`);
    return error.exitCode ?? 1;
  }

  private attend(): void {
    const { interrupts } = this.parent;
    if (Atomics.load(interrupts, 0) === 0) return;
    Atomics.store(interrupts, 0, 0);
    this.editor.attend(this.controls);
  }

  /** Code that the user evaluates finds the input at its end, and so takes none of the program's lines. */
  private streams(): Streams {
    const { typedLines } = this.prepared.world;
    const own: Streams = {
      input: () => (typedLines ? undefined : this.readLine()),
      onOutput: (text) => this.parent.write('output', text),
      onErrorOutput: (text) => this.parent.write('errorOutput', text),
    };
    const { input } = typedLines ? typing(typedLines, own) : own;
    return { ...own, input: (prompt) => (this.debugger.evaluation.isRunning ? undefined : input(prompt)) };
  }

  private readLine(): string | undefined {
    for (;;) {
      const line = this.editor.readLine();
      if (line !== false) return line;
      this.debugger.checkIn();
    }
  }

  private sleep(seconds: number): void {
    const { evaluation } = this.debugger;
    const end = performance.now() + seconds * 1000;
    for (let left; (left = end - performance.now()) > 0;) {
      Atomics.wait(this.parent.interrupts, 0, 0, Math.min(left, evaluation.secondsLeft * 1000));
      this.debugger.checkIn();
    }
  }
}

function controlsOf(model: Debugger): Controls {
  const { breakpoints, inspection } = model;
  return {
    setBreakpoints: (path, all) => breakpoints.set(path, all),
    setStopsAtFailure: (stops) => void (model.stopsAtFailure = stops),
    pause: (reason) => model.pause(reason),
    stack: (start, count) => inspection.stack(start, count),
    scopes: (frameId) => inspection.scopes(frameId),
    variables: (reference, page) => inspection.variables(reference, page),
    evaluate: (text, frameId) => inspection.evaluate(text, frameId),
    peek: (text, frameId) => inspection.peek(text, frameId),
  };
}
