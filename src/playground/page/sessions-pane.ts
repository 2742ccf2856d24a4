import type { Project } from '../model/project.js';
import type { Replay, Verdict } from '../model/tasks.js';
import { download, element, find, notify, notifyOf } from './dom.js';
import { Lane } from './lane.js';
import { withLinks, type GoTo } from './places.js';

/** The project's sessions with their verdicts, and the download of a game as a new one. */
export class SessionsPane {
  private readonly verifier = new Lane('verify');
  private readonly recorder = new Lane('record');
  private readonly verifyButton = find('button', 'verify');
  private readonly summary = find('span', 'verify-summary');
  private readonly list = find('ul', 'session-list');

  constructor(private readonly goTo: GoTo) {
    this.offer(undefined);
  }

  /** Lists the sessions as unverified: an earlier verdict says nothing of a project that has changed. */
  show(project: Project): void {
    const { sessions } = project;
    this.verifier.stop();
    this.verifyButton.disabled = sessions.length === 0;
    this.verifyButton.onclick = () => void this.verify(project).catch(notifyOf);
    this.summary.textContent = sessions.length === 0 ? 'This project has no sessions.' : '';
    this.list.replaceChildren(...sessions.map(({ name }) => element('li', {}, name)));
  }

  /** Sets the game that can be downloaded. */
  offer(game: Replay | undefined): void {
    find('fieldset', 'download').disabled = !game;
    for (const suffix of ['in', 'out'] as const)
      find('button', `download-${suffix}`).onclick = () =>
        game && void this.save(game, suffix).catch(notifyOf);
  }

  private async verify(project: Project): Promise<void> {
    this.show(project);
    this.summary.textContent = 'Verifying…';
    const verdicts = await this.verifier.run(project).catch((error: unknown) => {
      this.show(project);
      throw error;
    });
    if (!verdicts) return;
    const passed = verdicts.filter((verdict) => verdict.passed).length;
    this.summary.textContent = `${passed} passed, ${verdicts.length - passed} failed`;
    this.list.replaceChildren(...verdicts.map((verdict) => this.itemFor(verdict)));
  }

  private itemFor({ passed, report }: Verdict): HTMLElement {
    const [headline = '', ...details] = report.split(/(?<=\n)/);
    return element(
      'li',
      {},
      element('b', { className: passed ? 'added' : 'removed' }, headline),
      ...details.map((line) => this.detailFor(line)),
    );
  }

  private detailFor(line: string): HTMLElement {
    if (line.startsWith('  +')) return element('span', { className: 'added' }, line);
    if (line.startsWith('  -')) return element('span', { className: 'removed' }, line);
    return element('span', {}, ...withLinks(line, this.goTo));
  }

  private async save(game: Replay, suffix: 'in' | 'out'): Promise<void> {
    const recording = await this.recorder.run(game);
    if (!recording) return;
    if ('refusal' in recording) return notify(`This game cannot be a session: ${recording.refusal}.`);
    const name = find('input', 'session-name').value.trim() || 'played';
    download(`${name}.${suffix}`, suffix === 'in' ? recording.input : recording.expected);
  }
}
