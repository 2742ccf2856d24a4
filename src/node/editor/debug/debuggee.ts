import { Refusal, type Step, type Stop } from '../../../tools/debug/types.js';
import { DEEP_STACK_MB, Supervisor } from '../../worker/supervisor.js';
import type { Async, Controls, Editor, Launch } from './protocol.js';

export interface DebuggeeListener {
  onOutput(category: 'stdout' | 'stderr' | 'console', text: string): void;
  onStop(stop: Stop): void;
}

type Task<Result> = (controls: Async<Controls>) => Promise<Result>;

/** The program in its worker, as the main thread sees it. Tasks wait here until the worker comes to attend to them. */
export class Debuggee {
  /** The stop that is under way. */
  stop: Stop | undefined;
  private readonly worker: Supervisor;
  private readonly tasks: Task<unknown>[] = [];
  /** Typed ahead of the program. `undefined` is the end of the input. */
  private readonly lines: (string | undefined)[] = [];
  private step: Step | undefined;
  private wake = (): void => undefined;

  constructor(private readonly listener: DebuggeeListener) {
    this.worker = new Supervisor({
      entry: new URL('./debug-worker.js', import.meta.url),
      memoryMb: Infinity,
      stackMb: DEEP_STACK_MB,
      // What an extension prints must not get into the protocol.
      hasOwnStreams: true,
      streams: {
        output: (text) => listener.onOutput('stdout', text),
        errorOutput: (text) => listener.onOutput('stderr', text),
      },
    });
  }

  /** Compiles the program, and shows its warnings. */
  async load(launch: Launch): Promise<void> {
    const warnings = (await this.worker.request('load', [launch])) as string;
    if (warnings) this.listener.onOutput('stderr', warnings);
  }

  /** Gives the exit status. */
  async run(): Promise<number> {
    const editor: Async<Editor> = {
      attend: (controls) => this.attend(controls),
      stopped: (controls, stop) => this.stopped(controls, stop),
      readLine: () => this.readLine(),
      log: (text) => Promise.resolve(this.listener.onOutput('console', `${text}\n`)),
    };
    return (await this.worker.request('run', [editor])) as number;
  }

  /** Has the worker do something before its next statement, whether or not it has started or is stopped. */
  tell(task: Task<void>): void {
    this.tasks.push(task);
    if (!this.stop) this.worker.interrupt();
    this.wake();
  }

  /** Asks about the stop that is under way. */
  ask<Result>(task: Task<Result>): Promise<Result> {
    this.requireStop();
    return new Promise((resolve, reject) => this.tell((controls) => task(controls).then(resolve, reject)));
  }

  /** It goes on once the tasks so far are done. */
  resume(step?: Step): void {
    this.requireStop();
    this.stop = undefined;
    this.step = step;
    this.wake();
  }

  type(line: string): void {
    this.lines.push(line === '^D' ? undefined : line);
    this.wake();
  }

  /** `run` then fails with the reason. */
  end(reason: Error): void {
    this.stop = undefined;
    void this.worker.abandon(reason);
  }

  private requireStop(): void {
    if (!this.stop) throw new Refusal('the program is not stopped');
  }

  private async attend(controls: Async<Controls>): Promise<void> {
    for (let task; (task = this.tasks.shift());) await task(controls);
  }

  private async stopped(controls: Async<Controls>, stop: Stop): Promise<Step | undefined> {
    this.listener.onStop((this.stop = stop));
    while (this.stop || this.tasks.length > 0)
      await (this.tasks.length > 0 ? this.attend(controls) : this.change());
    return this.step;
  }

  private async readLine(): Promise<string | undefined | false> {
    while (this.lines.length === 0 && this.tasks.length === 0) await this.change();
    if (this.lines.length === 0) return false;
    return this.lines[0] === undefined ? undefined : this.lines.shift();
  }

  private change(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }
}
