/**
 * One run of a project at the keyboard.
 *
 * A worker cannot wait for a key without shared memory, which a plain static host does not allow. So a run that
 * needs a line is abandoned, and once the line is typed the program runs again from its start. It does the same
 * each time, as a session does, and the worker holds back what has been shown already.
 */
import type { Project } from './project.js';
import { NOTHING_TYPED, type Outcome, type Printed, type Runner, type Typed } from './tasks.js';

export type GameState = 'running' | 'stopped' | Outcome['state'];

export interface Screen {
  write(kind: Printed['stream'] | 'typed', text: string): void;
  /** Shows why the program failed. */
  report(text: string): void;
  show(state: GameState): void;
}

export class Game {
  state: GameState = 'running';
  typed: Typed = NOTHING_TYPED;
  /** What was typed before the program asked for it. `undefined` ends the input. */
  private readonly typedAhead: (string | undefined)[] = [];

  constructor(
    readonly project: Project,
    private readonly runner: Runner<'play'>,
    private readonly screen: Screen,
  ) {}

  get isOver(): boolean {
    return this.state !== 'running' && this.state !== 'waiting';
  }

  start(): void {
    void this.replay();
  }

  /** Takes a line, or `undefined` for the end of the input. */
  type(line: string | undefined): void {
    this.typedAhead.push(line);
    if (this.state === 'waiting') this.answer();
  }

  stop(): void {
    if (this.isOver) return;
    this.runner.stop();
    this.enter('stopped');
  }

  private answer(): void {
    const line = this.typedAhead.shift();
    if (line === undefined) {
      this.typed = { ...this.typed, isEnded: true };
    } else {
      this.typed = { ...this.typed, lines: [...this.typed.lines, line] };
      this.screen.write('typed', `${line}\n`);
    }
    void this.replay();
  }

  private async replay(): Promise<void> {
    this.enter('running');
    const outcome = await this.runner
      .run({ project: this.project, typed: this.typed }, ({ stream, text }) =>
        this.screen.write(stream, text),
      )
      .catch((error: Error): Outcome => ({ state: 'failed', report: `${error.message}\n` }));
    if (!outcome || this.isOver) return;
    if (outcome.state === 'failed') this.screen.report(outcome.report);
    if (outcome.state === 'waiting' && this.typedAhead.length > 0) this.answer();
    else this.enter(outcome.state);
  }

  private enter(state: GameState): void {
    this.state = state;
    this.screen.show(state);
  }
}
