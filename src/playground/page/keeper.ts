import type { Session } from '../../index.js';
import { sessionFiles, type SessionSuffix } from '../model/files.js';
import type { Game } from '../model/game.js';
import { objectionToSession } from '../model/names.js';
import { hasSameSource, withSession, type Project } from '../model/project.js';
import type { Played, Recording } from '../model/tasks.js';
import { confirmLoss } from './dialogs.js';
import { download, find, onPress } from './dom.js';
import { Lane } from './lane.js';
import type { Workspace } from './workspace.js';

const OF_CURRENT_SOURCE =
  ' The source has changed since this game, so the session shows what the current source prints for the same typing.';

/** Makes a session of the last game, to keep in the project or to download. */
export class Keeper {
  private readonly recorder = new Lane();
  private readonly controls = find('fieldset', 'keeper');
  private readonly status = find('p', 'keeper-status');
  private game: Game | undefined;
  /** One recording serves every button, so that none cancels another. */
  private made: { project: Project; played: Played; recording: Promise<Recording | undefined> } | undefined;

  constructor(private readonly workspace: Workspace) {
    onPress('keep', () => this.withSession((session) => this.keep(session)));
    for (const suffix of ['in', 'out', 'json'] as const)
      onPress(`download-${suffix}`, () => this.withSession((session) => save(session, suffix)));
  }

  /** Takes the game anew at each change of its state. */
  offer(game: Game | undefined): void {
    if (game !== this.game) this.recorder.stop();
    this.game = game;
    this.made = undefined;
    this.controls.disabled = !game || game.state === 'running';
    this.say('');
  }

  /** `use` gives what to tell the user. */
  private async withSession(use: (session: Session) => string | Promise<string>): Promise<void> {
    const { game } = this;
    const { project } = this.workspace;
    const name = find('input', 'session-name').value.trim();
    const objection = objectionToSession(name);
    if (!game || objection) return this.say(objection, 'error');
    this.say('Recording the game…', 'busy');
    const recording = await this.record(game, project);
    if (!recording) return;
    if ('refusal' in recording)
      return this.say(`This game cannot be a session: ${recording.refusal}.`, 'error');
    const done = await use({ name, ...recording });
    this.say(done && done + (hasSameSource(project, game.project) ? '' : OF_CURRENT_SOURCE));
  }

  private record(game: Game, project: Project): Promise<Recording | undefined> {
    if (this.made?.played !== game.played || !hasSameSource(this.made.project, project)) {
      const recording = game
        .recording(project, (played) => this.recorder.run('record', { project, ...played }))
        .catch((error: Error) => ({ refusal: error.message }));
      this.made = { project, played: game.played, recording };
    }
    return this.made.recording;
  }

  private async keep(session: Session): Promise<string> {
    const isTaken = this.workspace.project.sessions.some(({ name }) => name === session.name);
    if (isTaken && !(await confirmLoss(`Replace the session ${session.name}?`, 'Replace'))) return '';
    this.workspace.edit(withSession(this.workspace.project, session));
    return `Kept the session ${session.name}.`;
  }

  private say(text: string, tone: 'busy' | 'error' | '' = ''): void {
    this.status.textContent = text;
    this.status.className = tone;
    this.controls.ariaBusy = String(tone === 'busy');
    find('progress', 'keeper-progress').hidden = tone !== 'busy';
  }
}

function save(session: Session, suffix: SessionSuffix): string {
  download(`${session.name}.${suffix}`, sessionFiles(session).get(suffix) ?? '');
  return `Downloaded ${session.name}.${suffix}. The .json holds the seed, which a game of chance needs.`;
}
