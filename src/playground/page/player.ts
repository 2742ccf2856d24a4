import type { Player } from '../model/game.js';
import type { Project } from '../model/project.js';
import type { Answer, GameEvent, Outcome } from '../model/tasks.js';
import { Lane } from './lane.js';

/** A browser that blocks service workers may never say so. */
const RELAY_PATIENCE_MS = 4000;

/** Plays in a worker. A typed line goes to it as a message and, in case it is blocked, to the service worker too. */
export class WorkerPlayer implements Player {
  private readonly lane = new Lane();
  /** A worker that starts before the relay has the page in its care would not reach it. */
  private readonly relayStarted = Promise.race([
    this.startRelay().catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, RELAY_PATIENCE_MS)),
  ]);
  private stops = 0;
  private lastAnswer: Answer | undefined;
  /** Where the relay awaits the answer to each question. It asks every tab, as it cannot tell whose one is. */
  private readonly relayed = new Map<string, MessagePort>();

  async play(
    project: Project,
    seed: number,
    onEvent: (event: GameEvent) => void,
  ): Promise<Outcome | undefined> {
    const { stops } = this;
    await this.relayStarted;
    if (stops !== this.stops) return undefined;
    this.lane.onEvent = onEvent;
    return this.lane.run('play', { project, seed });
  }

  answer(answer: Answer): void {
    this.lastAnswer = answer;
    this.lane.answer(answer);
    this.answerRelay();
  }

  stop(): void {
    this.stops++;
    this.lane.stop();
  }

  private answerRelay(): void {
    const { relayed, lastAnswer } = this;
    if (!lastAnswer) return;
    relayed.get(lastAnswer.question)?.postMessage(lastAnswer);
    relayed.delete(lastAnswer.question);
  }

  private async startRelay(): Promise<void> {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data: question, ports: [port] }: MessageEvent<string>) => {
      this.relayed.set(question, port);
      this.answerRelay();
    };
    await workers.register('relay.js');
    const { active } = await workers.ready;
    if (workers.controller) return;
    // A page is in nobody's care at its first load, and after a forced reload.
    await new Promise((resolve) => {
      workers.oncontrollerchange = resolve;
      active?.postMessage('claim');
    });
  }
}
