/** One run of a project at the keyboard. */
import { hasSameSource, type Project } from './project.js';
import type { Answer, GameEvent, Outcome, Played, Printed, Recording } from './tasks.js';

export type GameState = 'running' | 'waiting' | 'stopped' | Outcome['state'];

export interface Screen {
  write(kind: Printed['stream'] | 'typed', text: string): void;
  /** Shows why the program failed. */
  report(text: string): void;
  show(state: GameState): void;
}

/** Runs the program, away from the page's thread. */
export interface Player {
  /** Gives `undefined` if it is stopped. */
  play(project: Project, seed: number, onEvent: (event: GameEvent) => void): Promise<Outcome | undefined>;
  answer(answer: Answer): void;
  stop(): void;
}

/** No session may print more. */
const MAX_TRANSCRIPT_LENGTH = 10_000_000;

export class Game {
  state: GameState = 'running';
  played: Played;
  /** The screen as a session has it. */
  private transcript = '';
  private hasReadClock = false;
  private question: string | undefined;
  /** What was typed before the program asked for it. `null` ends the input. */
  private readonly typedAhead: Answer['line'][] = [];

  constructor(
    readonly project: Project,
    private readonly player: Player,
    private readonly screen: Screen,
  ) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.played = { seed, lines: [], isEnded: false };
  }

  get isOver(): boolean {
    return this.state !== 'running' && this.state !== 'waiting';
  }

  async start(): Promise<void> {
    this.enter('running');
    const outcome = await this.player
      .play(this.project, this.played.seed, (event) => this.hear(event))
      .catch((error: Error): Outcome => ({ state: 'failed', report: `${error.message}\n` }));
    if (!outcome || this.isOver) return;
    if (outcome.state === 'failed') this.screen.report(outcome.report);
    this.enter(outcome.state);
  }

  /** Takes a line, or `null` for the end of the input. */
  type(line: Answer['line']): void {
    this.typedAhead.push(line);
    if (this.state === 'waiting') this.answer();
  }

  stop(): void {
    if (this.isOver) return;
    this.player.stop();
    this.enter('stopped');
  }

  /** Makes a session of the game so far, under a project's source. It is refused if it would be another game. */
  async recording(
    project: Project,
    record: (played: Played & { readonly seen: string }) => Promise<Recording | undefined>,
  ): Promise<Recording | undefined> {
    const { transcript, state } = this;
    const recording = await record({ ...this.played, seen: transcript });
    if (!recording) return undefined;
    const screen = 'refusal' in recording ? undefined : recording.expected;
    const isFaithful = state === 'finished' ? screen === transcript : screen?.startsWith(transcript);
    if (isFaithful) return recording;
    if (this.hasReadClock) return { refusal: "it read the real clock, and a session's clock starts at 0" };
    if ('refusal' in recording || !hasSameSource(project, this.project)) return recording;
    return { refusal: 'it goes another way when it is replayed' };
  }

  private hear(event: GameEvent): void {
    if (this.isOver) return;
    if ('printed' in event) return this.write(event.printed.stream, event.printed.text);
    if ('readsClock' in event) return void (this.hasReadClock = true);
    this.question = event.asks;
    if (this.played.isEnded || this.typedAhead.length > 0) this.answer();
    else this.enter('waiting');
  }

  private answer(): void {
    const { played, question = '' } = this;
    const line = played.isEnded ? null : (this.typedAhead.shift() ?? null);
    this.played =
      line === null ? { ...played, isEnded: true } : { ...played, lines: [...played.lines, line] };
    if (line !== null) this.write('typed', `${line}\n`);
    this.enter('running');
    this.player.answer({ question, line });
  }

  private write(kind: Printed['stream'] | 'typed', text: string): void {
    if (kind !== 'stderr' && this.transcript.length < MAX_TRANSCRIPT_LENGTH) this.transcript += text;
    this.screen.write(kind, text);
  }

  private enter(state: GameState): void {
    this.state = state;
    this.screen.show(state);
  }
}
